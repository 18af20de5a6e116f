#pragma once

#include "core/sizing/demand.h"

namespace jobfit {

/// Above this much GPU memory, a job belongs on the large-memory cards.
inline constexpr Bytes largeModelMemory = gibibyte * 40;

/// Cards in one class are equally adequate. A card of unknown size comes after them all.
qsizetype sizeClass(std::optional<Bytes> memory);

/// Whether the tier needs a build of the user's software that the plan does not say they have.
bool needsAmdBuild(const NodeTier& tier, const Plan& plan);
bool needsArmBuild(const NodeTier& tier, const Plan& plan);

/// The cluster's tiers, the most suitable first, whether they fit or not. docs/method.md gives the order.
QList<const NodeTier*> tiersByPreference(const Cluster& cluster, const Demand& demand, const Plan& plan);

} // namespace jobfit
