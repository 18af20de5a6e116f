#include "core/sizing/target.h"

#include "core/base/lookup.h"

namespace jobfit {

qint64 Target::chargedCores(const Request& request) const {
    if (partition.wholeNodes)
        return qint64{tier.cores} * request.nodeCount();
    const qint64 unused = (tier.threadsPerCore - request.coresPerNode() % tier.threadsPerCore) % tier.threadsPerCore;
    return request.totalCores() + unused * request.nodeCount();
}

Amounts Target::ceilings(const Request& request) const {
    const int gpus = request.gpusPerNode.value_or(0);
    Amounts most{
        core * tier.cores, {}, lowerOf<Bytes>(tier.isRamKnown() ? tier.ram : pebibyte, limits.ram), {}, limits.time};
    const auto lower = [](auto& ceiling, auto bound) { ceiling = lowerOf(ceiling, std::optional(bound)); };
    if (tier.gpus)
        most.vram = tier.gpus->memory();
    if (limits.coresPerNode)
        lower(most.cores, core * std::max(1, *limits.coresPerNode / tier.threadsPerCore * tier.threadsPerCore));
    if (limits.jobRam)
        lower(most.ram, std::max(mebibyte, (*limits.jobRam / request.nodeCount()).roundedDown(mebibyte)));
    if (tier.localDisk)
        most.storage = lowerOf(tier.localDisk->size, limits.localDisk);
    if (limits.coresPerGpu && gpus > 0)
        lower(most.cores, core * *limits.coresPerGpu * gpus);
    if (limits.ramPerGpu && gpus > 0)
        lower(most.ram, *limits.ramPerGpu * gpus);
    if (limits.coreTime)
        lower(most.time, *limits.coreTime / std::max<qint64>(1, chargedCores(request)));
    if (limits.gpuTime && gpus > 0)
        lower(most.time, *limits.gpuTime / request.totalGpus());
    if (most.time)
        most.time = most.time->roundedDown(minute);
    return most;
}

QList<Target> targetsFor(const Cluster& cluster, const NodeTier& tier, const QString& partition, const QString& qos) {
    QList<Partition> partitions;
    for (const QString& id : tier.partitions)
        partitions << *cluster.findPartition(id);
    if (partitions.isEmpty())
        partitions << Partition();

    const auto keepOnly = [&](QString Partition::* member, const QString& name) {
        if (!name.isEmpty() && findBy(cluster.partitions, member, name) != nullptr)
            partitions.removeIf([&](const Partition& candidate) { return candidate.*member != name; });
    };
    keepOnly(&Partition::name, partition);
    keepOnly(&Partition::qos, qos);
    if (!std::ranges::all_of(partitions, &Partition::onRequest))
        partitions.removeIf(std::mem_fn(&Partition::onRequest));

    QList<Target> targets;
    for (Partition& way : partitions) {
        way.omitMemory = way.omitMemory || !tier.isRamKnown();
        targets.append({tier, way, cluster.limitsFor(tier, way, qos)});
    }
    return targets;
}

} // namespace jobfit
