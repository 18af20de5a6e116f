#include "core/cluster/slurm_access.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

#include <QSet>

namespace jobfit {
namespace {

void scale(Limits& limits, double factor) {
    if (factor <= 0 || factor == 1)
        return;
    for (std::optional<int>* count :
         {&limits.cores, &limits.nodes, &limits.gpus, &limits.runningCores, &limits.runningGpus}) {
        if (*count > 0)
            *count = static_cast<int>(std::clamp(**count * factor, 1.0, 1e6));
    }
    if (limits.jobRam)
        limits.jobRam = std::clamp(amountOf<Bytes>(*limits.jobRam / Bytes(1) * factor), mebibyte, pebibyte);
}

class Ways {
public:
    explicit Ways(const SlurmDescription& slurm)
        : m_slurm(slurm), m_user(slurm.user.value_or(SlurmUser())),
          m_accounts(listOf(m_user.associations, &SlurmAssociation::account)) {
        for (const SlurmAssociation& association : std::as_const(m_user.associations))
            m_qosNames << association.qos;
        m_qosNames.removeDuplicates();
        QHash<QString, int> priorities;
        for (const SlurmPartition& partition : slurm.partitions)
            priorities[partition.name] = partition.priorityTier;
        const auto priorityOf = [&](const QString& name) { return priorities.value(name); };
        for (const SlurmNode& node : slurm.nodes) {
            const int highest =
                node.partitions.isEmpty() ? 0 : priorityOf(std::ranges::max(node.partitions, {}, priorityOf));
            for (const QString& name : node.partitions) {
                if (priorityOf(name) < highest)
                    m_outranked << name;
            }
        }
    }

    [[nodiscard]] const QStringList& accounts() const { return m_accounts; }
    [[nodiscard]] const QStringList& qosNames() const { return m_qosNames; }
    [[nodiscard]] bool hasUncheckedLimits() const { return m_hasUncheckedLimits; }

    QList<Partition> into(const SlurmPartition& partition) {
        if (m_slurm.user && !m_user.isRoot && (partition.isRootOnly || !partition.groups.admits(m_user.groups)))
            return {};
        if (m_accounts.isEmpty())
            return withoutAccounting(partition);
        const QList<SlurmAssociation> admitted = associationsFor(partition);
        QList<Partition> ways;
        if (const std::optional<Partition> usual = wayWith(partition, admitted, {}))
            ways << *usual;
        const std::optional<Partition> usual = ways.isEmpty() ? std::nullopt : std::optional(ways.first());
        for (const QString& name : m_qosNames.size() > 1 || !usual ? m_qosNames : QStringList()) {
            std::optional<Partition> way = wayWith(partition, admitted, name);
            if (!way)
                continue;
            // Another QOS is taken unasked only for its room, and only if it costs nothing.
            const bool isBetter = usual && way->limits.tightenedBy(usual->limits) != way->limits && !way->preemptible &&
                                  way->chargeFactor <= usual->chargeFactor.value_or(1);
            way->onRequest =
                way->onRequest || (usual && !isBetter && (takesDefaultAccount(*usual) || !takesDefaultAccount(*way)));
            ways << *way;
        }
        return ways;
    }

    [[nodiscard]] bool takesDefaultAccount(const Partition& way) const {
        return way.accounts.isEmpty() || way.accounts.contains(m_user.defaultAccount);
    }

private:
    [[nodiscard]] Partition plainWay(const SlurmPartition& partition) const {
        Partition way;
        way.id = way.name = partition.name;
        way.wholeNodes = partition.wholeNodes || m_slurm.settingHas("selecttype", "linear");
        way.onRequest = partition.isHidden;
        way.preemptible = partition.allowsPreemption && !m_slurm.settingHas("preempttype", "qos") &&
                          m_outranked.contains(partition.name);
        way.limits = partition.limits;
        // A partition's own limit on memory, of either kind, replaces the cluster's.
        if (!way.limits.ram && !way.limits.ramPerCore) {
            way.limits.ram = slurm_text::sizeLimitIn(m_slurm.settings.value("maxmempernode"));
            way.limits.ramPerCore = slurm_text::sizeLimitIn(m_slurm.settings.value("maxmempercpu"));
        }
        return way;
    }

