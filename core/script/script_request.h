#pragma once

#include "core/cluster/cluster.h"
#include "core/cluster/slurm_values.h"
#include "core/plan/request.h"
#include "core/script/directives.h"

namespace jobfit {

struct ArrayRange {
    int size = 0;
    int start = 0;
    int end = 0;
    std::optional<int> throttle;
};

// Each is empty where Slurm refuses the value.

/// `0-9`, `1-10:3`, `1,3,7%2`.
std::optional<ArrayRange> parseArray(QStringView text);
/// The least of `2` or `2-4`.
std::optional<int> parseNodes(QStringView text);
/// `[TYPE:]COUNT`, with commas between.
std::optional<QList<Gres>> parseGpus(QStringView text);
/// How long before the limit `[B:]SIGNAL[@SECONDS]` comes.
std::optional<Duration> parseSignal(QStringView text);

/// Whether sbatch, and the controller after it, take the directive's value.
bool isValid(const Directive& directive);

/// The directive that asks for GPUs, or null.
const Directive* gpuDirective(const Directives& header);
/// Whether GPUs are asked for both with a type and without.
bool mixesGpuTypes(const Directives& header);

/// What the directives ask for, with invalid values taken as unsaid. Where Slurm is left to choose the nodes, they are
/// as few of `tier` as hold the job. Memory or time without a limit is left unknown.
Request requestOf(const Directives& header, const NodeTier* tier = nullptr);

} // namespace jobfit
