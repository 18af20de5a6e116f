#include "core/sizing/preference.h"

#include <tuple>

namespace jobfit {
namespace {

constexpr Bytes smallCardMemory = gibibyte * 16;
constexpr double trainingTflops = 250;

/// Whether this is the kind of card the work calls for. The others follow those that are.
bool suits(const GpuModel& card, const Demand& demand) {
    const Bytes vram = demand.vram.value_or(Bytes());
    switch (demand.gpu.use) {
    case GpuUse::Training:
        if (vram > smallCardMemory || demand.gpu.bf16)
            return card.bf16 && card.fp16Tflops >= trainingTflops;
        return true;
    case GpuUse::Light:
    case GpuUse::Inference: return card.efficient;
    default: return true;
    }
}

auto gpuOrder(const NodeTier& tier, const Demand& demand) {
    const GpuModel& card = tier.gpus->model;
    const bool isTrial = demand.gpu.use == GpuUse::Trial;
    const bool tooOldForLargeModel = demand.vram > largeModelMemory && !card.bf16;
    const bool slicesCannotCooperate = card.slice && demand.gpusPerNode > 1;
    const qint64 plenty = qint64{tier.nodes} * tier.gpus->perNode;
    return std::tuple(slicesCannotCooperate, tooOldForLargeModel, !suits(card, demand), sizeClass(tier.gpus->memory()),
                      !card.tensorCores && !isTrial, tier.rank, -plenty, card.memory);
}

} // namespace

qsizetype sizeClass(std::optional<Bytes> memory) {
    constexpr std::array classes{smallCardMemory, gibibyte * 32, gibibyte * 48, gibibyte * 96, pebibyte};
    const auto* found = memory ? std::ranges::lower_bound(classes, *memory) : classes.end();
    return found - classes.begin();
}

bool needsAmdBuild(const NodeTier& tier, const Plan& plan) {
    return tier.gpus && tier.gpus->model.vendor == GpuVendor::Amd && !plan.allowAmd;
}

bool needsArmBuild(const NodeTier& tier, const Plan& plan) {
    return tier.architecture == Architecture::Arm && !plan.allowArm;
}

QList<const NodeTier*> tiersByPreference(const Cluster& cluster, const Demand& demand, const Plan& plan) {
    QList<const NodeTier*> tiers;
    for (const NodeTier& tier : cluster.tiers)
        tiers << &tier;
    const auto standing = [&](const NodeTier& tier) {
        const bool isWrongKind = tier.gpus.has_value() != (demand.gpusPerNode > 0);
        return std::tuple(isWrongKind, needsAmdBuild(tier, plan) || needsArmBuild(tier, plan));
    };
    std::ranges::stable_sort(tiers, [&](const NodeTier* one, const NodeTier* other) {
        if (standing(*one) != standing(*other))
            return standing(*one) < standing(*other);
        if (demand.gpusPerNode > 0 && one->gpus && other->gpus) {
            if (const auto order = gpuOrder(*one, demand) <=> gpuOrder(*other, demand); std::is_neq(order))
                return std::is_lt(order);
        }
        return std::tie(one->rank, one->cores, one->ram) < std::tie(other->rank, other->cores, other->ram);
    });
    return tiers;
}

} // namespace jobfit
