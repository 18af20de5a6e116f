#pragma once

#include "core/script/directives.h"
#include "core/sizing/target.h"

namespace jobfit {

/// Where on a cluster a script's directives lead, and what they come to there.
struct ScriptTarget {
    Target target;
    Request request;
    /// Before a limit on memory for each core has raised them.
    qint64 askedCoresPerNode = 0;
};

/// Among the tiers that the partition, GPUs and features allow, one that holds the job, or else misses by least.
/// A name that the cluster lacks rules out nothing, except a GPU type.
std::optional<ScriptTarget> nearestTarget(const Directives& header, const Cluster& cluster);

/// The names in a --constraint, without its operators and counts.
QStringList featuresIn(const QString& constraint);
/// Every name that a cluster is known to take there.
QStringList featuresOf(const Cluster& cluster);

} // namespace jobfit
