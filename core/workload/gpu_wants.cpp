#include "core/workload/gpu_wants.h"

namespace jobfit {
namespace {

// The card that the sizing guides state their times for.
constexpr double referenceTflops = 112;
constexpr double referenceBandwidth = 900;

} // namespace

GpuWork GpuWork::taking(Duration time) {
    const double half = time / second / 2;
    return {half * referenceTflops, half * referenceBandwidth, {}, {}};
}

Duration GpuWork::timeOn(const GpuModel* card) const {
    const double tflops = card != nullptr ? card->fp16Tflops.value_or(referenceTflops) : referenceTflops;
    const double bandwidth =
        card != nullptr ? card->bandwidthGbPerSecond.value_or(referenceBandwidth) : referenceBandwidth;
    const auto busy = secondsOf(teraflop / tflops + gigabytesMoved / bandwidth);
    return (startUp + std::max(busy, least)).roundedUp(minute);
}

} // namespace jobfit
