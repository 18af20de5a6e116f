#include "core/cluster/profile.h"

#include "core/base/lookup.h"
#include "core/base/quantity_parser.h"
#include "core/base/text_file.h"
#include "core/base/toml_reader.h"
#include "core/base/translation.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace jobfit {
namespace {

template <class Amount>
void readAboveZero(TomlReader& in, const char* key, std::optional<Amount>& target) {
    in.field(key, target);
    if (target == Amount())
        in.fail(key, Tr::tr("Must be more than zero. Leave the key out if it is unknown."));
}

void readLimit(TomlReader& in, const char* key, std::optional<Duration>& target) {
    if (!isInHours(key))
        return isMinimum(key) ? in.field(key, target) : readAboveZero(in, key, target);
    constexpr double mostHours = 1e9;
    std::optional<double> hours;
    in.field(key, hours);
    if (hours)
        target = minute * std::max<qint64>(1, std::llround(std::min(*hours, mostHours) * 60));
}

void readLimit(TomlReader& in, const char* key, std::optional<Bytes>& target) {
    readAboveZero(in, key, target);
}

void readLimit(TomlReader& in, const char* key, std::optional<int>& target) {
    const bool mayBeZero = QStringList{"gpus", "gpus_per_node", "array_index"}.contains(key);
    in.field(key, target, Range{mayBeZero ? 0 : 1, 10'000'000});
}

void readCounts(TomlReader& in, const char* key, QMap<QString, int>& target) {
    QMap<QString, QString> texts;
    in.field(key, texts);
    for (auto text = texts.cbegin(); text != texts.cend(); ++text) {
        const Result<int> count = parseCount(text.value(), 0, 1'000'000);
        if (!count)
            return in.fail(key, count.error().message);
        target[text.key()] = *count;
    }
}

/// A name that goes into a directive or a shell line as one word.
void readWord(TomlReader& in, const char* key, QString& target) {
    in.field(key, target);
    if (std::ranges::any_of(target, [](QChar character) { return character.isSpace() || !character.isPrint(); }))
        in.fail(key, Tr::tr("Slurm's names have no spaces."));
}

template <class Item>
void requireUnique(TomlReader& in, const char* key, const QList<Item>& earlier, QString Item::*member,
                   const QString& name) {
    if (name.isEmpty())
        in.fail(key, Tr::tr("This key is required."));
    else if (findBy(earlier, member, name, Qt::CaseInsensitive) != nullptr)
        in.fail(key, Tr::tr("“%1” is defined twice.").arg(name));
}

void readLimits(TomlReader& owner, Limits& limits) {
    owner.table("limits", [&](TomlReader& in) {
        forEachLimit([&](const char* key, auto& limit) { readLimit(in, key, limit); }, limits);
        readCounts(in, "gpus_of_type", limits.gpusOfType);
    });
}

void readLocalDisk(TomlReader& owner, std::optional<LocalDisk>& target) {
    owner.table("local_disk", [&](TomlReader& in) {
        LocalDisk disk = target.value_or(LocalDisk());
        bool present = true;
        in.field("present", present);
        readAboveZero(in, "size", disk.size);
        in.field("kind", disk.kind);
        in.field("path", disk.path);
        in.field("variable", disk.variable);
        in.field("tmp_option", disk.tmpOption);
        readWord(in, "gres", disk.gres);
        readWord(in, "constraint", disk.constraint);
        if (in.has("variable") && !in.has("path"))
            disk.path.clear();
        if (!disk.path.isEmpty() && !disk.path.startsWith('/'))
            in.fail("path", Tr::tr("Write a full path, or name an environment variable with the key “variable”."));
        const auto inName = [](QChar next) { return next.unicode() < 128 && (next.isLetterOrNumber() || next == '_'); };
        if (disk.variable.isEmpty() || disk.variable[0].isDigit() || !std::ranges::all_of(disk.variable, inName))
            in.fail("variable", Tr::tr("Write a variable's name alone, like TMPDIR."));
        target = present ? std::optional(disk) : std::nullopt;
    });
}

void readTierGpus(TomlReader& tier, std::optional<TierGpus>& target, const QList<GpuModel>& ownModels) {
    tier.table("gpu", [&](TomlReader& in) {
        TierGpus& gpus = target.emplace();
        QString id;
        in.required("model", id);
        in.required("per_node", gpus.perNode, Range{1, 1000});
        readWord(in, "type", gpus.type);
        in.field("newest_cuda", gpus.newestCuda, Range{1, 100});
        in.field("ask_memory", gpus.asksMemory);
        readAboveZero(in, "stated_memory", gpus.statedMemory);
        readAboveZero(in, "least_memory", gpus.leastMemory);
        const QList<GpuModel> models = ownModels + gpuCatalogue();
        if (const GpuModel* model = findBy(models, &GpuModel::id, id, Qt::CaseInsensitive))
            gpus.model = *model;
        else
            in.failChoice("model", listOf(models, &GpuModel::id));
    });
}

void readTiers(TomlReader& file, Cluster& cluster) {
    const QList<GpuModel> ownModels = readGpuModels(file);
    std::optional<LocalDisk> usualDisk;
    readLocalDisk(file, usualDisk);
    file.tables("tier", cluster.tiers, [&](TomlReader& in, NodeTier& tier) {
        in.field("name", tier.name);
        if (cluster.tiers.size() < mostTiers)
            requireUnique(in, "name", cluster.tiers, &NodeTier::name, tier.name);
        else
            in.fail("name", Tr::tr("A profile holds at most %1 tiers.").arg(mostTiers));
        in.required("nodes", tier.nodes);
        in.required("cores", tier.cores, Range{1, 100'000});
        in.required("ram", tier.ram);
        if (tier.ram < mebibyte)
            in.fail("ram", Tr::tr("Must be more than zero."));
        in.field("threads_per_core", tier.threadsPerCore, Range{1, 16});
        readCounts(in, "nodes_in", tier.nodesIn);
        in.field("architecture", tier.architecture);
        readTierGpus(in, tier.gpus, ownModels);
        tier.localDisk = usualDisk;
        readLocalDisk(in, tier.localDisk);
        in.field("partitions", tier.partitions);
        for (const QString& id : std::as_const(tier.partitions)) {
            if (cluster.findPartition(id) == nullptr)
                in.failChoice("partitions", listOf(cluster.partitions, &Partition::id));
        }
        readWord(in, "constraint", tier.constraint);
        in.field("features", tier.features);
        readLimits(in, tier.limits);
        in.field("rank", tier.rank, Range{-1000, 1000});
        in.field("note", tier.note);
        in.field("assumed", tier.assumed);
    });
    if (cluster.tiers.isEmpty())
        file.fail("tier", Tr::tr("A profile needs at least one [[tier]] section."));
}

void readPartitions(TomlReader& file, Cluster& cluster) {
    readWord(file, "default_partition", cluster.defaultPartition);
    file.field("other_partitions", cluster.otherPartitions);
    file.tables("partition", cluster.partitions, [&](TomlReader& in, Partition& partition) {
        readWord(in, "name", partition.name);
        partition.id = partition.name;
        in.field("id", partition.id);
        requireUnique(in, "name", cluster.partitions, &Partition::id, partition.name.isEmpty() ? "" : partition.id);
        readWord(in, "qos", partition.qos);
        in.field("accounts", partition.accounts);
        in.field("on_request", partition.onRequest);
        in.field("preemptible", partition.preemptible);
        in.field("automatic", partition.automatic);
        in.field("whole_nodes", partition.wholeNodes);
        in.field("omit_memory", partition.omitMemory);
        in.field("omit_cores", partition.omitCores);
        in.field("charge_factor", partition.chargeFactor);
        readLimits(in, partition.limits);
    });
    file.tables("qos", cluster.qos, [&](TomlReader& in, Qos& qos) {
        readWord(in, "name", qos.name);
        requireUnique(in, "name", cluster.qos, &Qos::name, qos.name);
        in.field("note", qos.note);
        in.field("lifts_limits", qos.liftsLimits);
        in.field("boosts_gpu_jobs", qos.boostsGpuJobs);
        readLimits(in, qos.limits);
    });
}

void readStorage(TomlReader& file, Cluster& cluster) {
    file.tables("storage", cluster.storage, [&](TomlReader& in, StoragePlace& place) {
        in.field("id", place.id);
        requireUnique(in, "id", cluster.storage, &StoragePlace::id, place.id);
        if (place.id.compare(localDiskId, Qt::CaseInsensitive) == 0)
            in.fail("id", Tr::tr("Describe node-local disk in the [local_disk] section."));
        place.title = place.id;
        in.field("title", place.title);
        in.field("path", place.path);
        readAboveZero(in, "quota", place.quota);
        in.field("on_request", place.onRequest);
        readWord(in, "constraint", place.constraint);
        in.field("note", place.note);
    });
}

void readAccounts(TomlReader& file, Cluster& cluster) {
    const auto ruleReader = [](AccountRule& rule) {
        return [&rule](TomlReader& in) {
            in.field("required", rule.required);
            in.field("form", rule.form);
        };
    };
    file.field("accounts", cluster.accounts);
    file.field("default_account", cluster.defaultAccount);
    file.table("account", ruleReader(cluster.cpuAccount));
    cluster.gpuAccount = cluster.cpuAccount;
    file.table("gpu_account", ruleReader(cluster.gpuAccount));
}

} // namespace

Result<Cluster> parseProfile(const QString& text, const QString& file) {
    return TomlReader::parse(text, file).and_then([&](TomlReader in) -> Result<Cluster> {
        Cluster cluster;
        cluster.id = QFileInfo(file).completeBaseName().toLower();
        cluster.profileText = text;
        if (const Result<void> readable = in.checkFormat("profile_format", profileFormat); !readable)
            return failure(readable.error());
        in.required("title", cluster.title);
        in.field("summary", cluster.summary);
        in.field("slurm_name", cluster.slurmName);
        in.field("changes", cluster.changes);
        in.field("checked", cluster.checked);
        in.field("sources", cluster.sources);
        in.field("notes", cluster.notes);
        in.field("modules", cluster.modules);
        readWord(in, "login", cluster.login);
        in.field("complete", cluster.isComplete);
        in.field("gpu_option", cluster.gpuOption);
        in.field("enforces_summed_ram", cluster.enforcesSummedRam);
        readAccounts(in, cluster);
        readLimits(in, cluster.limits);
        readPartitions(in, cluster);
        readStorage(in, cluster);
        readTiers(in, cluster);
        return in.finish().map([&] { return cluster; });
    });
}

Result<Cluster> readProfile(const QString& path) {
    return readTextFile(path).and_then([&](const QString& text) { return parseProfile(text, path); });
}

bool looksLikeProfile(const QString& text) {
    static const QRegularExpression marker(R"(^\s*(profile_format\s*=|\[+\s*tier\s*\]))",
                                           QRegularExpression::MultilineOption);
    return text.contains(marker);
}

Result<Cluster> installedCluster(const QString& id) {
    const QMap<QString, QString> files = dataFiles("clusters");
    if (!files.contains(id.toLower()))
        return failure(Tr::tr("There is no cluster called “%1”. Known: %2.").arg(id, files.keys().join(", ")));
    return readProfile(files[id.toLower()]);
}

Result<QString> defaultClusterId() {
    const QString path = dataFiles({}).value("defaults");
    return TomlReader::open(path).and_then([](TomlReader in) {
        QString id;
        in.field("cluster", id);
        return in.finish().map([&] { return id; });
    });
}

bool hasChosenDefault() {
    return !dataFiles({}).value("defaults").startsWith(':');
}

Collection<Cluster> installedClusters() {
    return readDataFiles<Cluster>("clusters", readProfile);
}

} // namespace jobfit
