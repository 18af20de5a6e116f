#include "core/cluster/limits.h"

#include <algorithm>

namespace jobfit {

Limits Limits::tightenedBy(const Limits& other) const {
    Limits both = *this;
    forEachLimit(
        [](const char* key, auto& mine, const auto& theirs) {
            if (theirs)
                mine = isMinimum(key) ? std::max(mine, theirs) : lowerOf(mine, theirs);
        },
        both, other);
    for (auto type = other.gpusOfType.begin(); type != other.gpusOfType.end(); ++type)
        both.gpusOfType[type.key()] = std::min(type.value(), gpusOfType.value(type.key(), type.value()));
    return both;
}

Limits Limits::replacedBy(const Limits& other) const {
    Limits later = *this;
    forEachLimit([](const char*, auto& mine, const auto& theirs) { mine = theirs ? theirs : mine; }, later, other);
    later.gpusOfType.insert(other.gpusOfType);
    return later;
}

} // namespace jobfit
