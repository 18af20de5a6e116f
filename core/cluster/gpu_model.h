#pragma once

#include "core/base/error.h"
#include "core/base/quantity.h"

#include <QStringList>

#include <array>
#include <optional>

namespace jobfit {

enum class GpuVendor { Nvidia, Amd };
constexpr auto idsOf(GpuVendor) {
    return std::array{"nvidia", "amd"};
}

/// A kind of card. The rules that choose a GPU read these properties, never a name.
struct GpuModel {
    QString id;
    /// Its common name and the size it is sold as, such as `V100 16GB`.
    QString name;
    /// What sites call it in a GPU type or a feature, in lower case and without marks or a size: `v100`.
    QStringList names;
    GpuVendor vendor = GpuVendor::Nvidia;
    /// What the card reports, which can be less than its label.
    std::optional<Bytes> memory;
    std::optional<double> computeCapability;
    std::optional<double> bandwidthGbPerSecond;
    std::optional<double> fp16Tflops;
    bool tensorCores = true;
    bool bf16 = false;
    bool fp8 = false;
    bool flashAttention = false;
    /// A low-power card made for inference.
    bool efficient = false;
    bool unifiedMemory = false;
    /// A MIG slice: a job cannot spread one model over several.
    bool slice = false;
    /// It is not in the catalogue, so what it can run is unchecked.
    bool isUnknown = false;

    bool operator==(const GpuModel&) const = default;
};

/// The built-in catalogue.
const QList<GpuModel>& gpuCatalogue();

} // namespace jobfit
