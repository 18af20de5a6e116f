#pragma once

#include "core/cluster/slurm_values.h"
#include "core/script/directives.h"

// The values that only sbatch's options take.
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

} // namespace jobfit
