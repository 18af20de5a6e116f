#pragma once

#include "core/cluster/gpu_model.h"

namespace jobfit {

enum class GpuUse { Compute, Training, Light, Inference, Trial };
constexpr auto idsOf(GpuUse) {
    return std::array{"compute", "training", "light", "inference", "trial"};
}

/// The two major versions of CUDA that software is built for today.
inline constexpr int olderCuda = 12;
inline constexpr int newerCuda = 13;

/// What the work asks of a GPU, apart from memory.
struct GpuWants {
    /// The work uses a GPU, even if its memory is unknown.
    bool expected = false;
    GpuUse use = GpuUse::Compute;
    bool bf16 = false;
    bool fp8 = false;
    bool flashAttention = false;
    bool nvidia = false;
    /// The major CUDA version that the software is built for.
    int cuda = olderCuda;
    /// That version is the recipe's default, which the user has not confirmed.
    bool cudaAssumed = true;
};

/// Work whose time depends on the card, as what each GPU must get through at its full rated speed.
struct GpuWork {
    double teraflop = 0;
    double gigabytesMoved = 0;
    /// What the CPU's side takes, however fast the card.
    Duration least;
    Duration startUp;

    /// Work that takes `time` on a V100, half in arithmetic and half in memory traffic.
    static GpuWork taking(Duration time);

    /// With no card, or one of unknown speed, on a V100.
    [[nodiscard]] Duration timeOn(const GpuModel* card) const;
};

inline constexpr QLatin1String cudaSetting("cuda");

} // namespace jobfit
