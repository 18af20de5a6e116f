#include "core/cluster/cluster.h"

#include "core/base/lookup.h"

namespace jobfit {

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
    const Limits usual = limits.tightenedBy(partition.limits).tightenedBy(tier.limits);
    const Qos* chosen = findQos(qosName.isEmpty() ? partition.qos : qosName);
    if (chosen == nullptr)
        return usual;
    return chosen->liftsLimits ? usual.replacedBy(chosen->limits) : usual.tightenedBy(chosen->limits);
}

} // namespace jobfit
