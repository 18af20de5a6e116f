#include "core/cluster/gpu_model.h"

#include "core/cluster/profile_fields.h"

namespace jobfit {

const QList<GpuModel>& gpuCatalogue() {
    static const QList<GpuModel> catalogue = [] {
        QList<GpuModel> all;
        TomlReader file = TomlReader::open(":/jobfit/gpus.toml").value();
        profile::cards(file, all);
        return all;
    }();
    return catalogue;
}

} // namespace jobfit
