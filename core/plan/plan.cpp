#include "core/plan/plan.h"

namespace jobfit {

std::optional<Bytes> StorageItems::total() const {
    if (!inputs && !caches && !temporary && !outputs && !checkpoint)
        return std::nullopt;
    return inputs.value_or(Bytes()) + caches.value_or(Bytes()) + temporary.value_or(Bytes()) + lasting();
}

Bytes StorageItems::lasting() const {
    return outputs.value_or(Bytes()) + checkpoint.value_or(Bytes()) * checkpointsKept;
}

} // namespace jobfit
