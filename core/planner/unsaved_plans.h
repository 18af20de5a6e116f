#pragma once

#include "core/plan/plan.h"

#include <QDateTime>

// Each open window keeps its unsaved plan in a file of its own, so that windows on one shared home never meet.

namespace jobfit {

struct UnsavedPlan {
    QString path;
    QDateTime time;
    QString name;
    /// The wizard's, from 0.
    int step = 0;
};

/// A path that no other window has, on any machine.
QString newUnsavedPath();
Result<void> keepUnsaved(const QString& path, const Plan& plan, int step);

/// The latest first. A window that is still open on this machine keeps its own; of other machines that cannot be told.
QList<UnsavedPlan> abandonedPlans();

} // namespace jobfit
