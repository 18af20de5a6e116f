#pragma once

#include "core/workload/recipe.h"

namespace jobfit {

enum class GpuUse { Compute, Training, Light, Inference, Trial };
constexpr auto idsOf(GpuUse) {
    return std::array{"compute", "training", "light", "inference", "trial"};
}

/// What the work asks of a GPU, apart from memory.
struct GpuWants {
    /// The work uses a GPU, even if its memory is unknown.
    bool expected = false;
    GpuUse use = GpuUse::Compute;
    bool bf16 = false;
    bool fp8 = false;
    bool flashAttention = false;
    /// The major CUDA version that the software is built for.
    int cuda = 12;
    /// That version is the recipe's default, which the user has not confirmed.
    bool cudaAssumed = true;
};

/// What a recipe makes of its settings.
struct Estimate {
    Figures figures;
    GpuWants gpu;
};

inline constexpr QLatin1String cudaSetting("cuda");

Estimate estimate(const Recipe& recipe, const Settings& settings);

} // namespace jobfit
