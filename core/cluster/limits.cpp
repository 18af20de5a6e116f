#include "core/cluster/limits.h"

#include <algorithm>

namespace jobfit {
namespace {

template <class Maximum, class Minimum>
Limits merged(Limits limits, const Limits& other, Maximum mergeMaximum, Minimum mergeMinimum) {
    const auto mergeEach = [&](auto merge, auto... members) {
        ((limits.*members = merge(limits.*members, other.*members)), ...);
    };
    mergeEach(mergeMaximum, &Limits::time, &Limits::coreTime, &Limits::gpuTime, &Limits::nodes, &Limits::cores,
              &Limits::gpus, &Limits::arrayTasks, &Limits::coresPerGpu, &Limits::ram, &Limits::ramPerGpu,
              &Limits::ramPerCore, &Limits::localDisk, &Limits::arrayIndex, &Limits::runningJobs, &Limits::runningCores,
              &Limits::runningGpus, &Limits::runningGpuTime);
    mergeEach(mergeMinimum, &Limits::leastNodes, &Limits::leastGpus, &Limits::leastTime);
    return limits;
}

} // namespace

Limits Limits::tightenedBy(const Limits& other) const {
    return merged(
        *this, other, [](const auto& mine, const auto& theirs) { return lowerOf(mine, theirs); },
        [](const auto& mine, const auto& theirs) { return std::max(mine, theirs); });
}

Limits Limits::replacedBy(const Limits& other) const {
    const auto replace = [](const auto& mine, const auto& theirs) { return theirs ? theirs : mine; };
    return merged(*this, other, replace, replace);
}

} // namespace jobfit
