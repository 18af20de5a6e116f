#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

/// Why runs failed, the doubts on the figures that are in use, and how far they were stretched to the full run.
Diagnostics evidenceAdvice(const Sizing& sizing, const Plan& plan);

} // namespace jobfit
