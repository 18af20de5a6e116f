#pragma once

#include "core/base/error.h"

namespace jobfit {

/// The lines of an array's list that are not blank, which is how its script counts them.
Result<int> countInputs(const QString& path);

} // namespace jobfit
