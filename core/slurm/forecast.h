#pragma once

#include "core/cluster/slurm_description.h"
#include "core/slurm/submission.h"

namespace jobfit::slurm {

/// What is free on each tier, and when Slurm expects some scripts to start.
struct Forecast {
    QDateTime asked;
    /// By tier: `3 GPUs`, `96 cores`.
    QHash<QString, QString> free;
    /// By script.
    QHash<QString, Verdict> verdicts;
    std::optional<Error> failure;
};

/// Asks only for what `earlier` lacks, unless that is more than half a minute old, and for at most eight scripts.
Forecast updated(Forecast earlier, const Cluster& cluster, const QStringList& scripts);

/// Its GPUs on nodes with a core and some RAM to spare, or else its cores. Empty if none of the nodes is of the tier.
std::optional<QString> freeOn(const NodeTier& tier, const QList<SlurmNode>& nodes);

} // namespace jobfit::slurm
