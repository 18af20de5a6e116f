#pragma once

#include "core/base/quantity.h"

#include <QString>

#include <array>

// What a GPU's memory is made of. docs/gpu-memory.md gives the reasoning behind the constants here and in its users.

namespace jobfit {

/// The last two are not tensors: nvidia-smi shows them, and PyTorch's own count does not.
enum class MemoryPart { Weights, Gradients, Optimizer, Activations, Logits, Cache, Context, Slack };
constexpr auto idsOf(MemoryPart) {
    return std::array{"weights", "gradients", "optimizer", "activations", "logits", "cache", "context", "slack"};
}
inline constexpr std::array allMemoryParts{MemoryPart::Weights,     MemoryPart::Gradients, MemoryPart::Optimizer,
                                           MemoryPart::Activations, MemoryPart::Logits,    MemoryPart::Cache,
                                           MemoryPart::Context,     MemoryPart::Slack};

QString memoryPartTitle(MemoryPart part);

/// One GPU's memory at one moment.
class GpuMemory {
public:
    [[nodiscard]] Bytes operator[](MemoryPart part) const { return amountOf<Bytes>(bytes(part)); }
    [[nodiscard]] double bytes(MemoryPart part) const { return m_bytes.at(static_cast<std::size_t>(part)); }
    /// A copy with more of one part.
    [[nodiscard]] GpuMemory plus(MemoryPart part, double extraBytes) const;

    [[nodiscard]] Bytes tensors() const;
    [[nodiscard]] Bytes onDevice() const;

    /// With the CUDA context, the buffers for talking to other GPUs, and `slackShare` of what exceeds `resident`
    /// left over in the allocator's cache.
    [[nodiscard]] GpuMemory withOverhead(const GpuMemory& resident, double slackShare, bool talksToOtherGpus) const;

    bool operator==(const GpuMemory&) const = default;

private:
    std::array<double, allMemoryParts.size()> m_bytes{};
};

/// The peak is the largest of a step's phases, not their sum.
GpuMemory largestOf(std::initializer_list<GpuMemory> phases);

/// Bytes for each trained parameter.
struct TrainingCost {
    double weight = 0;
    double gradient = 0;
    double state = 0;
    /// The optimizer's temporary copy during its step.
    double temporary = 0;
    /// Mixed precision's 16-bit copy during the forward pass.
    double cast = 0;
    /// The size of activations, where 16 bits is 1.
    double activationScale = 1;
};

/// For the values of the settings `precision` and `optimizer`.
TrainingCost trainingCost(const QString& precision, const QString& optimizer);

} // namespace jobfit
