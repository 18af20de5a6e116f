#pragma once

#include "core/sizing/demand.h"
#include "core/sizing/obstacle.h"

namespace jobfit {

/// How one tier takes the job.
struct TierFit {
    /// Through the best of its partitions.
    Target target;
    /// On this tier, as a recipe's time follows the card.
    Needs needs;
    Demand demand;
    Request least;
    /// What the tier lacks that no request could ask for: a GPU's memory, its features, a disk.
    QList<Obstacle> mismatches;
    /// Where the least request is more than the tier has or allows.
    QList<Obstacle> excesses;
    /// A GPU tier for a GPU job, or a CPU tier for a CPU job if the cluster has any.
    bool isRightKind = true;
    /// It is an AMD card or an Arm node, and the user has not said that they have a build for it.
    bool needsOtherBuild = false;
    /// The smallest share of a recipe's recommendation that the tier gives.
    double shareOfRecommended = 1;
    /// The whole time over the most for one job, where segments or a held guess made it fit.
    double timeExcess = 1;

    [[nodiscard]] const QString& name() const { return target.tier.name; }
    [[nodiscard]] QList<Obstacle> obstacles() const { return mismatches + excesses; }
    [[nodiscard]] bool fits() const { return mismatches.isEmpty() && excesses.isEmpty(); }
    /// A recipe's guess at the time is over the limit, and is held to it.
    [[nodiscard]] bool holdsGuess() const { return timeExcess > 1 && least.segments == 1; }
    /// Nothing but time stands in the way, if that.
    [[nodiscard]] bool holdsButForTime() const;
    /// Whether this misses by less than `other`, or fits with less given up.
    [[nodiscard]] bool isNearerThan(const TierFit& other) const;
};

/// Whether software built for this major version of CUDA runs on these GPUs.
bool runsCuda(const TierGpus& gpus, int version);

TierFit fitTier(const Cluster& cluster, const NodeTier& tier, const Needs& needs, const Demand& demand,
                const Plan& plan);

} // namespace jobfit
