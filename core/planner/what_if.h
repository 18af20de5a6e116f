#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

inline constexpr QLatin1String whatIfCode("what-if");

/// Whether it offers a way to a smaller card, which belongs beside both the estimate and the chart.
inline bool isWhatIf(const Diagnostic& diagnostic) {
    return diagnostic.code == whatIfCode || diagnostic.code == "older-cuda";
}

/// The recipe's changes that reach a smaller card, or any card if none holds the job, as one diagnostic's fixes.
std::optional<Diagnostic> whatIfs(const Plan& plan, const Recipe& recipe, const Cluster& cluster, const Sizing& sizing);

} // namespace jobfit
