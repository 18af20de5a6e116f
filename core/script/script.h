#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

/// The sbatch script, with LF line ends. The sizing must be ready.
QString writeScript(const Plan& plan, const Sizing& sizing, const Cluster& cluster);

/// Shell that runs the job's command in its environment on this computer, which has no modules.
QString localCommand(const JobDetails& job);

/// A name to save it under: `train-resnet.sbatch`.
QString scriptFileName(const Plan& plan);

struct NextStep {
    QString command;
    QString purpose;
};

/// What to type to run `script`, which is saved at `path`. With a cluster, it is first copied there.
QList<NextStep> nextSteps(const Plan& plan, const Sizing& sizing, const QString& script, const QString& path,
                          const Cluster* elsewhere);

} // namespace jobfit
