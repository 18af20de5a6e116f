#include "core/base/translation.h"
#include "core/cluster/hostlist.h"
#include "core/cluster/slurm_description.h"

#include <QSet>

// Key=value records, as scontrol prints them and slurm.conf holds them.

namespace jobfit::slurm_text {
namespace {

bool same(QStringView one, QStringView other) {
    return one.size() == other.size() && one.compare(other, Qt::CaseInsensitive) == 0;
}

/// Its keys and values point into the text.
class Record {
public:
    int line = 0;

    void add(QStringView key, QStringView value) { m_pairs.append({key, value}); }
    [[nodiscard]] bool is(QStringView kind) const { return !m_pairs.isEmpty() && same(m_pairs.first().first, kind); }
    [[nodiscard]] QStringView name() const { return m_pairs.first().second; }
    [[nodiscard]] const auto& pairs() const { return m_pairs; }

    /// The last of the key's values. Null if it has none.
    QStringView operator[](QStringView key) const {
        const auto found =
            std::ranges::find_last_if(m_pairs, [key](const auto& pair) { return same(pair.first, key); });
        return found.empty() ? QStringView() : found.front().second;
    }
    [[nodiscard]] std::optional<int> count(QStringView key) const { return parseSlurmCount((*this)[key]); }
    [[nodiscard]] bool isYes(QStringView key) const { return (*this)[key].startsWith('y', Qt::CaseInsensitive); }
    /// Empty for no limit, which Slurm also writes as 0.
    [[nodiscard]] std::optional<int> limit(QStringView key) const {
        constexpr int most = 1'000'000;
        const std::optional<int> value = count(key);
        return value > 0 && value <= most ? value : std::nullopt;
    }
    [[nodiscard]] std::optional<Bytes> size(QStringView key) const { return sizeLimitIn((*this)[key]); }

    /// Takes the keys that it lacks from a DEFAULT line.
    void inherit(const Record& defaults) {
        for (const auto& [key, value] : defaults.m_pairs) {
            if ((*this)[key].isNull())
                add(key, defaults[key]);
        }
    }

private:
    QList<std::pair<QStringView, QStringView>> m_pairs;
};

class RecordReader {
public:
    /// scontrol's output has no comments or quotes, and a record of several lines.
    explicit RecordReader(bool isLive) : m_isLive(isLive) {}

    Result<SlurmDescription> read(QStringView text) {
        int number = 0;
        bool isContinued = false;
        for (QStringView line : text.tokenize(u'\n')) {
            ++number;
            line = (m_isLive ? line : withoutComment(line)).trimmed();
            if (line.isEmpty())
                continue;
            const bool startsRecord = line.startsWith(u"NodeName", Qt::CaseInsensitive) ||
                                      line.startsWith(u"PartitionName", Qt::CaseInsensitive);
            // The lines of `scontrol show config` are settings, as a slurm.conf's are.
            const bool isSetting = m_isLive && QStringView(line).left(40).contains(u" = ");
            if (m_isLive ? startsRecord || isSetting : !isContinued) {
                finishRecord();
                m_record.line = number;
            }
            isContinued = !m_isLive && line.endsWith('\\');
            m_hasInclude = m_hasInclude || line.startsWith(u"include ", Qt::CaseInsensitive);
            takePairs(isContinued ? line.chopped(1) : line);
            if (isSetting)
                finishRecord();
            if (m_error)
                return failure(*m_error);
        }
        finishRecord();
        return finish();
    }

private:
    static QStringView withoutComment(QStringView line) {
        for (qsizetype at = line.indexOf('#'); at >= 0; at = line.indexOf('#', at + 1)) {
            if (at == 0 || line[at - 1] != '\\')
                return line.first(at);
        }
        return line;
    }

