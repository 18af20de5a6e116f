#include "core/base/toml_writer.h"
#include "core/cluster/profile.h"

namespace jobfit {
namespace {

void flag(TomlWriter& out, const char* key, bool isSet) {
    if (isSet)
        out.field(key, true);
}

void counts(TomlWriter& out, const char* key, const QMap<QString, int>& values) {
    QMap<QString, QString> texts;
    for (auto value = values.begin(); value != values.end(); ++value)
        texts[value.key()] = QString::number(value.value());
    out.field(key, texts);
}

void writeLimits(TomlWriter& owner, const Limits& limits) {
    owner.table("limits", [&](TomlWriter& out) {
        forEachLimit(
            [&]<class Value>(const char* key, const std::optional<Value>& limit) {
                if constexpr (std::is_same_v<Value, Duration>) {
                    if (limit && isInHours(key))
                        return out.field(key, *limit / hour);
                }
                out.field(key, limit);
            },
            limits);
        counts(out, "gpus_of_type", limits.gpusOfType);
    });
}

void writeCard(TomlWriter& out, const GpuModel& card) {
    out.field("id", card.id);
    out.field("name", card.name);
    out.field("names", card.names);
    out.field("vendor", card.vendor);
    out.field("memory", card.memory);
    out.field("compute_capability", card.computeCapability);
    out.field("bandwidth", card.bandwidthGbPerSecond);
    out.field("fp16_tflops", card.fp16Tflops);
    out.field("tensor_cores", card.tensorCores);
    flag(out, "bf16", card.bf16);
    flag(out, "fp8", card.fp8);
    flag(out, "flash_attention", card.flashAttention);
    flag(out, "efficient", card.efficient);
    flag(out, "unified_memory", card.unifiedMemory);
    flag(out, "slice", card.slice);
    flag(out, "unknown", card.isUnknown);
}

void writeDisk(TomlWriter& out, const LocalDisk& disk) {
    out.field("size", disk.size);
    if (disk.kind != DiskKind::Unknown)
        out.field("kind", disk.kind);
    out.field("path", disk.path);
    out.field("variable", disk.variable);
    flag(out, "tmp_option", disk.tmpOption);
    out.field("gres", disk.gres);
    out.field("constraint", disk.constraint);
}

void writeTier(TomlWriter& out, const NodeTier& tier) {
    out.field("name", tier.name);
    out.field("nodes", tier.nodes);
    out.field("cores", tier.cores);
    out.field("ram", tier.ram);
    if (tier.threadsPerCore > 1)
        out.field("threads_per_core", tier.threadsPerCore);
    if (tier.architecture != Architecture::X86)
        out.field("architecture", tier.architecture);
    out.field("partitions", tier.partitions);
    out.field("constraint", tier.constraint);
    out.field("features", tier.features);
    if (tier.rank != 0)
        out.field("rank", tier.rank);
    out.field("note", tier.note);
    out.field("assumed", tier.assumed);
    if (tier.gpus) {
        out.table("gpu", [&](TomlWriter& gpu) {
            gpu.field("model", tier.gpus->model.id);
            gpu.field("per_node", tier.gpus->perNode);
            gpu.field("type", tier.gpus->type);
            gpu.field("newest_cuda", tier.gpus->newestCuda);
            flag(gpu, "ask_memory", tier.gpus->asksMemory);
            gpu.field("stated_memory", tier.gpus->statedMemory);
            gpu.field("least_memory", tier.gpus->leastMemory);
        });
    }
    if (tier.localDisk)
        out.table("local_disk", [&](TomlWriter& disk) { writeDisk(disk, *tier.localDisk); });
    counts(out, "nodes_in", tier.nodesIn);
    writeLimits(out, tier.limits);
}

void writePartition(TomlWriter& out, const Partition& partition) {
    out.field("name", partition.name);
    out.field("id", partition.id == partition.name ? QString() : partition.id);
    out.field("qos", partition.qos);
    out.field("accounts", partition.accounts);
    flag(out, "automatic", partition.automatic);
    flag(out, "on_request", partition.onRequest);
    flag(out, "preemptible", partition.preemptible);
    flag(out, "whole_nodes", partition.wholeNodes);
    flag(out, "omit_memory", partition.omitMemory);
    flag(out, "omit_cores", partition.omitCores);
    out.field("charge_factor", partition.chargeFactor);
    writeLimits(out, partition.limits);
}

void writeQos(TomlWriter& out, const Qos& qos) {
    out.field("name", qos.name);
    out.field("note", qos.note);
    flag(out, "lifts_limits", qos.liftsLimits);
    flag(out, "boosts_gpu_jobs", qos.boostsGpuJobs);
    writeLimits(out, qos.limits);
}

void writePlace(TomlWriter& out, const StoragePlace& place) {
    out.field("id", place.id);
    out.field("title", place.title);
    out.field("path", place.path);
    out.field("quota", place.quota);
    flag(out, "on_request", place.onRequest);
    out.field("constraint", place.constraint);
    out.field("note", place.note);
}

void writeAccountRule(TomlWriter& owner, const char* key, const AccountRule& rule) {
    owner.table(key, [&](TomlWriter& out) {
        out.field("required", rule.required);
        out.field("form", rule.form);
    });
}

} // namespace

QString writeProfile(Cluster cluster) {
    TomlWriter out;
    out.field("profile_format", profileFormat);
    out.field("title", cluster.title);
    out.field("summary", cluster.summary);
    out.field("slurm_name", cluster.slurmName);
    out.field("checked", cluster.checked.toString(Qt::ISODate));
    out.field("sources", cluster.sources);
    out.field("notes", cluster.notes);
    out.field("changes", cluster.changes);
    out.field("modules", cluster.modules);
    out.field("login", cluster.login);
    flag(out, "complete", cluster.isComplete);
    out.field("gpu_option", cluster.gpuOption);
    flag(out, "enforces_summed_ram", cluster.enforcesSummedRam);
    out.field("accounts", cluster.accounts);
    out.field("default_account", cluster.defaultAccount);
    out.field("default_partition", cluster.defaultPartition);
    out.field("other_partitions", cluster.otherPartitions);
    if (cluster.cpuAccount != AccountRule())
        writeAccountRule(out, "account", cluster.cpuAccount);
    if (cluster.gpuAccount != cluster.cpuAccount)
        writeAccountRule(out, "gpu_account", cluster.gpuAccount);
    writeLimits(out, cluster.limits);
    out.tables("partition", cluster.partitions, writePartition);
    out.tables("qos", cluster.qos, writeQos);
    out.tables("storage", cluster.storage, writePlace);
    QList<GpuModel> ownCards;
    for (const NodeTier& tier : std::as_const(cluster.tiers)) {
        if (tier.gpus && !gpuCatalogue().contains(tier.gpus->model) && !ownCards.contains(tier.gpus->model))
            ownCards << tier.gpus->model;
    }
    out.tables("gpu", ownCards, writeCard);
    out.tables("tier", cluster.tiers, writeTier);
    return out.text();
}

QString profileToShare(Cluster cluster) {
    if (cluster.defaultAccount.isEmpty())
        return cluster.profileText;
    for (Partition& way : cluster.partitions)
        way.accounts.clear();
    cluster.accounts.clear();
    cluster.defaultAccount.clear();
    cluster.changes.clear();
    // Others may have partitions and QOS that this user lacks.
    cluster.isComplete = false;
    cluster.summary.clear();
    return writeProfile(cluster);
}

} // namespace jobfit
