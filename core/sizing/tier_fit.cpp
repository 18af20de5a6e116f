#include "core/sizing/tier_fit.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/sizing/preference.h"

namespace jobfit {
namespace {

Obstacle lacking(const QString& what, const QString& brief, const QString& message) {
    return {what + "-mismatch", what, brief, message, Tr::tr("Choose another tier, or change what the job needs.")};
}

void addGpuMismatches(QList<Obstacle>& found, const NodeTier& tier, const Demand& demand) {
    const GpuModel& card = tier.gpus->model;
    const auto require = [&](bool wanted, bool present, const char* id, const QString& feature) {
        if (wanted && !present)
            found << lacking(id, Tr::tr("no %1").arg(feature), Tr::tr("%1 cannot run %2.").arg(tier.name, feature));
    };
    if (demand.vram && card.memory && *demand.vram > *card.memory)
        found << shortage(Resource::Vram, *demand.vram, *card.memory, tier.name);
    else if (tier.gpus->leastMemory && demand.vram > tier.gpus->leastMemory)
        found << lacking("vram", Tr::tr("cannot be singled out"),
                         Tr::tr("Slurm cannot be told to pick %1, and the job could get a card of only %2.")
                             .arg(tier.name, displayText(*tier.gpus->leastMemory)));
    require(demand.gpu.bf16, card.bf16, "bf16", Tr::tr("BF16"));
    require(demand.gpu.fp8, card.fp8, "fp8", Tr::tr("FP8"));
    require(demand.gpu.flashAttention, card.flashAttention, "flash", Tr::tr("FlashAttention"));
    require(demand.gpu.nvidia, card.vendor == GpuVendor::Nvidia, "nvidia", Tr::tr("CUDA"));
    require(true, runsCuda(*tier.gpus, demand.gpu.cuda), "cuda", Tr::tr("CUDA %1").arg(demand.gpu.cuda));
    require(demand.shape.sharded && demand.gpusPerNode > 1, !card.slice, "sharding", Tr::tr("sharded models"));
}

void addDiskMismatches(QList<Obstacle>& found, const NodeTier& tier, const Request& request, const Demand& demand) {
    if (!tier.localDisk) {
        found << lacking(idOf(Resource::Storage), Tr::tr("no local disk"),
                         Tr::tr("The job needs local disk, and %1 has none.").arg(tier.name));
    } else if (demand.needsLocalSsd && tier.localDisk->kind == DiskKind::Hdd) {
        found << lacking(idOf(Resource::Storage), Tr::tr("no local SSD"),
                         Tr::tr("The job needs a local SSD, and %1 has a spinning disk.").arg(tier.name));
    } else if (request.nodeCount() > 1) {
        found << lacking(
            idOf(Resource::Storage), Tr::tr("local disk is not shared"),
            Tr::tr("The job's files go on local disk, which its %1 nodes would not share.").arg(request.nodeCount()));
    }
}

/// Cuts a job that is too long into segments if it may be, or else holds a guess to the limit.
void relaxTime(TierFit& fit) {
    const std::optional<Duration> longest = fit.target.ceilings(fit.least).time;
    if (!longest || longest->isZero() || *fit.least.time <= *longest)
        return;
    const double excess = *fit.least.time / *longest;
    if (const std::optional<Request> cut =
            fit.demand.shape.segments ? inSegments(fit.least, fit.target) : std::nullopt) {
        fit.least = *cut;
        fit.timeExcess = excess;
    } else if (fit.demand.timeIsGuess) {
        fit.least.time = longest;
        fit.demand.busyTime = {};
        fit.timeExcess = excess;
    }
}

TierFit fitTarget(const Cluster& cluster, const Target& target, const Needs& needs, const Demand& demand) {
    TierFit fit{target, needs, demand, {}, {}, {}};
    fit.shareOfRecommended = shrinkToFit(fit.demand, target);
    fit.least = leastRequest(fit.demand, &target);
    const NodeTier& tier = target.tier;
    const auto hasGpus = [](const NodeTier& one) { return one.gpus.has_value(); };
    fit.isRightKind =
        demand.gpusPerNode > 0 ? hasGpus(tier) : !hasGpus(tier) || std::ranges::all_of(cluster.tiers, hasGpus);
    if (!fit.isRightKind) {
        fit.mismatches << (tier.gpus ? lacking("gpus", Tr::tr("for GPU jobs"),
                                               Tr::tr("%1 is for GPU jobs, and this job uses none.").arg(tier.name))
                                     : lacking("gpus", Tr::tr("no GPU"), Tr::tr("%1 has no GPU.").arg(tier.name)));
        return fit;
    }
    if (demand.gpusPerNode > 0)
        addGpuMismatches(fit.mismatches, tier, demand);
    if (fit.least.localDisk)
        addDiskMismatches(fit.mismatches, tier, fit.least, demand);
    relaxTime(fit);
    fit.excesses = obstaclesTo(fit.least, target);
    return fit;
}

/// The obstacles that no amount cures, then the largest excess of the rest, then what a fit gives up.
auto distance(const TierFit& fit) {
    int absolute = 0;
    double excess = 0;
    for (const Obstacle& obstacle : fit.obstacles()) {
        absolute += obstacle.excess ? 0 : 1;
        excess = std::max(excess, obstacle.excess.value_or(0));
    }
    return std::tuple(!fit.isRightKind, !fit.holdsButForTime(), absolute, excess, fit.needsOtherBuild, fit.timeExcess,
                      -fit.shareOfRecommended);
}

} // namespace

bool TierFit::holdsButForTime() const {
    return mismatches.isEmpty() &&
           std::ranges::all_of(excesses, [](const Obstacle& excess) { return excess.resource() == Resource::Time; });
}

bool TierFit::isNearerThan(const TierFit& other) const {
    return distance(*this) < distance(other);
}

bool runsCuda(const TierGpus& gpus, int version) {
    constexpr double oldestForCuda13 = 7.5;
    if (gpus.model.vendor != GpuVendor::Nvidia)
        return true;
    const bool cardTooOld =
        version >= newerCuda && gpus.model.computeCapability.value_or(oldestForCuda13) < oldestForCuda13;
    return !cardTooOld && version <= gpus.newestCuda.value_or(version);
}

TierFit fitTier(const Cluster& cluster, const NodeTier& tier, const Needs& needs, const Demand& demand,
                const Plan& plan) {
    std::optional<TierFit> best;
    for (const Target& target : targetsFor(cluster, tier, plan.job.partition.trimmed(), plan.job.qos.trimmed())) {
        TierFit fit = fitTarget(cluster, target, needs, demand);
        if (!best || fit.isNearerThan(*best))
            best = std::move(fit);
        if (!best->isRightKind || (best->fits() && best->timeExcess == 1 && best->shareOfRecommended == 1))
            break;
    }
    if (!best) {
        best = fitTarget(cluster, targetsFor(cluster, tier, {}, {}).first(), needs, demand);
        best->mismatches.prepend(
            {"partition-mismatch", "partition", Tr::tr("another partition"),
             Tr::tr("%1 cannot be reached with the partition and QOS that you named.").arg(tier.name),
             Tr::tr("Clear them, and jobfit picks the right ones.")});
    }
    best->needsOtherBuild = (demand.gpusPerNode > 0 && needsAmdBuild(tier, plan)) || needsArmBuild(tier, plan);
    return *best;
}

} // namespace jobfit
