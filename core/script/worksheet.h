#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

/// The six answers that size a job, as Markdown. It needs no cluster.
QString writeWorksheet(const Plan& plan, const Sizing& sizing, const Cluster* cluster);

} // namespace jobfit
