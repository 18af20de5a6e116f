#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

/// The shell below the directives, as sections. Each appears only if the plan needs it. The sizing must be ready.
QList<QStringList> scriptBody(const Plan& plan, const Sizing& sizing);

} // namespace jobfit
