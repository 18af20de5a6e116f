#pragma once

#include "core/evidence/scaling.h"
#include "core/workload/estimate.h"

namespace jobfit {

template <class Amount>
struct Need {
    Figure<Amount> peak;
    /// What was really added: more after a failed run, none where the program could not use it.
    Percent headroom;
    /// The least that may be added.
    Percent leastHeadroom;
    /// Unknown if the peak is.
    std::optional<Amount> value;

    /// Of a peak from evidence: where it was read, and the doubts on that source.
    QString origin;
    Doubts doubts;
    /// Of a peak from a trial: as in ScaledFigures.
    bool isScaled = false;
    std::optional<double> factor;
    std::optional<Trend> trend;
};

struct Needs : PerResource<Need> {
    /// The program cannot use more cores than it needs, so they are not rounded up.
    bool coresAreFixed = false;
    /// What the storage peak is made of, if it is the sum of items.
    std::optional<StorageItems> storageItems;
};

/// Each peak is the typed one, else the largest in the evidence, else the recipe's. Its need adds the headroom.
/// A recipe's time is that on `card`, if there is one.
Needs needsOf(const Plan& plan, const Estimate& estimate, const GpuModel* card = nullptr);

} // namespace jobfit
