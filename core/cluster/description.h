#pragma once

#include "core/cluster/cluster.h"

// A cluster in words, for the wizard and the CLI alike.

namespace jobfit {

struct Fact {
    QString label;
    QString text;
};

/// Its limits, storage, accounts, notes and the date they were checked.
QList<Fact> clusterFacts(const Cluster& cluster);

QStringList tierHeadings();
inline constexpr int tierGpusColumn = 4;
/// One cell for each of `tierHeadings`.
QStringList tierCells(const Cluster& cluster, const NodeTier& tier);
/// The tier's note and what is assumed about it; often empty.
QString tierRemarks(const NodeTier& tier);

} // namespace jobfit
