#include "core/evidence/combining.h"

#include "core/base/translation.h"
#include "core/cluster/limits.h"

namespace jobfit {

void markOutcome(Usage& usage, Outcome outcome) {
    usage.run.outcome = outcome;
    if (outcome == Outcome::Completed)
        return;
    Figure<Bytes>& ram = usage.figures.ram;
    if (outcome == Outcome::OutOfRam && usage.ramLimit > ram.value)
        ram = {usage.ramLimit, Source::Imported, Scope::Node};
    forEachResource(
        [outcome](Resource resource, auto& figure) {
            // The cores in use do not depend on how far a run got.
            if (resource == Resource::Cpu || !figure.value)
                return;
            figure.kind = FigureKind::LowerBound;
            figure.ranOut = figure.ranOut || resource == Resource::Time || resource == resourceAtFault(outcome);
        },
        usage.figures);
}

void blame(Usage& usage, Outcome outcome) {
    // A job's state says that it failed, but only its log says why.
    if (!usage.hasState || (usage.run.outcome == Outcome::Stopped && outcome != Outcome::Stopped))
        markOutcome(usage, resourceAtFault(usage.run.outcome) ? usage.run.outcome : outcome);
}

void merge(Usage& usage, const Usage& other) {
    if (other.figures.ram.value > usage.figures.ram.value) {
        // RAM is for one node, so it means something only with its own run's layout.
        usage.nodes = other.nodes;
        usage.tasks = other.tasks;
    }
    forEachResource(
        [](Resource, auto& figure, auto& least, const auto& otherFigure, const auto& otherLeast) {
            if (!otherFigure.value)
                return;
            if (figure.value)
                least = lowerOf(lowerOf(least, otherLeast), lowerOf(figure.value, otherFigure.value));
            else
                least = otherLeast;
            if (std::tie(otherFigure.value, otherFigure.ranOut) > std::tie(figure.value, figure.ranOut))
                figure = otherFigure;
        },
        usage.figures, usage.least, other.figures, other.least);
    if (!resourceAtFault(usage.run.outcome) && other.run.outcome != Outcome::Completed)
        usage.run.outcome = other.run.outcome;
    usage.runs = std::min(usage.runs + other.runs, mostRuns);
    usage.gpus = std::max(usage.gpus, other.gpus);
    usage.ramLimit = std::max(usage.ramLimit, other.ramLimit);
    usage.hasState = usage.hasState || other.hasState;
    usage.doubts |= other.doubts;
    usage.history = {};
    usage.summedRam = std::max(usage.summedRam, other.summedRam);
    usage.summedRamIsEnforced = usage.summedRamIsEnforced || other.summedRamIsEnforced;
}

QList<Usage> pickedUsages(const QList<Usage>& usages) {
    QList<Usage> picked = usages;
    picked.removeIf([](const Usage& usage) { return !usage.picked; });
    for (const Usage& failure : QList<Usage>(picked)) {
        if (failure.hasFigures() || failure.run.outcome == Outcome::Completed)
            continue;
        for (Usage& usage : picked)
            blame(usage, failure.run.outcome);
    }
    return picked;
}

Result<void> addEvidence(QList<Usage>& evidence, const QList<Usage>& more) {
    // Within what a plan file holds.
    constexpr qsizetype mostUsages = 300;
    QList<Usage> fresh = more;
    fresh.removeIf([&](const Usage& usage) { return evidence.contains(usage); });
    if (evidence.size() + fresh.size() > mostUsages)
        return failure(
            Tr::tr("A plan holds at most %1 pieces of evidence. Join the files, or remove some.").arg(mostUsages));
    evidence << fresh;
    return {};
}

Usage combined(const QList<Usage>& usages) {
    Usage all;
    all.runs = 0;
    for (const Usage& usage : pickedUsages(usages))
        merge(all, usage);
    return all;
}

} // namespace jobfit
