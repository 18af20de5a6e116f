#include "core/cluster/gpu_model.h"

#include "core/base/toml_reader.h"
#include "core/base/translation.h"

namespace jobfit {

QList<GpuModel> readGpuModels(TomlReader& file) {
    QList<GpuModel> models;
    file.tables("gpu", models, [](TomlReader& in, GpuModel& model) {
        in.required("id", model.id);
        in.required("name", model.name);
        in.field("names", model.names);
        in.field("unknown", model.isUnknown);
        in.field("vendor", model.vendor);
        in.field("memory", model.memory);
        in.field("compute_capability", model.computeCapability);
        in.field("bandwidth", model.bandwidthGbPerSecond);
        in.field("fp16_tflops", model.fp16Tflops);
        in.field("tensor_cores", model.tensorCores);
        in.field("bf16", model.bf16);
        in.field("fp8", model.fp8);
        in.field("flash_attention", model.flashAttention);
        in.field("efficient", model.efficient);
        in.field("unified_memory", model.unifiedMemory);
        in.field("slice", model.slice);
        if (model.memory == Bytes())
            in.fail("memory", Tr::tr("Must be more than zero. Leave the key out if it is unknown."));
    });
    return models;
}

const QList<GpuModel>& gpuCatalogue() {
    static const QList<GpuModel> catalogue = [] {
        TomlReader file = TomlReader::open(":/jobfit/gpus.toml").value();
        return readGpuModels(file);
    }();
    return catalogue;
}

} // namespace jobfit
