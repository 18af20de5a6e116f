#include "core/workload/estimate.h"

namespace jobfit {

Estimate estimate(const Recipe& recipe, const Settings& settings) {
    const Settings all = recipe.completed(settings);
    const QStringList needs = all.value("needs").split(',', Qt::SkipEmptyParts);
    GpuWants gpu;
    gpu.use = enumFromId<GpuUse>(all.value("gpu_use")).value_or(GpuUse::Compute);
    gpu.expected = gpu.use != GpuUse::Compute || !needs.isEmpty();
    gpu.bf16 = needs.contains("bf16");
    gpu.fp8 = needs.contains("fp8");
    gpu.flashAttention = needs.contains("flash");
    gpu.cuda = all.value(cudaSetting, QString::number(gpu.cuda)).toInt();
    gpu.cudaAssumed = !settings.contains(cudaSetting);
    return {{}, gpu};
}

} // namespace jobfit
