#include "core/sizing/needs.h"

#include "core/base/lookup.h"
#include "core/base/quantity_parser.h"
#include "core/evidence/combining.h"

namespace jobfit {
namespace {

constexpr Percent headroomAfterFailure{50};
constexpr Percent readingNoise{15};

/// A trial on a faster card than `card` would have taken longer on it. One on a slower card promises no less.
void allowForCard(Usage& usage, const GpuModel* card) {
    const GpuModel* used = usage.run.gpu.isEmpty() ? nullptr : findBy(gpuCatalogue(), &GpuModel::id, usage.run.gpu);
    std::optional<Duration>& time = usage.figures.time.value;
    if (used == nullptr || card == nullptr || !time)
        return;
    const GpuWork work = GpuWork::taking(longestTime);
    time = std::max(*time, secondsOf(*time / second * (work.timeOn(card) / work.timeOn(used))));
}

/// Fills the peaks that are still unknown from these runs.
void takeRuns(Needs& needs, QList<Usage> usages, const Estimate& estimate, const GpuModel* card) {
    if (std::ranges::none_of(std::as_const(usages), &Usage::hasFigures))
        return;
    for (Usage& usage : usages)
        allowForCard(usage, card);
    const ScaledFigures scaled = scaleToFullRun(usages, estimate.fullRun, estimate.vramAtBatch);
    forEachResource(
        [&](Resource resource, auto& need, const auto& figure) {
            if (need.peak.value || !figure.value)
                return;
            need.peak = figure;
            need.origin = scaled.origins[resource]->origin;
            need.doubts = scaled.origins[resource]->doubts;
            need.isScaled = scaled.isScaled[resource];
            need.factor = scaled.factors[resource];
            need.trend = scaled.trends[resource];
        },
        needs, scaled.figures);
}

Usage typedUsage(const Plan& plan, std::optional<Bytes> itemised) {
    Usage usage;
    usage.run = plan.typedRun;
    forEachResource([](Resource resource, auto& figure,
                       const auto& value) { figure = {value, Source::Typed, usualScope(resource)}; },
                    usage.figures, plan.typed);
    if (itemised) {
        // Items are given for the full run.
        usage.figures.storage.value = itemised;
        usage.run.storageGrows = false;
    }
    markOutcome(usage, usage.run.outcome);
    return usage;
}

void findPeaks(Needs& needs, const Plan& plan, const Estimate& estimate, const GpuModel* card) {
    QList<Usage> evidence = pickedUsages(plan.evidence);
    for (Usage& usage : evidence) {
        // When a trial was stopped says nothing of the full run, unless it is known how far it got.
        if (usage.doubts.testFlag(Doubt::CutShort) && !usage.run.size.samples && !usage.run.size.epochs)
            usage.figures.time = {};
    }
    const bool hasSeenStorage =
        std::ranges::any_of(evidence, [](const Usage& usage) { return usage.figures.storage.value.has_value(); });
    const StorageItems items = plan.storageItems.completedBy(estimate.storage);
    // Inputs and caches complete a measured growth, where other items replace it.
    StorageItems overriding = plan.storageItems;
    if (combined(evidence).doubts.testFlag(Doubt::GrowthOnly))
        overriding.inputs = overriding.caches = std::nullopt;
    if (!plan.typed.storage && items.total() && (overriding.total() || !hasSeenStorage))
        needs.storageItems = items;
    const bool areAllTyped = needs.storageItems && items.total() == plan.storageItems.total();

    takeRuns(needs, {typedUsage(plan, areAllTyped ? items.total() : std::nullopt)}, estimate, card);
    Figures guesses = estimate.figuresOn(card);
    if (needs.storageItems && !areAllTyped) {
        guesses.storage.value = items.total();
        needs.storage.peak = guesses.storage;
    }
    takeRuns(needs, evidence, estimate, card);
    if (std::optional<Bytes>& storage = needs.storage.peak.value;
        storage && needs.storage.doubts.testFlag(Doubt::GrowthOnly))
        storage = *storage + items.inputs.value_or(Bytes()) + items.caches.value_or(Bytes());
    forEachResource(
        [&](Resource resource, auto& need, const auto& guess, const auto& asked) {
            if (!need.peak.value)
                need.peak = guess;
            if (!need.peak.value && asked)
                need.peak = {asked, Source::Script, usualScope(resource), FigureKind::Need};
            // A failure that gave no amount still shows that the guess was too low.
            const auto ranOutOfIt = [&](const Usage& usage) { return resourceAtFault(usage.run.outcome) == resource; };
            if (need.peak.source == Source::Recipe && need.peak.kind == FigureKind::Guess)
                need.peak.ranOut = need.peak.ranOut || std::ranges::any_of(evidence, ranOutOfIt);
            need.leastHeadroom = need.peak.ranOut ? headroomAfterFailure : Percent();
        },
        needs, guesses, estimate.asked);
}

/// Never reserve what the program cannot use: a serial program, MPI ranks and a fixed worker count get no extra.
void fixCores(Needs& needs, const JobShape& shape) {
    Need<Cores>& cores = needs.cores;
    const int tasks = shape.tasksOnItsNodes();
    const bool serial = cores.peak.value && *cores.peak.value <= core;
    const bool isStated = cores.peak.value && cores.peak.kind == FigureKind::Need;
    needs.coresAreFixed = serial || isStated || tasks > 1 || shape.threads;
    // One task that drives a node's GPUs is no rank with a core to itself.
    const bool drivesGpus = shape.gpus > 0 && shape.tasks == 1 && !shape.threads;
    if (!needs.coresAreFixed || (drivesGpus && !cores.peak.value))
        return;
    // Four workers read as 410% in top: their parent and their helper threads are no reason for another core each.
    const Cores peak = cores.peak.value.value_or(core);
    const Cores workers = core * tasks * shape.threads.value_or(1);
    const bool isNoise = peak <= increasedBy(workers, isStated ? Percent() : readingNoise);
    cores.value = isNoise ? workers : peak.roundedUp(core * tasks);
    cores.headroom = Percent();
    if (!cores.peak.value)
        cores.peak = {cores.value, Source::Typed, Scope::Job, FigureKind::Need};
}

} // namespace

Needs needsOf(const Plan& plan, const Estimate& estimate, const GpuModel* card) {
    Needs needs;
    findPeaks(needs, plan, estimate, card);
    forEachResource(
        [&](Resource resource, auto& need) {
            if (need.peak.kind != FigureKind::Need)
                need.headroom = std::max(plan.headroom.of(resource), need.leastHeadroom);
            if (need.peak.value)
                need.value = increasedBy(*need.peak.value, need.headroom);
        },
        needs);
    fixCores(needs, estimate.shape);
    return needs;
}

} // namespace jobfit
