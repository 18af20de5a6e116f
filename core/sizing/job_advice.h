#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

/// The variables through which a script tells the command where its local files are, and which input is its own.
inline constexpr QLatin1String inputVariable("JOB_INPUT");
inline constexpr QLatin1String outputVariable("JOB_OUTPUT");
inline constexpr QLatin1String arrayVariable("SLURM_ARRAY_TASK_ID");

/// What is wrong with the job's name, command and the like, and what its program must do.
Diagnostics jobAdvice(const Sizing& sizing, const Plan& plan, const Cluster& cluster);

} // namespace jobfit
