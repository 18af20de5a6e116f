#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

/// Gives the errors of the chosen tier their fixes, and says when no other tier would do either.
void addWaysOut(Sizing& sizing, const Plan& plan, const Cluster& cluster);

/// What the user should know about the chosen tier, and the alternatives worth a click.
Diagnostics hardwareAdvice(const Sizing& sizing, const Plan& plan, const Cluster& cluster);

} // namespace jobfit