    /// Who may use it is unknown, so what it asks for is passed on.
    [[nodiscard]] QList<Partition> withoutAccounting(const SlurmPartition& partition) const {
        Partition way = plainWay(partition);
        if (!partition.jobQos.admits({"normal"}))
            way.qos = partition.jobQos.allowed.value(0);
        way.accounts = partition.accounts.allowed;
        return {way};
    }

    [[nodiscard]] QStringList lineOf(QString account) const {
        QStringList line;
        for (; !account.isEmpty() && !line.contains(account); account = m_user.accounts.value(account).parent)
            line << account;
        return line;
    }

    /// One for each account that the partition admits, the default first.
    [[nodiscard]] QList<SlurmAssociation> associationsFor(const SlurmPartition& partition) const {
        // From 23.02, a partition that admits an account admits those below it.
        const bool isByLine = m_slurm.settings.value("slurm_version").section('.', 0, 0).toInt() >= 23;
        QList<SlurmAssociation> found;
        for (const QString& account : m_accounts) {
            const auto forPartition = [&](const QString& name) {
                return std::ranges::find_if(m_user.associations, [&](const SlurmAssociation& one) {
                    return one.account == account && one.partition.compare(name, Qt::CaseInsensitive) == 0;
                });
            };
            const auto own = forPartition(partition.name);
            const auto best = own != m_user.associations.end() ? own : forPartition({});
            if (best != m_user.associations.end() &&
                partition.accounts.admits(isByLine ? lineOf(account) : QStringList{account}))
                found.insert(account == m_user.defaultAccount ? 0 : found.size(), *best);
        }
        return found;
    }

    static QString usualQos(const SlurmAssociation& association) {
        if (!association.defaultQos.isEmpty())
            return association.defaultQos;
        return association.qos.size() == 1 ? association.qos.first() : "normal";
    }

    [[nodiscard]] SlurmQos qosNamed(const QString& name) const {
        const SlurmQos* qos = findBy(m_user.qos, &SlurmQos::name, name, Qt::CaseInsensitive);
        return qos != nullptr ? *qos : SlurmQos();
    }

    /// In Slurm's order of precedence. Empty if they let no job run.
    std::optional<Limits> limitsOf(Limits own, const SlurmQos& partitions, const SlurmQos& jobs,
                                   const SlurmAssociation& association) {
        const auto has = [&](const char* flag) { return jobs.flags.contains(flag, Qt::CaseInsensitive); };
        own.time = has("PartitionTimeLimit") ? std::nullopt : own.time;
        own.nodes = has("PartitionMaxNodes") ? std::nullopt : own.nodes;
        own.leastNodes = has("PartitionMinNodes") ? std::nullopt : own.leastNodes;
        if (has("RequiresReservation"))
            return std::nullopt;
        const char* enforced = "accountingstorageenforce";
        if (!m_slurm.settingHas(enforced, "limits") && !m_slurm.settingHas(enforced, "safe"))
            return own;
        SlurmLimits all = association.limits;
        for (const QString& account : lineOf(association.account))
            all.group = all.group.tightenedBy(m_user.accounts.value(account).group);
        // No QOS lifts this one.
        if (all.perUser.arrayTasks == 0)
            return std::nullopt;
        scale(all.perJob, jobs.limitFactor);
        scale(all.group, jobs.limitFactor);
        std::array rising{&jobs.limits, &partitions.limits};
        if (has("OverPartQOS"))
            std::swap(rising[0], rising[1]);
        constexpr std::array kinds{&SlurmLimits::perJob, &SlurmLimits::perUser, &SlurmLimits::perAccount,
                                   &SlurmLimits::group};
        for (const auto kind : kinds)
            own = own.tightenedBy((all.*kind).replacedBy(rising[0]->*kind).replacedBy(rising[1]->*kind));
        if (own.cores == 0 || own.nodes == 0 || own.coresPerNode == 0 || own.runningJobs == 0 || own.arrayTasks == 0)
            return std::nullopt;
        m_hasUncheckedLimits =
            m_hasUncheckedLimits || all.hasOthers || jobs.limits.hasOthers || partitions.limits.hasOthers;
        return own;
    }

