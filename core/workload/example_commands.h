#pragma once

#include "core/plan/plan.h"

namespace jobfit {

/// A command to start from, with what goes with it.
struct ExampleCommand {
    QString title;
    JobDetails job;

    /// Fills in the command, and whichever of its other parts `target` leaves empty.
    void applyTo(JobDetails& target) const;
};

QList<ExampleCommand> exampleCommands();

} // namespace jobfit
