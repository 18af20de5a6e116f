#include "core/evidence/scaling.h"

#include <algorithm>

namespace jobfit {
namespace {

/// RAM that differs by less than this between the smallest trial and the largest does not grow.
constexpr double ramNoise = 1.1;

struct Sizes {
    double trial = 0;
    double full = 0;
};

/// Time follows samples times epochs. RAM and storage follow the samples alone.
std::optional<Sizes> sizesOf(Resource resource, const Run& run, const RunSize& full) {
    const bool hasSamples = run.size.samples && full.samples;
    const bool hasEpochs = resource == Resource::Time && run.size.epochs && full.epochs;
    const bool scales =
        resource == Resource::Time || resource == Resource::Ram || (resource == Resource::Storage && run.storageGrows);
    if (!scales || (!hasSamples && !hasEpochs))
        return std::nullopt;
    // What a trial leaves unsaid was as in the full run.
    const double samples = full.samples.value_or(1);
    const double epochs = resource == Resource::Time ? full.epochs.value_or(1) : 1;
    return Sizes{(hasSamples ? *run.size.samples : samples) * (hasEpochs ? *run.size.epochs : epochs),
                 samples * epochs};
}

/// Least squares, then raised until no trial is above it.
void fitLine(Trend& trend) {
    const auto count = static_cast<double>(trend.points.size());
    Trend::Point mean;
    for (const Trend::Point& point : std::as_const(trend.points))
        mean = {mean.size + point.size / count, mean.amount + point.amount / count};
    double spread = 0;
    double together = 0;
    for (const Trend::Point& point : std::as_const(trend.points)) {
        spread += (point.size - mean.size) * (point.size - mean.size);
        together += (point.size - mean.size) * (point.amount - mean.amount);
    }
    trend.slope = together / spread;
    trend.start = std::numeric_limits<double>::lowest();
    for (const Trend::Point& point : std::as_const(trend.points))
        trend.start = std::max(trend.start, point.amount - trend.slope * point.size);
}

template <class Amount>
std::optional<Trend> trendOf(Resource resource, Figure<Amount> Figures::* member, const QList<Usage>& usages,
                             const RunSize& full) {
    Trend trend;
    for (const Usage& usage : usages) {
        const Figure<Amount>& figure = usage.figures.*member;
        const std::optional<Sizes> sizes = sizesOf(resource, usage.run, full);
        if (sizes && figure.value && figure.kind != FigureKind::LowerBound) {
            trend.points.append({sizes->trial, static_cast<double>(figure.value->count())});
            trend.fullSize = sizes->full;
        }
    }
    std::ranges::sort(trend.points, [](auto one, auto other) {
        return std::tie(one.size, one.amount) < std::tie(other.size, other.amount);
    });
    if (trend.points.isEmpty() || trend.points.first().size == trend.points.last().size)
        return std::nullopt;
    fitLine(trend);
    const bool grows =
        trend.slope > 0 && (resource != Resource::Ram ||
                            trend.at(trend.points.last().size) > ramNoise * trend.at(trend.points.first().size));
    if (!grows && resource != Resource::Time) {
        trend.slope = 0;
        trend.start = std::ranges::max(trend.points, {}, &Trend::Point::amount).amount;
    }
    // More work always takes longer: trials that say otherwise were all start-up, and tell nothing of the rate.
    return grows || resource != Resource::Time ? std::optional(trend) : std::nullopt;
}

template <class Amount>
void scaleResource(ScaledFigures& result, Resource resource, Figure<Amount> Figures::* member,
                   const QList<Usage>& usages, const RunSize& full) {
    const std::optional<Trend> trend = trendOf(resource, member, usages, full);
    double largestTrial = 0;
    for (const Usage& usage : usages) {
        const Figure<Amount>& figure = usage.figures.*member;
        if (figure.value && figure.kind != FigureKind::LowerBound)
            largestTrial = std::max(largestTrial, sizesOf(resource, usage.run, full).value_or(Sizes()).trial);
    }
    for (const Usage& usage : usages) {
        Figure<Amount> figure = usage.figures.*member;
        const std::optional<Sizes> sizes = figure.value ? sizesOf(resource, usage.run, full) : std::nullopt;
        std::optional<double> factor;
        if (sizes && trend) {
            const auto predicted = amountOf<Amount>(trend->at(sizes->full));
            figure.value =
                sizes->trial > sizes->full && predicted > Amount() ? predicted : std::max(predicted, *figure.value);
        } else if (sizes && sizes->full > sizes->trial) {
            // With no trend, a smaller trial took as long as the largest, and is stretched no further than that one.
            factor = std::max(1.0, sizes->full / std::max(sizes->trial, largestTrial));
            if (resource != Resource::Ram)
                figure.value = amountOf<Amount>(static_cast<double>(figure.value->count()) * *factor);
        }
        const Figure<Amount>& best = result.figures.*member;
        if (figure.value && std::tie(figure.value, figure.ranOut) > std::tie(best.value, best.ranOut)) {
            result.figures.*member = figure;
            result.origins[resource] = usage;
            result.isScaled[resource] = figure.value != (usage.figures.*member).value;
            result.factors[resource] = factor;
            result.trends[resource] = sizes ? trend : std::nullopt;
        }
    }
}

/// A smaller batch understates GPU memory. A calculator can say by how much.
void allowForBatch(Usage& usage, const RunSize& full, const QMap<int, Bytes>& vramAtBatch) {
    Figure<Bytes>& vram = usage.figures.vram;
    const std::optional<int> batch = usage.run.size.batch;
    if (!vram.value || vram.value->isZero() || (!usage.run.smallerBatch && !(batch && batch < full.batch)))
        return;
    if (batch && batch < full.batch && vramAtBatch.contains(*batch) && vramAtBatch.contains(*full.batch))
        vram.value = *vram.value + (vramAtBatch[*full.batch] - vramAtBatch[*batch]);
    else
        vram.kind = FigureKind::LowerBound;
}

} // namespace

ScaledFigures scaleToFullRun(const QList<Usage>& usages, const RunSize& full, const QMap<int, Bytes>& vramAtBatch) {
    QList<Usage> adjusted = usages;
    for (Usage& usage : adjusted)
        allowForBatch(usage, full, vramAtBatch);
    ScaledFigures result;
    scaleResource(result, Resource::Cpu, &Figures::cores, adjusted, full);
    scaleResource(result, Resource::Vram, &Figures::vram, adjusted, full);
    scaleResource(result, Resource::Ram, &Figures::ram, adjusted, full);
    scaleResource(result, Resource::Storage, &Figures::storage, adjusted, full);
    scaleResource(result, Resource::Time, &Figures::time, adjusted, full);
    return result;
}

} // namespace jobfit
