#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

/// A request is well sized when the peak uses this much of it.
inline constexpr Percent leastGoodUse{70};
inline constexpr Percent mostGoodUse{90};

/// What is missing from, or doubtful in, the peaks and their headroom. It holds on any cluster.
Diagnostics peakAdvice(const Sizing& sizing, const Plan& plan);

} // namespace jobfit
