#pragma once

#include "core/plan/plan.h"

namespace jobfit {

/// Reads a plan saved by this or any earlier version. `file` names it in errors.
Result<Plan> parsePlan(const QString& text, const QString& file);

/// The TOML from which `parsePlan` gives an equal plan.
QString planText(Plan plan);

} // namespace jobfit
