#include "core/workload/gpu_memory.h"

#include "core/base/translation.h"

#include <algorithm>

namespace jobfit {
namespace {

constexpr Bytes cudaContext = mebibyte * 800;
constexpr Bytes communicationBuffers = mebibyte * 2400;

} // namespace

QString memoryPartTitle(MemoryPart part) {
    const std::array titles{Tr::tr("Weights"), Tr::tr("Gradients"), Tr::tr("Optimizer"), Tr::tr("Activations"),
                            Tr::tr("Logits"),  Tr::tr("KV cache"),  Tr::tr("Context"),   Tr::tr("Slack")};
    return titles.at(static_cast<std::size_t>(part));
}

GpuMemory GpuMemory::plus(MemoryPart part, double extraBytes) const {
    GpuMemory sum = *this;
    sum.m_bytes.at(static_cast<std::size_t>(part)) += extraBytes;
    return sum;
}

Bytes GpuMemory::tensors() const {
    return onDevice() - (*this)[MemoryPart::Context] - (*this)[MemoryPart::Slack];
}

Bytes GpuMemory::onDevice() const {
    Bytes total;
    for (const MemoryPart part : allMemoryParts)
        total = total + (*this)[part];
    return total;
}

GpuMemory GpuMemory::withOverhead(const GpuMemory& resident, double slackShare, bool talksToOtherGpus) const {
    const Bytes context = cudaContext + (talksToOtherGpus ? communicationBuffers : Bytes());
    return plus(MemoryPart::Context, context / Bytes(1))
        .plus(MemoryPart::Slack, slackShare * ((tensors() - resident.tensors()) / Bytes(1)));
}

GpuMemory largestOf(std::initializer_list<GpuMemory> phases) {
    return std::max(phases,
                    [](const GpuMemory& one, const GpuMemory& other) { return one.tensors() < other.tensors(); });
}

TrainingCost trainingCost(const QString& precision, const QString& optimizer) {
    TrainingCost cost;
    cost.weight = cost.gradient = precision == "fp32" || precision == "mixed" ? 4 : 2;
    cost.cast = precision == "mixed" ? 2 : 0;
    // Mixed precision keeps norms and the residual stream in 32 bits.
    cost.activationScale = precision == "fp32" ? 2 : precision == "mixed" ? 1.2 : 1;
    if (optimizer == "adamw8bit") {
        cost.state = 2;
    } else if (optimizer == "sgd") {
        cost.state = cost.weight;
    } else {
        cost.state = 2 * cost.weight;
        cost.temporary = cost.weight;
    }
    return cost;
}

} // namespace jobfit
