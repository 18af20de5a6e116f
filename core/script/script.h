#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

/// The sbatch script, with LF line ends. The sizing must be ready.
QString writeScript(const Plan& plan, const Sizing& sizing, const Cluster& cluster);

/// A name to save it under: `train-resnet.sbatch`.
QString scriptFileName(const Plan& plan);

struct NextStep {
    QString command;
    QString purpose;
};

/// What to type on the cluster once the script is there as `fileName`.
QList<NextStep> nextSteps(const Plan& plan, const QString& fileName);

} // namespace jobfit
