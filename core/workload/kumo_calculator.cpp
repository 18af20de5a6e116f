#include "core/base/quantity_parser.h"
#include "core/base/translation.h"
#include "core/workload/calculators.h"

#include <cmath>

namespace jobfit {
namespace {

constexpr Bytes largeSource = gibibyte * 200;
constexpr int fewestCores = 8;
constexpr Bytes ramPerCore = gibibyte * 4;

template <class Amount>
Figure<Amount> recommended(Amount amount, Resource resource) {
    return {amount, Source::Recipe, usualScope(resource), FigureKind::Need};
}

} // namespace

void calculateKumo(const Answers& answers, Estimate& result) {
    const Bytes source = parseSize(answers.text["source_size"]).value_or(Bytes());
    const qint64 usualCores = source < largeSource ? 32 : 64;
    const double given = answers["typed_cores"] > 0 ? std::ceil(answers["typed_cores"]) : answers["vcpus"];
    const qint64 cores = given > 0 ? std::max<qint64>(qRound64(given), fewestCores) : usualCores;
    const qint64 columnGroups = qRound64(std::ceil(answers["categorical_columns"] / 10));
    const Bytes leastRam = std::max(gibibyte * (12 + columnGroups), Bytes(source.covering(Bytes(10))));
    const int scratchFactor = answers.is("many_edges", "true") ? 8 : 4;

    result.figures.cores = recommended(core * cores, Resource::Cpu);
    result.figures.ram = recommended(std::max({ramPerCore * cores, source * 3 / 2, leastRam}), Resource::Ram);
    result.figures.storage.kind = FigureKind::Need;
    result.storage.temporary = source * scratchFactor;
    result.minimum = {core * fewestCores, {}, leastRam, source * 4, {}};
    result.values["minimum_ram_bytes"] = leastRam.count();
    result.needsLocalSsd = true;
    result.gpu.nvidia = true;

    result.reasons[Resource::Cpu] =
        Tr::tr("32 below 200 GB of Parquet, else 64 or more, to encode it in about 30 minutes.");
    result.reasons[Resource::Vram] =
        Tr::tr("An NVIDIA GPU is needed, but the size of the data says nothing of its memory.");
    result.reasons[Resource::Ram] = Tr::tr("4 GB a vCPU or 1.5 times the Parquet, whichever is more.");
    result.reasons[Resource::Storage] =
        Tr::tr("%1 times the Parquet, on an SSD in the node, NVMe by preference. Kept snapshots and runs need more.")
            .arg(scratchFactor);
    result.reasons[Resource::Time] = Tr::tr("Time preparation, training and prediction separately, in a trial.");
    result.costOfLess =
        Tr::tr("It still completes. Encoding takes longer with fewer vCPUs; under 4 GB a vCPU some cores sit "
               "idle; and with little RAM, training reads the graph from disk again and again.");
    if (source.isZero()) {
        result.diagnostics.append({Severity::Error, "no-source", Field::Workload,
                                   Tr::tr("Kumo is sized from its source files, and they are given as empty."),
                                   Tr::tr("Export a sample as Parquet, and measure it.")});
    }
    if (answers["vcpus"] > 0 && answers["vcpus"] < fewestCores) {
        result.diagnostics.append(
            {Severity::Warning, "few-vcpus", Field::Workload,
             Tr::tr("Kumo needs at least %1 vCPUs, so that is what is asked for.").arg(fewestCores)});
    }
    result.diagnostics.append(
        {Severity::Note, "kumo-guide", Field::Workload,
         Tr::tr("The same figures size a Linux machine, or a Snowflake or Databricks notebook's compute "
                "(not its SQL warehouse). Network storage and cloud block volumes do not count as "
                "scratch, and disk speed limits a large graph's build."),
         Tr::tr("If the GPU runs out of memory, look at its other users, the batch size and the sampled "
                "neighbourhoods before a larger card.")});
}

} // namespace jobfit
