#pragma once

#include "core/sizing/demand.h"
#include "core/sizing/obstacle.h"

namespace jobfit {

/// How one tier takes the job.
struct TierFit {
    /// Through the best of its partitions.
    Target target;
    Request least;
    /// What the tier lacks that no request could ask for: a GPU's memory, its features, a disk.
    QList<Obstacle> mismatches;
    /// Where the least request is more than the tier has or allows.
    QList<Obstacle> excesses;
    /// A GPU tier for a GPU job, or a CPU tier for a CPU job.
    bool isRightKind = true;

    [[nodiscard]] const QString& name() const { return target.tier.name; }
    [[nodiscard]] QList<Obstacle> obstacles() const { return mismatches + excesses; }
    [[nodiscard]] bool fits() const { return mismatches.isEmpty() && excesses.isEmpty(); }
    /// Nothing but time stands in the way, if that.
    [[nodiscard]] bool holdsButForTime() const;
    /// Whether this misses by less than `other`.
    [[nodiscard]] bool isNearerThan(const TierFit& other) const;
};

/// Whether software built for this major version of CUDA runs on these GPUs.
bool runsCuda(const TierGpus& gpus, int version);

TierFit fitTier(const Cluster& cluster, const NodeTier& tier, const Demand& demand, const JobDetails& job);

/// Cuts the job into segments if it is too long for the tier.
void trySegments(TierFit& fit);

} // namespace jobfit
