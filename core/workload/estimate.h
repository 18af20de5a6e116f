#pragma once

#include "core/plan/diagnostic.h"
#include "core/workload/gpu_memory.h"
#include "core/workload/recipe.h"

namespace jobfit {

/// What a recipe makes of its settings.
struct Estimate {
    /// Storage is left to `storage`. Time is on a V100 if `gpuWork` is set.
    Figures figures;
    StorageItems storage;
    /// Why each figure is what it is.
    ByResource<QString> reasons;
    /// The least with which the work still completes, where that is less than `figures`.
    Amounts minimum;
    /// What an opened script asks for, which stands in where nothing else is known.
    Amounts asked;
    /// What it costs to go below `figures`.
    QString costOfLess;

    /// The plan's shape, with what the recipe knows filled in.
    JobShape shape;
    /// The plan's full run, likewise.
    RunSize fullRun;
    /// A calculator's GPU memory for the batch of the full run and of each trial.
    QMap<int, Bytes> vramAtBatch;
    GpuWants gpu;
    std::optional<GpuWork> gpuWork;
    std::optional<GpuMemory> gpuMemory;
    /// The storage must be an SSD in the node.
    bool needsLocalSsd = false;

    /// For programs: `parameters`, `tensor_bytes` and the like.
    QMap<QString, qint64> values;
    Diagnostics diagnostics;

    /// The same, with the time it takes on this card.
    [[nodiscard]] Figures figuresOn(const GpuModel* card) const;
};

Estimate estimate(const Recipe& recipe, const Plan& plan);

} // namespace jobfit
