#include "core/cluster/profile.h"

#include "core/base/lookup.h"
#include "core/base/text_file.h"
#include "core/cluster/profile_fields.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace jobfit {
namespace {

using namespace profile;

constexpr const char* formatKey = "profile_format";

// Each `describe` names its keys once, for reading and writing alike. A table's own keys come before its sub-tables.

template <class File, class Item>
void requireUnique(File& file, const char* key, const QList<Item>& earlier, QString Item::* member,
                   const QString& name) {
    if (name.isEmpty())
        file.fail(key, Tr::tr("This key is required."));
    else if (isRead<File> && findBy(earlier, member, name, Qt::CaseInsensitive) != nullptr)
        file.fail(key, Tr::tr("“%1” is defined twice.").arg(name));
}

template <class File>
void describe(File& file, LocalDisk& disk) {
    aboveZero(file, "size", disk.size);
    file.fieldUnless(DiskKind::Unknown, "kind", disk.kind);
    file.field("path", disk.path);
    file.field("variable", disk.variable);
    flag(file, "tmp_option", disk.tmpOption);
    word(file, "gres", disk.gres);
    word(file, "constraint", disk.constraint);
}

void describeDisk(TomlWriter& owner, std::optional<LocalDisk>& disk) {
    if (disk)
        owner.table("local_disk", [&](TomlWriter& file) { describe(file, *disk); });
}

/// What the section leaves out stays as it is in `target`.
void describeDisk(TomlReader& owner, std::optional<LocalDisk>& target) {
    owner.table("local_disk", [&](TomlReader& file) {
        LocalDisk disk = target.value_or(LocalDisk());
        bool present = true;
        file.field("present", present);
        describe(file, disk);
        if (file.has("variable") && !file.has("path"))
            disk.path.clear();
        if (!disk.path.isEmpty() && !disk.path.startsWith('/'))
            file.fail("path", Tr::tr("Write a full path, or name an environment variable with the key “variable”."));
        const auto inName = [](QChar next) { return next.unicode() < 128 && (next.isLetterOrNumber() || next == '_'); };
        if (disk.variable.isEmpty() || disk.variable[0].isDigit() || !std::ranges::all_of(disk.variable, inName))
            file.fail("variable", Tr::tr("Write a variable's name alone, like TMPDIR."));
        target = present ? std::optional(disk) : std::nullopt;
    });
}

template <class File>
void describe(File& file, TierGpus& gpus, const QList<GpuModel>& models) {
    file.required("model", gpus.model.id);
    file.required("per_node", gpus.perNode, Range{1, 1000});
    word(file, "type", gpus.type);
    file.field("newest_cuda", gpus.newestCuda, Range{1, 100});
    flag(file, "ask_memory", gpus.asksMemory);
    aboveZero(file, "stated_memory", gpus.statedMemory);
    aboveZero(file, "least_memory", gpus.leastMemory);
    if constexpr (isRead<File>) {
        if (const GpuModel* model = findBy(models, &GpuModel::id, gpus.model.id, Qt::CaseInsensitive))
            gpus.model = *model;
        else
            file.failChoice("model", listOf(models, &GpuModel::id));
    }
}

template <class File>
void describe(File& file, NodeTier& tier, const Cluster& cluster, const QList<GpuModel>& models) {
    file.field("name", tier.name);
    if (isRead<File> && cluster.tiers.size() >= mostTiers)
        file.fail("name", Tr::tr("A profile holds at most %1 tiers.").arg(mostTiers));
    else
        requireUnique(file, "name", cluster.tiers, &NodeTier::name, tier.name);
    file.required("nodes", tier.nodes);
    file.required("cores", tier.cores, Range{1, mostCoresInNode});
    file.required("ram", tier.ram);
    if (tier.ram < mebibyte)
        file.fail("ram", Tr::tr("Must be more than zero."));
    file.fieldUnless(1, "threads_per_core", tier.threadsPerCore, Range{1, 16});
    file.fieldUnless(Architecture::X86, "architecture", tier.architecture);
    file.field("partitions", tier.partitions);
    if constexpr (isRead<File>) {
        if (!std::ranges::all_of(tier.partitions,
                                 [&](const QString& id) { return cluster.findPartition(id) != nullptr; }))
            file.failChoice("partitions", listOf(cluster.partitions, &Partition::id));
    }
    word(file, "constraint", tier.constraint);
    file.field("features", tier.features);
    file.fieldUnless(0, "rank", tier.rank, Range{-1000, 1000});
    file.field("note", tier.note);
    file.field("assumed", tier.assumed);
    if (isRead<File> || tier.gpus)
        file.table("gpu",
                   [&](File& table) { describe(table, isRead<File> ? tier.gpus.emplace() : *tier.gpus, models); });
    describeDisk(file, tier.localDisk);
    counts(file, "nodes_in", tier.nodesIn);
    limits(file, tier.limits);
}

template <class File>
void describe(File& file, Partition& partition, const Cluster& cluster) {
    word(file, "name", partition.name);
    if (isRead<File>)
        partition.id = partition.name;
    file.fieldUnless(partition.name, "id", partition.id);
    requireUnique(file, "name", cluster.partitions, &Partition::id, partition.name.isEmpty() ? "" : partition.id);
    word(file, "qos", partition.qos);
    file.field("accounts", partition.accounts);
    flag(file, "automatic", partition.automatic);
    flag(file, "on_request", partition.onRequest);
    flag(file, "preemptible", partition.preemptible);
    flag(file, "whole_nodes", partition.wholeNodes);
    flag(file, "omit_memory", partition.omitMemory);
    flag(file, "omit_cores", partition.omitCores);
    file.field("charge_factor", partition.chargeFactor);
    limits(file, partition.limits);
}

template <class File>
void describe(File& file, Qos& qos, const Cluster& cluster) {
    word(file, "name", qos.name);
    requireUnique(file, "name", cluster.qos, &Qos::name, qos.name);
    file.field("note", qos.note);
    flag(file, "lifts_limits", qos.liftsLimits);
    flag(file, "boosts_gpu_jobs", qos.boostsGpuJobs);
    limits(file, qos.limits);
}

template <class File>
void describe(File& file, StoragePlace& place, const Cluster& cluster) {
    file.field("id", place.id);
    requireUnique(file, "id", cluster.storage, &StoragePlace::id, place.id);
    if (place.id.compare(localDiskId, Qt::CaseInsensitive) == 0)
        file.fail("id", Tr::tr("Describe node-local disk in the [local_disk] section."));
    if (isRead<File>)
        place.title = place.id;
    file.field("title", place.title);
    file.field("path", place.path);
    aboveZero(file, "quota", place.quota);
    flag(file, "on_request", place.onRequest);
    word(file, "constraint", place.constraint);
    file.field("note", place.note);
}

/// A rule starts as `inherited`, and is written only where it differs.
template <class File>
void describeAccount(File& owner, const char* key, AccountRule& rule, const AccountRule& inherited) {
    if (isRead<File>)
        rule = inherited;
    else if (rule == inherited)
        return;
    owner.table(key, [&](File& file) {
        file.field("required", rule.required);
        file.field("form", rule.form);
    });
}

template <class File>
void describe(File& file, Cluster& cluster, QList<GpuModel> ownCards = {}) {
    file.required("title", cluster.title);
    file.field("summary", cluster.summary);
    file.field("slurm_name", cluster.slurmName);
    file.field("checked", cluster.checked);
    file.field("sources", cluster.sources);
    file.field("notes", cluster.notes);
    file.field("changes", cluster.changes);
    file.field("modules", cluster.modules);
    word(file, "login", cluster.login);
    flag(file, "complete", cluster.isComplete);
    file.field("gpu_option", cluster.gpuOption);
    flag(file, "enforces_summed_ram", cluster.enforcesSummedRam);
    file.field("accounts", cluster.accounts);
    file.field("default_account", cluster.defaultAccount);
    word(file, "default_partition", cluster.defaultPartition);
    file.field("other_partitions", cluster.otherPartitions);
    describeAccount(file, "account", cluster.cpuAccount, {});
    describeAccount(file, "gpu_account", cluster.gpuAccount, cluster.cpuAccount);
    limits(file, cluster.limits);
    const auto section = [&](File& table, auto& item) { describe(table, item, cluster); };
    file.tables("partition", cluster.partitions, section);
    file.tables("qos", cluster.qos, section);
    file.tables("storage", cluster.storage, section);
    cards(file, ownCards);

    std::optional<LocalDisk> usualDisk;
    describeDisk(file, usualDisk);
    file.tables("tier", cluster.tiers, [&, models = ownCards + gpuCatalogue()](File& table, NodeTier& tier) {
        if (isRead<File>)
            tier.localDisk = usualDisk;
        describe(table, tier, cluster, models);
    });
    if (cluster.tiers.isEmpty())
        file.fail("tier", Tr::tr("A profile needs at least one [[tier]] section."));
}

} // namespace