    void takePairs(QStringView line) {
        constexpr qsizetype mostPairs = 200;
        const auto isSpace = [](QChar next) { return next == ' ' || next == '\t'; };
        const auto* at = line.begin();
        const auto skipSpaces = [&] { at = std::find_if_not(at, line.end(), isSpace); };
        while (at != line.end() && !m_isInFreeText && m_record.pairs().size() < mostPairs) {
            const auto* start = at;
            at = std::find_if(at, line.end(), [&](QChar next) { return isSpace(next) || next == '='; });
            const QStringView key(start, at);
            skipSpaces();
            if (at == line.end() || *at != '=')
                continue;
            const bool isSpaced = at++ != key.end();
            if (isSpaced || !m_isLive)
                skipSpaces();
            const bool isQuoted = at != line.end() && *at == '"' && !m_isLive;
            start = isQuoted ? ++at : at;
            at = std::find_if(at, line.end(), [&](QChar next) { return isQuoted ? next == '"' : isSpace(next); });
            m_record.add(key, QStringView(start, at));
            at += isQuoted && at != line.end() ? 1 : 0;
            skipSpaces();
            m_isInFreeText = m_isLive && (key == u"Reason" || key == u"Comment" || key == u"Extra");
        }
    }

    void fail(const Record& record, const QString& message) {
        if (!m_error)
            m_error = Error{message, {}, record.line};
    }

    QStringList namesIn(const Record& record, QStringView list) {
        // Partitions overlap, so they may name each node several times.
        constexpr qsizetype mostNamed = mostDescribedNodes * 8;
        const std::optional<QStringList> names =
            expandHostlist(list, std::min(mostDescribedNodes, mostNamed - m_named));
        if (!names) {
            fail(record, Tr::tr("“%1” is not a list of nodes, or there are more than %2.")
                             .arg(list.left(60), QString::number(mostDescribedNodes)));
        }
        m_named += names ? names->size() : 0;
        return names.value_or(QStringList());
    }

    void finishRecord() {
        Record record = std::exchange(m_record, {});
        m_isInFreeText = false;
        const bool isNode = record.is(u"NodeName");
        if (isNode || record.is(u"PartitionName")) {
            Record& defaults = isNode ? m_nodeDefaults : m_partitionDefaults;
            record.inherit(defaults);
            if (same(record.name(), u"DEFAULT") && !m_isLive)
                defaults = record;
            else if (isNode)
                addNodes(record);
            else
                m_partitions << record;
        } else if (record.is(u"NodeSet")) {
            m_nodeSets.insert(record.name().toString(), record);
        } else {
            for (const auto& [key, value] : record.pairs())
                m_result.settings.insert(key.toString().toLower(), value.toString());
        }
    }

