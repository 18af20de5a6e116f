#include "core/sizing/demand.h"

#include "core/sizing/rounding.h"

namespace jobfit {
namespace {

constexpr int trialCoresPerGpu = 4;
constexpr Bytes trialRam = gibibyte * 8;
constexpr Bytes trialRamPerGpu = gibibyte * 16;
constexpr Duration trialTime = hour;

constexpr Duration usualWarningLead = minute * 5;
// Slurm's own limit is 65535 s.
constexpr Duration longestWarningLead = hour * 18;
constexpr Duration timeToExit = minute * 3;
/// A busy shared file system; an idle one is several times faster.
constexpr Bytes copiedInAMinute = mebibyte * 100 * 60;
constexpr Duration shortestSegment = minute * 20;
constexpr int mostSegments = 100;

int clampedToInt(qint64 count) {
    return static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()));
}

/// As few nodes as hold the tasks. A GPU job spreads only when told to, as each node adds GPUs.
int nodesFor(const Demand& demand, const Request& request, const Target* target) {
    if (demand.shape.nodes || target == nullptr || demand.gpusPerNode > 0)
        return demand.shape.nodes.value_or(1);
    const Amounts most = target->ceilings(request);
    const int tasks = demand.shape.tasks;
    qint64 tasksThatFit = most.cores->covering(core) / demand.coresPerTask;
    if (demand.ramScope == Scope::Job)
        tasksThatFit =
            std::min(tasksThatFit, most.ram->count() / std::max<qint64>(1, demand.ram.covering(Bytes(tasks))));
    return clampedToInt(divideRoundingUp<qint64>(tasks, std::max<qint64>(1, tasksThatFit)));
}

std::optional<Cores> coreEdge(const Request& request, const Target& target) {
    std::optional<Cores> edge = target.ceilings(request).cores;
    const auto lower = [&](qint64 cores) {
        cores -= cores % target.tier.threadsPerCore;
        if (cores >= request.totalCores())
            edge = lowerOf<Cores>(edge, core * cores);
    };
    if (target.limits.cores)
        lower(*target.limits.cores);
    if (target.limits.coreTime && !target.partition.wholeNodes)
        lower(target.limits.coreTime->count() / request.time->count());
    return edge;
}

/// As many of an array's tasks as a user may run at once, if that is not all of them.
std::optional<int> mostAtOnce(const Request& request, const Target& target) {
    qint64 most = request.arraySize;
    const auto lower = [&](std::optional<qint64> budget, qint64 each) {
        if (budget && each > 0)
            most = std::clamp<qint64>(*budget / each, 1, most);
    };
    const Limits& limits = target.limits;
    lower(limits.runningJobs, 1);
    lower(limits.runningCores, target.chargedCores(request));
    lower(limits.runningGpus, request.totalGpus());
    if (limits.runningGpuTime)
        lower(limits.runningGpuTime->count(), (*request.time * request.totalGpus()).count());
    return most < request.arraySize ? std::optional(static_cast<int>(most)) : std::nullopt;
}

/// The warning stops the program, so it takes only half of the headroom, unless time was added for it.
std::optional<Duration> leadWithin(const Request& request, const Demand& demand) {
    const Duration spare = std::max((*request.time - demand.busyTime) / 2, *request.time - demand.time);
    const Duration lead = std::min({*request.warningLead, spare, *request.time / 2}).roundedDown(minute);
    const bool isRoomy = *request.time - demand.time >= *request.warningLead;
    return isRoomy ? request.warningLead : lead > Duration() ? std::optional(lead) : std::nullopt;
}

} // namespace

Duration timeToSave(const Demand& demand) {
    const Duration copying = minute * demand.results.value_or(Bytes()).covering(copiedInAMinute);
    return std::clamp(timeToExit + copying, usualWarningLead, longestWarningLead);
}

Demand demandOf(const Needs& needs, const Estimate& estimate, const Placement& placement) {
    const JobShape& shape = estimate.shape;
    Demand demand;
    demand.shape = shape;
    demand.shape.tasks = shape.tasksOnItsNodes();
    const bool usesGpu = needs.vram.value ? !needs.vram.value->isZero() : estimate.gpu.expected;
    demand.gpusPerNode = shape.gpus.value_or(usesGpu ? 1 : 0);
    demand.gpu = estimate.gpu;
    const Cores trialCores = core * std::max(1, trialCoresPerGpu * demand.gpusPerNode) * shape.nodes.value_or(1);
    demand.coresPerTask = needs.cores.value.value_or(trialCores).covering(core * demand.shape.tasks);
    demand.coresAreFixed = needs.coresAreFixed;
    demand.vram = needs.vram.value;
    demand.ram = needs.ram.value.value_or(std::max(trialRam, trialRamPerGpu * demand.gpusPerNode));
    demand.ramScope = needs.ram.value ? needs.ram.peak.scope : Scope::Node;
    demand.storage = needs.storage.value;
    demand.time = needs.time.value.value_or(trialTime);
    demand.busyTime = needs.time.peak.value.value_or(Duration());
    demand.resultsAreKnown = needs.storageItems.has_value();
    demand.results = needs.storageItems ? needs.storageItems->lasting() : needs.storage.peak.value;
    demand.timeIsGuess = needs.time.value && needs.time.peak.kind == FigureKind::Guess;
    if (shape.trial) {
        demand.time = std::min(demand.time, trialTime);
        demand.busyTime = {};
        demand.results.reset();
    }
    forEachResource(
        [](Resource, auto& least, const auto& minimum, const auto& need) {
            if (need.peak.source == Source::Recipe)
                least = minimum;
        },
        demand.minimum, estimate.minimum, needs);
    demand.placement = placement;
    demand.needsLocalSsd = estimate.needsLocalSsd;
    return demand;
}

