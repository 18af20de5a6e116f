#include "core/cluster/cluster.h"

#include "core/base/lookup.h"

namespace jobfit {

bool AccountRule::hasForm(const QString& account) const {
    const qsizetype open = form.indexOf('<');
    return open < 0 || (account.startsWith(form.left(open)) && account.endsWith(form.mid(form.lastIndexOf('>') + 1)));
}

const NodeTier* Cluster::findTier(const QString& name) const {
    return findBy(tiers, &NodeTier::name, name, Qt::CaseInsensitive);
}

const Partition* Cluster::findPartition(const QString& partitionId) const {
    return findBy(partitions, &Partition::id, partitionId);
}

const Qos* Cluster::findQos(const QString& name) const {
    return findBy(qos, &Qos::name, name);
}

const StoragePlace* Cluster::findPlace(const QString& placeId) const {
    return findBy(storage, &StoragePlace::id, placeId, Qt::CaseInsensitive);
}

QStringList Cluster::tierNames() const {
    return listOf(tiers, &NodeTier::name);
}

QStringList Cluster::partitionNames() const {
    return listOf(partitions, &Partition::name) + otherPartitions;
}

QStringList Cluster::qosNames() const {
    QStringList names = listOf(qos, &Qos::name) + listOf(partitions, &Partition::qos);
    names.removeDuplicates();
    return names;
}

Limits Cluster::limitsFor(const NodeTier& tier, const Partition& partition, const QString& qosName) const {
    Limits all = limits.tightenedBy(partition.limits).tightenedBy(tier.limits);
    if (const Qos* chosen = findQos(qosName.isEmpty() ? partition.qos : qosName))
        all = chosen->liftsLimits ? all.replacedBy(chosen->limits) : all.tightenedBy(chosen->limits);
    if (tier.nodesIn.contains(partition.name))
        all.nodes = lowerOf<int>(all.nodes, tier.nodesIn[partition.name]);
    // Slurm's accounting keeps a type's name in lower case.
    if (const QString type = tier.gpus && !all.gpusOfType.isEmpty() ? tier.gpus->type.toLower() : QString();
        all.gpusOfType.contains(type))
        all.gpus = lowerOf<int>(all.gpus, all.gpusOfType[type]);
    return all;
}

} // namespace jobfit
