#pragma once

#include "core/base/quantity.h"

#include <optional>

namespace jobfit {

/// What one job may ask for. Every limit is inclusive, and an empty one does not apply.
struct Limits {
    std::optional<Duration> time;
    /// Cores times wall time.
    std::optional<Duration> coreTime;
    /// GPUs times wall time.
    std::optional<Duration> gpuTime;
    std::optional<int> nodes;
    std::optional<int> cores;
    std::optional<int> gpus;
    std::optional<int> arrayTasks;
    /// The highest number that a task of an array may have.
    std::optional<int> arrayIndex;
    std::optional<int> coresPerGpu;
    /// On each node.
    std::optional<Bytes> ram;
    std::optional<Bytes> ramPerGpu;
    /// More RAM than this for each core takes more cores.
    std::optional<Bytes> ramPerCore;
    std::optional<Bytes> localDisk;

    /// For all of a user's running jobs together, which is what throttles an array.
    std::optional<int> runningJobs;
    std::optional<int> runningCores;
    std::optional<int> runningGpus;
    std::optional<Duration> runningGpuTime;

    std::optional<int> leastNodes;
    std::optional<int> leastGpus;
    std::optional<Duration> leastTime;

    /// Both sets of limits at once.
    [[nodiscard]] Limits tightenedBy(const Limits& other) const;
    /// These limits, with those that `other` sets in their place.
    [[nodiscard]] Limits replacedBy(const Limits& other) const;

    bool operator==(const Limits&) const = default;
};

/// The lower of two bounds, either of which may be absent.
template <class Value>
constexpr std::optional<Value> lowerOf(const std::optional<Value>& one, const std::optional<Value>& other) {
    return one && (!other || *one < *other) ? one : other;
}

} // namespace jobfit