    /// With no name, the QOS is each association's usual one. The limits are those of the first account that can.
    std::optional<Partition> wayWith(const SlurmPartition& partition, const QList<SlurmAssociation>& admitted,
                                     const QString& name) {
        Partition way = plainWay(partition);
        const Limits own = way.limits;
        for (const SlurmAssociation& association : admitted) {
            const QString used = name.isEmpty() ? usualQos(association) : name;
            const SlurmQos qos = qosNamed(used);
            const bool isAllowed = association.qos.contains(used) && partition.jobQos.admits({used});
            const std::optional<Limits> limits =
                isAllowed ? limitsOf(own, qosNamed(partition.qos), qos, association) : std::nullopt;
            if (!limits)
                continue;
            if (way.accounts.isEmpty()) {
                way.limits = *limits;
                way.chargeFactor =
                    qos.usageFactor != 1 && qos.usageFactor > 0 ? std::optional(qos.usageFactor) : std::nullopt;
                way.preemptible = way.preemptible || (m_slurm.settingHas("preempttype", "qos") &&
                                                      std::ranges::any_of(m_user.qos, [&](const SlurmQos& other) {
                                                          return other.preempts.contains(used);
                                                      }));
            }
            way.accounts << association.account;
        }
        if (way.accounts.isEmpty())
            return std::nullopt;
        if (way.accounts.size() == m_accounts.size())
            way.accounts.clear();
        way.qos = name;
        way.id = name.isEmpty() ? way.name : way.name + '/' + name;
        return way;
    }

    const SlurmDescription& m_slurm;
    SlurmUser m_user;
    QStringList m_accounts;
    QStringList m_qosNames;
    /// The partitions that share a node with one of a higher priority.
    QSet<QString> m_outranked;
    bool m_hasUncheckedLimits = false;
};

/// Where only the nodes name them, nothing else is known of the partitions.
QList<SlurmPartition> partitionsOf(const SlurmDescription& slurm) {
    QList<SlurmPartition> all = slurm.partitions;
    QSet<QString> named;
    for (const SlurmPartition& partition : slurm.partitions)
        named << partition.name;

    for (const SlurmNode& node : slurm.nodes) {
        for (const QString& name : node.partitions) {
            if (!named.contains(name) && all.size() < mostPartitions) {
                named << name;
                all.emplace_back().name = name;
            }
        }
    }
    return all;
}

} // namespace

void addWaysIn(Cluster& cluster, const SlurmDescription& slurm) {
    Ways ways(slurm);
    for (const SlurmPartition& partition : partitionsOf(slurm)) {
        if (partition.isOpen)
            cluster.partitions << ways.into(partition);
        else
            cluster.otherPartitions << partition.name;
        if (partition.isDefault)
            cluster.defaultPartition = partition.name;
    }
    // Of the rest, the partition for shorter jobs usually starts them sooner.
    const auto standing = [&](const Partition& way) {
        return std::tuple(way.onRequest, way.preemptible, !ways.takesDefaultAccount(way), !way.qos.isEmpty(),
                          way.wholeNodes, way.name != cluster.defaultPartition, way.limits.time.value_or(day * 1000));
    };
    std::ranges::stable_sort(cluster.partitions, [&](const Partition& one, const Partition& other) {
        return standing(one) < standing(other);
    });
    cluster.accounts = ways.accounts();
    for (const QString& name : ways.qosNames())
        cluster.qos.emplace_back().name = name;
    if (slurm.user) {
        cluster.defaultAccount = slurm.user->defaultAccount;
        cluster.cpuAccount.required = cluster.gpuAccount.required =
            !cluster.accounts.isEmpty() && !cluster.accounts.contains(cluster.defaultAccount);
    }
    constexpr int usualArraySize = 1001;
    if (slurm.settings.contains("maxarraysize") || slurm.settings.contains("clustername"))
        cluster.limits.arrayIndex = std::clamp(
            parseSlurmCount(slurm.settings.value("maxarraysize")).value_or(usualArraySize) - 1, 0, 10'000'000);
    if (const QString parameters = slurm.settings.value("schedulerparameters");
        parameters.contains(u"max_array_tasks="))
        cluster.limits.arrayTasks =
            std::clamp(parameters.section("max_array_tasks=", 1).section(',', 0, 0).toInt(), 1, 10'000'000);
    if (ways.hasUncheckedLimits())
        cluster.notes << Tr::tr("Some limits count billing or other resources, and are unchecked.");
}

} // namespace jobfit
