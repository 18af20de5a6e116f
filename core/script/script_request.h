#pragma once

#include "core/cluster/cluster.h"
#include "core/plan/request.h"
#include "core/script/sbatch_values.h"

namespace jobfit {

/// The directive that asks for GPUs, or null.
const Directive* gpuDirective(const Directives& header);
/// Whether GPUs are asked for both with a type and without.
bool mixesGpuTypes(const Directives& header);

/// What the directives ask for, with invalid values taken as unsaid. Where Slurm is left to choose the nodes, they are
/// as few of `tier` as hold the job. Memory or time without a limit is left unknown.
Request requestOf(const Directives& header, const NodeTier* tier = nullptr);

} // namespace jobfit
