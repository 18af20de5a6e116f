#pragma once

#include "core/sizing/sizing.h"

// A sizing in words and shares, so that the wizard, the script and the worksheet all say the same.

namespace jobfit {

/// One resource from peak to request. A figure that is unknown says so.
struct ResourceSummary {
    Resource resource = Resource::Cpu;
    /// The peak is known, and is not the zero GPU memory of a CPU job.
    bool isSized = false;
    QString peak;
    QString need;
    QString request;
    /// Where the peak came from, and how far to trust it.
    QString source;
    /// The peak's share of the request.
    std::optional<double> use;
};

ResourceSummary summarize(const Sizing& sizing, Resource resource);

/// What the recipe says of one resource, whatever has been typed over it.
struct EstimateSummary {
    QString value;
    /// Empty if the recipe has none.
    QString minimum;
    QString reason;
    /// A typed or measured figure is used in its place.
    bool isOverridden = false;
};

/// Empty if the recipe says nothing of the resource.
std::optional<EstimateSummary> summarizeEstimate(const Sizing& sizing, Resource resource);

/// `inputs 20 GB, 3 checkpoints of 300 MB`
QString itemsInWords(const StorageItems& items);

/// A peak with its source, `38 GB (typed)`, or what follows from its being unknown.
QString peakInWords(const Sizing& sizing, Resource resource);

/// `83%`. A little never reads as 0%, nor a little too much as 100%.
QString shareText(double share);

/// `16 cores · 1 × V100 16GB · 48 GB RAM · 400 GB storage · 12 h`, in parts.
QStringList requestInBrief(const Sizing& sizing);

/// A resource's peak and need as shares of what a tier offers this job.
struct Load {
    double peak = 0;
    double need = 0;
    QString capacity;

    bool operator==(const Load&) const = default;
};

/// Empty if the need or the capacity is unknown.
std::optional<Load> loadOn(const TierFit& fit, const Sizing& sizing, Resource resource);

/// The resource that ruled out the tier before the chosen one, else the one that fills the chosen tier most.
Resource decidingResource(const Sizing& sizing);

/// `recommended`, `fits`, or each reason why not: `RAM: 8 GB short`, `no BF16`.
QStringList verdictOn(const Sizing& sizing, qsizetype tier, const Plan& plan);

/// The outcome of the choice of tier, as a heading.
QString choiceInWords(const Sizing& sizing);

/// Up to `count` tiers of the job's kind around the recommended one, or else those that miss by least.
/// The chosen one is added wherever it stands.
QList<qsizetype> nearestTiers(const Sizing& sizing, qsizetype count);

} // namespace jobfit