double shrinkToFit(Demand& demand, const Target& target) {
    if (demand.minimum == Amounts() || demand.shape.tasks > 1)
        return 1;
    Amounts wanted{core * demand.coresPerTask, {}, demand.ram, demand.storage, {}};
    const Amounts ceilings = target.ceilings(leastRequest(demand, &target));
    double share = 1;
    forEachResource(
        [&](Resource, auto& amount, const auto& minimum, const auto& ceiling) {
            if (!minimum || !ceiling || amount <= ceiling || amount <= minimum)
                return;
            share = std::min(share, *ceiling / *amount);
            amount = std::max(ceiling, minimum);
        },
        wanted, demand.minimum, ceilings);
    demand.coresPerTask = wanted.cores->covering(core);
    demand.ram = *wanted.ram;
    demand.storage = wanted.storage;
    return share;
}

Request leastRequest(const Demand& demand, const Target* target) {
    Request request;
    request.tasks = demand.shape.tasks;
    request.cpusPerTask = clampedToInt(demand.coresPerTask);
    request.gpusPerNode = demand.gpusPerNode;
    request.nodes = nodesFor(demand, request, target);
    request.tasksPerNode = divideRoundingUp(*request.tasks, *request.nodes);
    const Bytes ram = demand.ramScope == Scope::Job
                          ? Bytes((demand.ram * *request.tasksPerNode).covering(Bytes(*request.tasks)))
                          : demand.ram;
    request.ram = std::max(ram, mebibyte).roundedUp(mebibyte);
    if (target != nullptr && target->limits.ramPerCore) {
        const qint64 coresForRam = request.ram->covering(*target->limits.ramPerCore * *request.tasksPerNode);
        request.cpusPerTask = clampedToInt(std::max(demand.coresPerTask, coresForRam));
    }
    if (demand.storage)
        request.storage = demand.storage->roundedUp(mebibyte);
    request.localDisk = demand.placement.localDisk;
    request.time = std::max(demand.time, minute).roundedUp(minute);
    request.arraySize = demand.shape.arraySize;
    request.arrayStart = request.arraySize > 1 ? demand.shape.arrayStart : 0;
    request.arrayEnd = request.arrayStart + request.arraySize - 1;
    request.arrayThrottle = demand.shape.arrayThrottle;
    if (request.localDisk)
        request.warningLead = timeToSave(demand);
    return request;
}

std::optional<Request> inSegments(Request request, const Target& target) {
    const std::optional<Duration> longest = target.ceilings(request).time;
    if (!longest || *longest < shortestSegment || *request.time <= *longest)
        return std::nullopt;
    // Each segment stops working when it is warned.
    const Duration lead = std::min(request.warningLead.value_or(usualWarningLead), (*longest / 4).roundedDown(minute));
    const qint64 segments = request.time->covering(*longest - lead);
    if (segments > mostSegments)
        return std::nullopt;
    request.segments = static_cast<int>(segments);
    request.time = longest;
    request.warningLead = lead;
    return request;
}

Request roundedRequest(Request request, const Demand& demand, const Target* target) {
    // Time goes first, so that it is core rounding that gives way to a limit on their product.
    Amounts edge = target != nullptr ? target->ceilings(request) : Amounts();
    const bool isOverTime = edge.time && *request.time > *edge.time;
    // A long copy of known size gets time of its own, as far as the limit allows.
    if (demand.resultsAreKnown && demand.busyTime > Duration() && request.warningLead > usualWarningLead &&
        request.segments == 1 && !isOverTime)
        request.time = lowerOf<Duration>(*request.time + *request.warningLead, edge.time);
    request.time = practicalTime(*request.time, isOverTime ? target->limits.time : edge.time);
    if (!demand.coresAreFixed) {
        const Cores cores =
            practicalCores(core * *request.cpusPerTask, target != nullptr ? coreEdge(request, *target) : std::nullopt);
        request.cpusPerTask = clampedToInt(cores.covering(core));
    }
    if (target != nullptr && target->limits.ramPerCore)
        edge.ram = lowerOf<Bytes>(edge.ram, *target->limits.ramPerCore * request.coresPerNode());
    request.ram = practicalRam(*request.ram, edge.ram);

    if (!request.localDisk)
        edge.storage = demand.placement.place ? demand.placement.place->quota : std::nullopt;
    if (request.storage)
        request.storage = practicalStorage(*request.storage, edge.storage);
    if (request.warningLead && request.segments == 1)
        request.warningLead = leadWithin(request, demand);
    if (target != nullptr)
        request.arrayThrottle = lowerOf(request.arrayThrottle, mostAtOnce(request, *target));
    return request;
}

} // namespace jobfit
