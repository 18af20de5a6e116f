#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

/// The six answers that size a job, as Markdown. It needs no cluster.
QString writeWorksheet(const Plan& plan, const Sizing& sizing, const Cluster* cluster);

/// The heading of the chart that follows it, and the tiers in that chart. Both are empty without a cluster.
QString chartTitle(const Sizing& sizing);
QList<qsizetype> chartedTiers(const Sizing& sizing);
/// That chart, drawn in characters, so that the Markdown stands alone in a mail or a ticket.
QString writeChart(const Plan& plan, const Sizing& sizing);

} // namespace jobfit
