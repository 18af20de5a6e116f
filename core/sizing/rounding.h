#pragma once

#include "core/base/quantity.h"

#include <optional>

// From a need up to a practical request. Steps grow with the value, so that most requests are 70-90% used.
// Each function stops at `edge` if the need itself is within it.

namespace jobfit {

Cores practicalCores(Cores need, std::optional<Cores> edge = {});
Bytes practicalRam(Bytes need, std::optional<Bytes> edge = {});
Bytes practicalStorage(Bytes need, std::optional<Bytes> edge = {});
Duration practicalTime(Duration need, std::optional<Duration> edge = {});

} // namespace jobfit
