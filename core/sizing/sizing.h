#pragma once

#include "core/sizing/tier_fit.h"

namespace jobfit {

/// Everything that follows from a plan.
struct Sizing {
    Estimate estimate;
    Needs needs;
    Demand demand;
    Request request;
    /// Every tier of the cluster, in the order of preference.
    QList<TierFit> tiers;
    /// Into `tiers`: the first that fits, and the one the request is for, which is the nearest if none fits.
    std::optional<qsizetype> recommended;
    std::optional<qsizetype> chosen;
    /// The recommended tier, or else the one that misses by least.
    qsizetype nearest = 0;
    /// The most severe first.
    Diagnostics diagnostics;

    [[nodiscard]] const TierFit* chosenFit() const { return chosen ? &tiers.at(*chosen) : nullptr; }
    /// There is a cluster to write a script for, and no error.
    [[nodiscard]] bool isReady() const { return chosen && !hasError(diagnostics); }
};

/// Sizes a plan with its recipe, on a cluster or, given none, for the worksheet alone. A pure function.
/// `asked` is what the plan's opened script asks for.
Sizing size(const Plan& given, const Recipe& recipe, const Cluster* cluster, const Amounts& asked = {});

} // namespace jobfit
