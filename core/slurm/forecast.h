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

} // namespace jobfit::slurm
