#include "core/cluster/slurm_cluster.h"
#include "core/sizing/sizing.h"

#include <cstdint>

using namespace jobfit;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t length) {
    const QString text = QString::fromUtf8(QByteArrayView(data, static_cast<qsizetype>(length)));
    const Result<Cluster> cluster = parseCluster(text, "fuzz");
    Plan plan;
    plan.typed = {core * 4, gibibyte * static_cast<qint64>(length % 2), gibibyte, {}, hour};
    if (cluster)
        size(plan, defaultRecipe(), &*cluster);
    return 0;
}