Result<Cluster> parseProfile(const QString& text, const QString& file) {
    return TomlReader::parse(text, file).and_then([&](TomlReader in) {
        Cluster cluster;
        cluster.id = QFileInfo(file).completeBaseName().toLower();
        cluster.profileText = text;
        return in.checkFormat(formatKey, profileFormat)
            .and_then([&] {
                describe(in, cluster);
                return in.finish();
            })
            .transform([&] { return cluster; });
    });
}

QString writeProfile(Cluster cluster) {
    QList<GpuModel> ownCards;
    for (const NodeTier& tier : std::as_const(cluster.tiers)) {
        if (tier.gpus && !gpuCatalogue().contains(tier.gpus->model) && !ownCards.contains(tier.gpus->model))
            ownCards << tier.gpus->model;
    }
    TomlWriter out;
    out.field(formatKey, profileFormat);
    describe(out, cluster, ownCards);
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

Result<Cluster> readProfile(const QString& path) {
    return readTextFile(path).and_then([&](const QString& text) { return parseProfile(text, path); });
}

bool looksLikeProfile(const QString& text) {
    static const QRegularExpression marker(R"(^\s*(profile_format\s*=|\[+\s*tier\s*\]))",
                                           QRegularExpression::MultilineOption);
    return text.contains(marker);
}

} // namespace jobfit
