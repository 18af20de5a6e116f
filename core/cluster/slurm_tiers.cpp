#include "core/cluster/slurm_tiers.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/cluster/gpu_matching.h"
#include "core/cluster/profile.h"
#include "core/cluster/slurm_cluster.h"

#include <QSet>

#include <map>
#include <span>

namespace jobfit {
namespace {

struct Member {
    const SlurmNode* node;
    std::optional<TierGpus> gpus;
    Architecture architecture;
};

/// All that nodes of a tier have exactly in common.
using Kind = std::tuple<QString, QString, bool, int, int, Architecture, bool>;

std::map<Kind, QList<Member>> byKind(const QList<const SlurmNode*>& nodes) {
    std::map<Kind, QList<Member>> kinds;
    // Telling a card is slow, and thousands of nodes say the same.
    QHash<QString, TierGpus> told;
    QHash<QString, Architecture> architectures;
    const auto likeness = [](const SlurmNode& node) {
        return QString::number(node.cores) + ' ' + node.partitions.join(',');
    };
    for (const SlurmNode* node : nodes) {
        if (node->architecture)
            architectures[likeness(*node)] = *node->architecture;
    }
    for (const SlurmNode* node : nodes) {
        const Architecture architecture =
            node->architecture ? *node->architecture : architectures.value(likeness(*node));
        QString clues;
        for (const Gres& gres : node->gres)
            clues += gres.name + ':' + gres.type + ':' + QString::number(gres.count) + ',';
        bool hasGpus = false;
        for (const Gres& gres : node->gres) {
            if (!gres.isGpu() || gres.count == 0)
                continue;
            const QString key = gres.type + ' ' + clues + node->features.join(',') + ' ' + node->partitions.join(',');
            const TierGpus gpus = told.contains(key) ? told[key] : *told.insert(key, gpusOf(gres, *node));
            kinds[{gpus.model.name, gpus.type, gpus.asksMemory, gpus.perNode, node->cores, architecture,
                   node->isRamUncounted}]
                .append({node, gpus, architecture});
            hasGpus = true;
        }
        if (!hasGpus)
            kinds[{{}, {}, false, 0, node->cores, architecture, node->isRamUncounted}].append(
                {node, std::nullopt, architecture});
    }
    return kinds;
}

/// The members come with the least RAM first.
NodeTier tierOf(std::span<const Member> members, Cluster& cluster, const SlurmDescription& slurm) {
    const SlurmNode& first = *members.front().node;
    NodeTier tier;
    tier.cores = first.cores;
    tier.ram = first.isRamUncounted ? members.back().node->ram : first.ram;
    tier.architecture = members.front().architecture;
    tier.gpus = members.front().gpus;
    qint64 count = 0;
    std::optional<Bytes> disk = first.disk;
    QHash<QString, int> inPartition;
    QMap<QString, int> withFeature;
    for (const Member& member : members) {
        const SlurmNode& node = *member.node;
        count += node.count;
        disk = std::min(disk, node.disk);
        // Only where single threads are handed out does a job get just as many as it asks for.
        if (!slurm.settingHas("selecttypeparameters", "CR_CPU"))
            tier.threadsPerCore = std::max(tier.threadsPerCore, node.threadsPerCore);
        for (const QString& partition : node.partitions)
            inPartition[partition] = std::min(inPartition[partition] + node.count, 1'000'000);
        for (const QString& feature : node.features)
            ++withFeature[feature];
    }
    tier.nodes = static_cast<int>(std::min<qint64>(count, 1'000'000));
    tier.localDisk.emplace().size = disk;
    tier.localDisk->tmpOption = disk.has_value();
    constexpr qsizetype mostFeatures = 100;
    tier.features = withFeature.keys();
    std::ranges::stable_sort(
        tier.features, [&](const QString& one, const QString& other) { return withFeature[one] > withFeature[other]; });
    cluster.isComplete = cluster.isComplete && tier.features.size() <= mostFeatures;
    tier.features = tier.features.mid(0, mostFeatures);
    for (Partition& way : cluster.partitions) {
        const int reached = inPartition.value(way.name);
        if (reached == 0)
            continue;
        tier.partitions << way.id;
        way.omitMemory = way.omitMemory || first.isRamUncounted;
        if (reached < tier.nodes)
            tier.nodesIn[way.name] = reached;
    }
    const Partition* best = cluster.findPartition(tier.partitions.value(0));
    if (best != nullptr && (best->onRequest || best->preemptible ||
                            (!best->accounts.isEmpty() && !best->accounts.contains(cluster.defaultAccount))))
        tier.rank = 2;
    else if (!tier.gpus && !cluster.defaultPartition.isEmpty() && !inPartition.contains(cluster.defaultPartition))
        tier.rank = 1;
    if (first.isRamUncounted && tier.isRamKnown())
        tier.assumed = Tr::tr("Slurm does not count these nodes' RAM, so this is what was free.");
    return tier;
}

/// By the card, and then by whatever else tells tiers of one name apart.
void nameTiers(QList<NodeTier>& tiers) {
    using Detail = QString (*)(const NodeTier&);
    constexpr Detail ram = [](const NodeTier& tier) -> QString {
        return '-' + QString::number(tier.ram.count() / gibibyte.count()) + "GB";
    };
    constexpr std::array<Detail, 6> details{
        [](const NodeTier& tier) -> QString { return tier.architecture == Architecture::Arm ? "-arm" : ""; },
        [](const NodeTier& tier) -> QString { return tier.gpus ? "-x" + QString::number(tier.gpus->perNode) : ""; },
        [](const NodeTier& tier) -> QString { return '-' + QString::number(tier.cores) + "core"; },
        [](const NodeTier& tier) -> QString { return tier.gpus ? ram(tier) : ""; },
        [](const NodeTier& tier) -> QString {
            return tier.gpus && !tier.gpus->type.isEmpty() ? '-' + tier.gpus->type : "";
        },
        [](const NodeTier& tier) -> QString { return '-' + QString::number(tier.ram.covering(mebibyte)) + "MB"; }};
    for (NodeTier& tier : tiers)
        tier.name = tier.gpus ? shortName(*tier.gpus) : "CPU" + (tier.isRamKnown() ? ram(tier) : QString());
    for (const Detail detail : details) {
        QHash<QString, QSet<QString>> differences;
        for (const NodeTier& tier : std::as_const(tiers))
            differences[tier.name.toLower()] << detail(tier);
        for (NodeTier& tier : tiers)
            tier.name += differences[tier.name.toLower()].size() > 1 ? detail(tier) : QString();
    }
    QHash<QString, int> taken;
    for (NodeTier& tier : tiers) {
        if (const int count = ++taken[tier.name.toLower()]; count > 1)
            tier.name += '-' + QString::number(count);
    }
}

} // namespace

Result<void> addTiers(Cluster& cluster, const SlurmDescription& slurm) {
    const QStringList open = listOf(cluster.partitions, &Partition::name);
    const QSet<QString> reachable(open.begin(), open.end());
    QList<const SlurmNode*> nodes;
    for (const SlurmNode& node : slurm.nodes) {
        if (!slurm.user ||
            std::ranges::any_of(node.partitions, [&](const QString& name) { return reachable.contains(name); }))
            nodes << &node;
    }
    if (nodes.isEmpty())
        return failure(Tr::tr("No partition of this cluster is open to you now. Its staff can say why."));
    for (auto& [kind, members] : byKind(nodes)) {
        std::ranges::stable_sort(
            members, [](const Member& one, const Member& other) { return one.node->ram < other.node->ram; });
        for (auto first = members.cbegin(); first != members.cend();) {
            const auto end = std::find_if_not(first, members.cend(), [&](const Member& next) {
                return next.node->isRamUncounted || isAboutSameRam(first->node->ram, next.node->ram);
            });
            if (cluster.tiers.size() == mostTiers)
                return failure(Tr::tr("A profile holds at most %1 tiers.").arg(mostTiers));
            cluster.tiers << tierOf({&*first, static_cast<std::size_t>(end - first)}, cluster, slurm);
            first = end;
        }
    }
    nameTiers(cluster.tiers);
    return {};
}

} // namespace jobfit
