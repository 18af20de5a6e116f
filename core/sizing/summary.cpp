#include "core/sizing/summary.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/sizing/preference.h"

#include <numeric>

namespace jobfit {
namespace {

template <class Amount>
QString sourceText(const Need<Amount>& need) {
    const std::array sources{Tr::tr("typed"), Tr::tr("recipe"), Tr::tr("imported"), Tr::tr("measured"),
                             Tr::tr("as the script asks")};
    QString text = sources.at(static_cast<std::size_t>(need.peak.source));
    if (need.trend && need.isScaled && need.peak.kind != FigureKind::LowerBound)
        return Tr::tr("scaled from %n trial(s)", nullptr, static_cast<int>(need.trend->points.size()));
    if (!need.origin.isEmpty())
        text = Tr::tr("%1 from %2").arg(text, need.origin);
    if (need.isScaled)
        text = Tr::tr("%1, scaled from a trial").arg(text);
    switch (need.peak.kind) {
    case FigureKind::Guess: return Tr::tr("%1, a guess").arg(text);
    case FigureKind::LowerBound: return Tr::tr("%1, a lower bound").arg(text);
    default: return text;
    }
}

/// What the whole job, or one node or GPU of it, is given: the scope of the matching peak.
Amounts granted(const Sizing& sizing) {
    const Request& request = sizing.request;
    const int ramNodes = sizing.demand.ramScope == Scope::Job ? request.nodeCount() : 1;
    return {core * request.totalCores(), request.vram, *request.ram * ramNodes, request.storage,
            *request.time * request.segments};
}

QString gpuText(const Request& request) {
    if (request.totalGpus() == 0)
        return Tr::tr("no GPU");
    if (request.gpuModel.isEmpty())
        return Tr::tr("%n GPU(s)", nullptr, static_cast<int>(request.totalGpus()));
    return Tr::tr("%1 × %2").arg(QString::number(request.totalGpus()), request.gpuModel);
}

QString requestText(const Request& request, Resource resource) {
    switch (resource) {
    case Resource::Cpu: return displayText(core * request.totalCores());
    case Resource::Vram: return gpuText(request);
    case Resource::Ram:
        return request.nodeCount() > 1 ? Tr::tr("%1 a node").arg(displayText(*request.ram)) : displayText(*request.ram);
    case Resource::Storage: return request.storage ? displayText(*request.storage) : Tr::tr("unknown");
    case Resource::Time: break;
    }
    return request.segments > 1 ? Tr::tr("%1 × %2").arg(QString::number(request.segments), displayText(*request.time))
                                : displayText(*request.time);
}

} // namespace

ResourceSummary summarize(const Sizing& sizing, Resource resource) {
    ResourceSummary summary;
    summary.resource = resource;
    summary.request = requestText(sizing.request, resource);
    if (resource == Resource::Time && sizing.demand.shape.trial && sizing.needs.time.value)
        summary.request = Tr::tr("%1 for a trial").arg(summary.request);
    summary.peak = summary.need = summary.source = Tr::tr("unknown");
    const Amounts given = granted(sizing);
    const auto describe = [&](const auto& need, const auto& amount) {
        if (!need.value)
            return;
        const bool isBound = need.peak.kind == FigureKind::LowerBound && !need.peak.value->isZero();
        summary.isSized = resource != Resource::Vram || !need.value->isZero();
        summary.peak =
            isBound ? Tr::tr("at least %1").arg(displayText(*need.peak.value)) : displayText(*need.peak.value);
        summary.need = displayText(*need.value);
        summary.source = sourceText(need);
        if (amount && !amount->isZero())
            summary.use = *need.peak.value / *amount;
    };
    visitResource(resource, describe, sizing.needs, given);
    return summary;
}

std::optional<EstimateSummary> summarizeEstimate(const Sizing& sizing, Resource resource) {
    const Estimate& estimate = sizing.estimate;
    const TierFit* fit = sizing.chosenFit();
    const GpuModel* card = fit != nullptr && fit->target.tier.gpus ? &fit->target.tier.gpus->model : nullptr;
    Figures figures = estimate.figuresOn(card);
    figures.storage.value = estimate.storage.total();
    EstimateSummary summary{Tr::tr("unknown"), {}, estimate.reasons[resource]};
    if (resource == Resource::Storage && summary.reason.isEmpty() && figures.storage.value)
        summary.reason = Tr::tr("For %1.").arg(itemsInWords(estimate.storage));
    if (resource == Resource::Time && estimate.gpuWork)
        summary.reason =
            Tr::tr("A guess, for the %1.").arg(card != nullptr ? card->name : "V100") + ' ' + summary.reason;
    const auto describe = [&](const auto& figure, const auto& minimum, const auto& need) {
        summary.isOverridden = need.value && need.peak.source != Source::Recipe;
        if (figure.value)
            summary.value =
                (figure.kind == FigureKind::LowerBound ? Tr::tr("at least %1") : "%1").arg(displayText(*figure.value));
        if (minimum)
            summary.minimum = displayText(*minimum);
        return figure.value || !summary.reason.isEmpty();
    };
    return visitResource(resource, describe, figures, estimate.minimum, sizing.needs) ? std::optional(summary)
                                                                                      : std::nullopt;
}

QString itemsInWords(const StorageItems& items) {
    QStringList parts;
    const auto add = [&](const QString& pattern, std::optional<Bytes> size) {
        if (size)
            parts << pattern.arg(displayText(*size));
    };
    add(Tr::tr("inputs %1"), items.inputs);
    add(Tr::tr("environment and caches %1"), items.caches);
    add(Tr::tr("temporary files %1"), items.temporary);
    add(Tr::tr("results and logs %1"), items.outputs);
    add(Tr::tr("%n checkpoint(s) of %1", nullptr, items.checkpointsKept.value_or(1)), items.checkpoint);
    return parts.join(Tr::tr(", "));
}

QString peakInWords(const Sizing& sizing, Resource resource) {
    const ResourceSummary summary = summarize(sizing, resource);
    if (summary.isSized)
        return Tr::tr("%1 (%2)").arg(summary.peak, summary.source);
    return resource == Resource::Vram && sizing.request.totalGpus() == 0 ? Tr::tr("no GPU") : summary.peak;
}

QString shareText(double share) {
    const qint64 percent = qRound64(share * 100);
    if (share > 0 && percent == 0)
        return Tr::tr("<1%");
    return displayText(Percent(share > 1 ? std::max<qint64>(percent, 101) : percent));
}

QStringList requestInBrief(const Sizing& sizing) {
    const Request& request = sizing.request;
    QStringList parts;
    if (sizing.chosen && !sizing.chosenFit()->fits())
        parts << Tr::tr("does not fit");
    if (request.arraySize > 1)
        parts << Tr::tr("%n task(s), each", nullptr, request.arraySize);
    if (request.nodeCount() > 1)
        parts << Tr::tr("%n node(s)", nullptr, request.nodeCount());
    if (sizing.needs.cores.value)
        parts << requestText(request, Resource::Cpu);
    if (request.totalGpus() > 0)
        parts << gpuText(request);
    if (sizing.needs.ram.value)
        parts << Tr::tr("%1 RAM").arg(displayText(*request.ram));
    if (request.storage)
        parts << Tr::tr("%1 storage").arg(displayText(*request.storage));
    if (sizing.needs.time.value)
        parts << requestText(request, Resource::Time);
    return parts;
}

std::optional<Load> loadOn(const TierFit& fit, const Sizing& sizing, Resource resource) {
    if (resource == Resource::Ram && !fit.target.tier.isRamKnown())
        return std::nullopt;
    Amounts ceilings = fit.target.ceilings(fit.least);
    const Placement& placement = sizing.demand.placement;
    // The part of a figure that falls on one node, segment or place.
    double part = 1;
    if (resource == Resource::Cpu || (resource == Resource::Ram && sizing.demand.ramScope == Scope::Job))
        part = static_cast<double>(*fit.least.tasksPerNode) / *fit.least.tasks;
    else if (resource == Resource::Time)
        part = 1.0 / fit.least.segments;
    if (resource == Resource::Storage && !placement.localDisk) {
        ceilings.storage = placement.place ? placement.place->quota : std::nullopt;
        if (placement.total > Bytes())
            part = *placement.total / *sizing.needs.storage.value;
    }
    const auto shares = [part](const auto& need, const auto& ceiling) -> std::optional<Load> {
        if (!need.value || !ceiling || ceiling->isZero())
            return std::nullopt;
        return Load{part * (*need.peak.value / *ceiling), part * (*need.value / *ceiling), displayText(*ceiling)};
    };
    return visitResource(resource, shares, fit.needs, ceilings);
}

Resource decidingResource(const Sizing& sizing) {
    const TierFit* chosen = sizing.chosenFit();
    if (chosen == nullptr)
        return Resource::Ram;
    for (qsizetype index = *sizing.chosen; index >= 0; --index) {
        for (const Obstacle& obstacle : sizing.tiers.at(index).obstacles()) {
            if (obstacle.resource() && obstacle.excess)
                return *obstacle.resource();
        }
        if (sizing.tiers.at(index).holdsGuess() && sizing.tiers.at(index).fits())
            return Resource::Time;
    }
    if (loadOn(*chosen, sizing, Resource::Vram))
        return Resource::Vram;
    // Time and shared storage are much the same on every tier, so they decide nothing.
    const auto share = [&](Resource resource) { return loadOn(*chosen, sizing, resource).value_or(Load()).need; };
    return share(Resource::Cpu) > share(Resource::Ram) ? Resource::Cpu : Resource::Ram;
}

QStringList verdictOn(const Sizing& sizing, qsizetype tier, const Plan& plan) {
    const TierFit& fit = sizing.tiers.at(tier);
    QStringList reasons;
    std::optional<double> worstTime;
    for (const Obstacle& obstacle : fit.obstacles()) {
        // Several limits on time come last, and read as one: the tightest.
        if (obstacle.resource() == Resource::Time) {
            if (obstacle.excess <= worstTime)
                continue;
            if (worstTime)
                reasons.removeLast();
            worstTime = obstacle.excess;
        }
        reasons << obstacle.brief;
    }
    if (!reasons.isEmpty())
        return reasons;
    const Amounts ceilings = fit.target.ceilings(fit.least);
    if (needsAmdBuild(fit.target.tier, plan))
        return {Tr::tr("fits with a ROCm build")};
    if (needsArmBuild(fit.target.tier, plan))
        return {Tr::tr("fits with an Arm build")};
    if (fit.demand.gpusPerNode > 0 && fit.target.tier.gpus && !ceilings.vram)
        return {Tr::tr("GPU memory unchecked")};
    if (fit.least.localDisk && !ceilings.storage)
        return {Tr::tr("local disk unchecked")};
    if (fit.holdsGuess())
        return {Tr::tr("time held to the limit")};
    if (fit.shareOfRecommended < 1)
        return {Tr::tr("meets the minimum")};
    if (fit.least.segments > 1)
        return {Tr::tr("fits in %1 segments").arg(fit.least.segments)};
    return {tier == sizing.recommended ? Tr::tr("recommended") : Tr::tr("fits")};
}

QString choiceInWords(const Sizing& sizing) {
    const TierFit& fit = *sizing.chosenFit();
    if (sizing.chosen == sizing.recommended)
        return Tr::tr("%1 is the best fit").arg(fit.name());
    if (fit.fits())
        return Tr::tr("%1 fits too").arg(fit.name());
    if (sizing.recommended)
        return Tr::tr("%1 does not fit").arg(fit.name());
    return fit.holdsButForTime() ? Tr::tr("The job is over the time limit") : Tr::tr("Nothing fits yet");
}

QList<qsizetype> nearestTiers(const Sizing& sizing, qsizetype count) {
    // Tiers of the job's kind come first.
    const qsizetype available = std::ranges::count_if(sizing.tiers, &TierFit::isRightKind);
    QList<qsizetype> indices(available);
    std::ranges::iota(indices, 0);
    if (count < available && sizing.recommended) {
        indices = indices.mid(std::clamp<qsizetype>(sizing.nearest - count / 3, 0, available - count), count);
    } else if (count < available) {
        std::ranges::stable_sort(indices, [&](qsizetype one, qsizetype other) {
            return sizing.tiers.at(one).isNearerThan(sizing.tiers.at(other));
        });
        indices.resize(count);
        std::ranges::sort(indices);
    }
    if (!indices.contains(*sizing.chosen))
        indices.insert(std::ranges::lower_bound(std::as_const(indices), *sizing.chosen), *sizing.chosen);
    return indices;
}

} // namespace jobfit
