#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

/// What is wrong with the job's name, command and the like, and what its program must do.
Diagnostics jobAdvice(const Sizing& sizing, const Plan& plan, const Cluster& cluster);

} // namespace jobfit