    static qint64 physicalCoresOf(const Record& record) {
        const auto factor = [&](QStringView key) { return qint64{std::min(record.limit(key).value_or(1), 10'000)}; };
        const qint64 sockets =
            record[u"SocketsPerBoard"].isNull() ? factor(u"Sockets") : factor(u"SocketsPerBoard") * factor(u"Boards");
        return sockets * factor(u"CoresPerSocket");
    }

    static qint64 coresOf(const Record& record, int threads) {
        if (const std::optional<int> usable = record.count(u"CPUEfctv"))
            return *usable;
        qint64 all = physicalCoresOf(record) * threads;
        for (const QStringView key : {u"Procs", u"CPUs", u"CPUTot"})
            all = record.count(key) ? *record.count(key) : all;
        const std::optional<QStringList> kept = expandHostlist('[' + record[u"CpuSpecList"].toString() + ']', all);
        return all - (kept ? kept->size() : qint64{record.count(u"CoreSpecCount").value_or(0)} * threads);
    }

    static void takeUse(SlurmNode& node, const Record& record) {
        // A node that saves power wakes for a job.
        const QString state = record[u"State"].toString().remove("POWERED_DOWN").remove("POWER_DOWN");
        node.takesJobs = std::ranges::none_of(std::array{u"DOWN", u"DRAIN", u"FAIL", u"MAINT", u"RESERVED", u"FUTURE",
                                                         u"NOT_RESPONDING", u"*", u"REBOOT"},
                                              [&](QStringView word) { return state.contains(word); });
        node.busyCores = record.count(u"CPUAlloc").value_or(0);
        node.busyRam = record.size(u"AllocMem").value_or(Bytes());
        if (const QStringView used = record[u"GresUsed"]; !used.isNull())
            node.busyGres = nodeGresIn(used);
    }

    void addNodes(const Record& record) {
        for (const QStringView key : {u"CPUs", u"CPUTot", u"CPUEfctv", u"Sockets", u"CoresPerSocket", u"ThreadsPerCore",
                                      u"RealMemory", u"MemSpecLimit"}) {
            if (const QStringView value = record[key]; !value.isNull() && !parseSlurmSize(value))
                return fail(record, Tr::tr("%1 is “%2”, which is not a whole number.").arg(key, value.left(40)));
        }
        if (!record[u"Name"].isNull() || !record[u"AutoDetect"].isNull())
            return fail(record, Tr::tr("This is a gres.conf, which has no cores or RAM.") + ' ' + whatToRun());
        if (m_isLive && (record[u"CPUTot"].isNull() || record[u"RealMemory"].isNull()))
            return fail(record, Tr::tr("The node %1 has no CPUTot or RealMemory. The text may be cut short.")
                                    .arg(record.name().left(60)));
        SlurmNode node;
        node.threadsPerCore = std::min(record.limit(u"ThreadsPerCore").value_or(1), 16);
        node.cores = static_cast<int>(std::clamp<qint64>(coresOf(record, node.threadsPerCore), 1, mostCoresInNode));
        // A node whose CPUs are its cores hands out no threads.
        if (std::max(record.count(u"CPUs"), record.count(u"CPUTot")) == physicalCoresOf(record))
            node.threadsPerCore = 1;
        node.ram = std::max(mebibyte, record.size(u"RealMemory").value_or(mebibyte) -
                                          record.size(u"MemSpecLimit").value_or(Bytes()));
        node.isRamUncounted = node.ram == mebibyte;
        if (node.isRamUncounted)
            node.ram = record.size(u"FreeMem").value_or(mebibyte);
        node.disk = record.size(u"TmpDisk");
        if (const QStringView kind = record[u"Arch"]; !kind.isEmpty())
            node.architecture =
                kind.startsWith(u"aarch") || kind.startsWith(u"arm") ? Architecture::Arm : Architecture::X86;
        for (const QStringView key : {u"Feature", u"Features", u"AvailableFeatures"})
            node.features << listIn(record[key]);
        node.partitions = listIn(record[u"Partitions"]);
        const std::optional<QList<Gres>> gres = nodeGresIn(record[u"Gres"]);
        if (!gres)
            return fail(record, Tr::tr("“%1” is not a list of generic resources.").arg(record[u"Gres"].left(60)));
        node.gres = *gres;
        if (m_isLive)
            takeUse(node, record);
        for (const QString& name : namesIn(record, record.name())) {
            node.name = name;
            if (!m_nodeNames.contains(name)) {
                m_nodeNames << name;
                m_result.nodes << node;
            }
        }
        if (m_result.nodes.size() > mostDescribedNodes)
            fail(record, tooManyNodes());
    }

    /// scontrol says of each node which partitions it is in. slurm.conf says it of the partitions.
    void addMembers(const Record& partition) {
        QSet<QString> members;
        QSet<QString> features;
        const QStringList names = namesIn(partition, partition[u"Nodes"]);
        const bool hasAll = names.contains(u"ALL", Qt::CaseInsensitive);
        for (const QString& name : names) {
            const Record set = m_nodeSets.value(name);
            for (const QString& member : set.pairs().isEmpty() ? QStringList{name} : namesIn(set, set[u"Nodes"]))
                members << member;
            features << set[u"Feature"].toString();
        }
        m_named += m_result.nodes.size() / 8;
        const QString name = partition.name().toString();
        for (SlurmNode& node : m_result.nodes) {
            if (hasAll || members.contains(node.name) ||
                std::ranges::any_of(node.features, [&](const QString& feature) { return features.contains(feature); }))
                node.partitions << name;
        }
    }

    static SlurmPartition partitionOf(const Record& record) {
        const auto admission = [&](QStringView allow, QStringView deny) {
            return Admission{same(record[allow], u"ALL") ? QStringList() : listIn(record[allow]), listIn(record[deny])};
        };
        SlurmPartition partition;
        partition.name = record.name().toString();
        partition.isDefault = record.isYes(u"Default");
        partition.isOpen = (record[u"State"].isNull() || same(record[u"State"], u"UP")) && !record.isYes(u"ReqResv");
        partition.isHidden = record.isYes(u"Hidden");
        partition.isRootOnly = record.isYes(u"RootOnly");
        partition.wholeNodes = same(record[u"OverSubscribe"], u"EXCLUSIVE") || same(record[u"Shared"], u"EXCLUSIVE");
        const QStringView preemption = record[u"PreemptMode"];
        partition.allowsPreemption =
            preemption.contains(u"REQUEUE", Qt::CaseInsensitive) || preemption.contains(u"CANCEL", Qt::CaseInsensitive);
        partition.priorityTier = record.count(u"PriorityTier").value_or(1);
        partition.qos = listIn(record[u"QOS"]).value(0);
        partition.groups = admission(u"AllowGroups", u"DenyGroups");
        partition.accounts = admission(u"AllowAccounts", u"DenyAccounts");
        partition.jobQos = admission(u"AllowQos", u"DenyQos");
        Limits& limits = partition.limits;
        limits.time = timeLimitIn(record[u"MaxTime"]);
        limits.nodes = record.limit(u"MaxNodes");
        limits.leastNodes = record.limit(u"MinNodes") > 1 ? record.limit(u"MinNodes") : std::nullopt;
        limits.coresPerNode = record.limit(u"MaxCPUsPerNode");
        limits.ram = record.size(u"MaxMemPerNode");
        limits.ramPerCore = record.size(u"MaxMemPerCPU");
        return partition;
    }

    Result<SlurmDescription> finish() {
        if (m_partitions.size() > mostPartitions)
            return failure(Tr::tr("There are more than %1 partitions.").arg(mostPartitions));
        QSet<QString> seen;
        for (const Record& record : std::as_const(m_partitions)) {
            if (m_error || seen.contains(record.name().toString()))
                continue;
            seen << record.name().toString();
            m_result.partitions << partitionOf(record);
            if (!m_isLive)
                addMembers(record);
        }
        if (m_error)
            return failure(*m_error);
        const QString included = Tr::tr("It includes other files, which are not read.");
        if (m_result.nodes.isEmpty())
            return failure((m_hasInclude ? included : Tr::tr("It describes no nodes.")) + ' ' + whatToRun());
        if (m_hasInclude)
            m_result.notes << included;
        m_result.isComplete = !m_hasInclude && !m_partitions.isEmpty();
        return m_result;
    }

    bool m_isLive;
    bool m_isInFreeText = false;
    bool m_hasInclude = false;
    Record m_record;
    Record m_nodeDefaults;
    Record m_partitionDefaults;
    QList<Record> m_partitions;
    QHash<QString, Record> m_nodeSets;
    QSet<QString> m_nodeNames;
    qsizetype m_named = 0;
    SlurmDescription m_result;
    std::optional<Error> m_error;
};

} // namespace

Result<SlurmDescription> readRecords(const QString& text) {
    const auto has = [&](QStringView key) {
        return text.contains(key) || text.left(20'000).contains(key, Qt::CaseInsensitive);
    };
    return RecordReader(has(u"CPUTot=") || has(u"TotalCPUs=")).read(text);
}

} // namespace jobfit::slurm_text
