#include "core/sizing/needs.h"

namespace jobfit {
namespace {

constexpr Percent headroomAfterFailure{50};
constexpr Percent readingNoise{15};

/// Takes `figure` as the peak, with the doubt that its run casts on it.
template <class Amount>
void adopt(Need<Amount>& need, Resource resource, const Figure<Amount>& figure, const Run& run) {
    const bool unfinished = run.outcome != Outcome::Completed;
    need.peak = figure;
    // The cores in use do not depend on how far a run got.
    if ((unfinished && resource != Resource::Cpu) || (run.smallerBatch && resource == Resource::Vram))
        need.peak.kind = FigureKind::LowerBound;
    const bool atFault = unfinished && (resource == Resource::Time || resource == resourceAtFault(run.outcome));
    need.leastHeadroom = atFault ? headroomAfterFailure : Percent();
}

Figures scaledToFullRun(const Usage& usage, std::optional<int> fullItems) {
    Figures figures = usage.figures;
    if (figures.time.value && usage.run.items && fullItems)
        figures.time.value = Duration((*figures.time.value * *fullItems).covering(second * *usage.run.items));
    return figures;
}

void findPeaks(Needs& needs, const Plan& plan, const Estimate& estimate, const GpuModel* card) {
    for (const Usage& usage : plan.evidence) {
        const Figures figures = scaledToFullRun(usage, plan.fullItems);
        forEachResource(
            [&](Resource resource, auto& need, const auto& figure) {
                if (figure.value > need.peak.value)
                    adopt(need, resource, figure, usage.run);
            },
            needs, figures);
    }
    Amounts typed = plan.typed;
    Figures guesses = estimate.figuresOn(card);
    const StorageItems items = plan.storageItems.completedBy(estimate.storage);
    const bool hasTypedItems = plan.storageItems.total().has_value();
    if (!typed.storage && items.total() && (hasTypedItems || !needs.storage.peak.value)) {
        needs.storageItems = items;
        needs.storage = {};
        (items.total() == plan.storageItems.total() ? typed.storage : guesses.storage.value) = items.total();
    }
    forEachResource(
        [&](Resource resource, auto& need, const auto& value, const auto& guess) {
            if (value)
                adopt(need, resource, {value, Source::Typed, usualScope(resource)}, plan.typedRun);
            else if (!need.peak.value)
                need.peak = guess;
        },
        needs, typed, guesses);
}

/// Never reserve what the program cannot use: a serial program, MPI ranks and a fixed worker count get no extra.
void fixCores(Needs& needs, const JobShape& shape) {
    Need<Cores>& cores = needs.cores;
    const int tasks = std::max(shape.tasks, shape.nodes.value_or(1));
    const bool serial = cores.peak.value && *cores.peak.value <= core;
    const bool isStated = cores.peak.value && cores.peak.kind == FigureKind::Need;
    needs.coresAreFixed = serial || isStated || tasks > 1 || shape.threads;
    if (!needs.coresAreFixed)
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
