#pragma once

#include "core/base/quantity.h"

#include <QMap>
#include <QString>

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
    /// By Slurm's name for the type.
    QMap<QString, int> gpusOfType;
    std::optional<Bytes> jobRam;
    /// On each node.
    std::optional<int> coresPerNode;
    std::optional<int> gpusPerNode;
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
    std::optional<int> leastCores;
    std::optional<int> leastGpus;
    std::optional<Duration> leastTime;

    /// Both sets of limits at once.
    [[nodiscard]] Limits tightenedBy(const Limits& other) const;
    /// These limits, with those that `other` sets in their place.
    [[nodiscard]] Limits replacedBy(const Limits& other) const;

    bool operator==(const Limits&) const = default;
};

/// Calls `visit` with each limit's key in a profile, and that limit of each of `sets`. `gpusOfType` is left out.
template <class Visit, class... Sets>
void forEachLimit(Visit visit, Sets&... sets) {
    visit("time", sets.time...);
    visit("cpu_hours", sets.coreTime...);
    visit("gpu_hours", sets.gpuTime...);
    visit("nodes", sets.nodes...);
    visit("cores", sets.cores...);
    visit("gpus", sets.gpus...);
    visit("array_tasks", sets.arrayTasks...);
    visit("array_index", sets.arrayIndex...);
    visit("cores_per_gpu", sets.coresPerGpu...);
    visit("job_ram", sets.jobRam...);
    visit("cores_per_node", sets.coresPerNode...);
    visit("gpus_per_node", sets.gpusPerNode...);
    visit("ram", sets.ram...);
    visit("ram_per_gpu", sets.ramPerGpu...);
    visit("ram_per_core", sets.ramPerCore...);
    visit("local_disk", sets.localDisk...);
    visit("running_jobs", sets.runningJobs...);
    visit("running_cores", sets.runningCores...);
    visit("running_gpus", sets.runningGpus...);
    visit("running_gpu_hours", sets.runningGpuTime...);
    visit("min_nodes", sets.leastNodes...);
    visit("min_cores", sets.leastCores...);
    visit("min_gpus", sets.leastGpus...);
    visit("min_time", sets.leastTime...);
}

constexpr bool isMinimum(std::string_view key) {
    return key.starts_with("min_");
}
constexpr bool isInHours(std::string_view key) {
    return key.ends_with("_hours");
}

/// The lower of two bounds, either of which may be absent.
template <class Value>
constexpr std::optional<Value> lowerOf(const std::optional<Value>& one, const std::optional<Value>& other) {
    return one && (!other || *one < *other) ? one : other;
}

} // namespace jobfit
