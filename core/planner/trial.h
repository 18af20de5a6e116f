#pragma once

#include "core/planner/planner.h"

namespace jobfit {

/// A short job that measures the plan's command on the smallest tier that suits it.
struct ClusterTrial {
    Sizing sizing;
    /// What keeps it from running, or from measuring.
    Diagnostics obstacles;
    /// All empty unless the sizing is ready.
    QString script;
    QString fileName;
    /// The salloc line for the same allocation, to work in by hand.
    QString interactive;
};

/// The planner must have a cluster.
ClusterTrial clusterTrial(const Planner& planner, Duration length);

/// What a trial job that has ended measured: its record or else its log, which are in `folder`. It waits for Slurm.
Result<QList<Usage>> clusterTrialEvidence(const QString& jobId, const QString& folder);

/// The arguments with which jobfit-cli measures the job's set-up lines and command here, and leaves nothing behind.
QStringList localTrialArguments(const JobDetails& job, const QString& recordPath, const QString& folder,
                                std::optional<Duration> length);

/// What a local trial adds to a plan. A run that just failed is left unticked, unless its output says what it ran out
/// of.
Result<QList<Usage>> localTrialEvidence(const QString& recordPath, const QString& output);

} // namespace jobfit
