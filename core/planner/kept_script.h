#pragma once

#include "core/script/check.h"

// Keeping an edited or opened script in line with its plan.

namespace jobfit {

/// `size`, with what an opened script asks for standing in for what the plan does not say.
Sizing sizeWithScript(const Plan& plan, const Recipe& recipe, const Cluster* cluster);

/// A plan with its sizing, and the script that follows from them.
struct PlannedScript {
    const Plan& plan;
    const Sizing& sizing;
    const Cluster* cluster;

    /// What jobfit would write: the whole script or, for an opened one, the directives that the plan has a say in.
    [[nodiscard]] QString written() const;
    /// The kept script with its managed directives patched, or else jobfit's own. Empty if there is neither.
    [[nodiscard]] QString text() const;
    /// What a new edit counts as having been made to: the directives as they are now, and the rest as it was.
    [[nodiscard]] QString base() const;
    /// The question to ask when jobfit would now write other lines below the directives.
    [[nodiscard]] std::optional<Diagnostic> pendingChanges() const;
};

/// Takes the name, account and shape of the job from its opened script.
void takeFromScript(Plan& plan);

} // namespace jobfit
