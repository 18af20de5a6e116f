#include "core/script/script_target.h"

#include "core/script/script_request.h"
#include "core/sizing/obstacle.h"

namespace jobfit {
namespace {

QStringList ownFeatures(const NodeTier& tier) {
    QStringList names = tier.features + featuresIn(tier.constraint);
    if (tier.localDisk && !tier.localDisk->constraint.isEmpty())
        names << tier.localDisk->constraint;
    return names;
}

/// Each term that & joins must hold, through one of its alternatives.
bool meets(const NodeTier& tier, const QStringList& terms, const QSet<QString>& distinguishing) {
    const QStringList own = ownFeatures(tier);
    return std::ranges::all_of(terms, [&](const QString& term) {
        const QStringList names = featuresIn(term);
        return term.contains('*') || std::ranges::any_of(names, [&](const QString& name) {
                   return own.contains(name) || !distinguishing.contains(name);
               });
    });
}

bool hasGpus(const NodeTier& tier, const Request& request, bool typesAreKnown) {
    if (request.totalGpus() == 0)
        return true;
    return tier.gpus && (request.gpuType.isEmpty() || !typesAreKnown || tier.gpus->type == request.gpuType);
}

ScriptTarget placed(const Directives& header, Target target) {
    Request request = requestOf(header, &target.tier);
    const qint64 asked = request.coresPerNode();
    if (const std::optional<Bytes> each = target.limits.ramPerCore; each && request.ram) {
        const qint64 cores = std::min<qint64>(request.ram->covering(*each * *request.tasksPerNode), mostTasks);
        request.cpusPerTask = std::max(request.cpusPerTask.value_or(1), static_cast<int>(cores));
    }
    if (const Directive* exclusive = header.find(SbatchOption::Exclusive);
        exclusive != nullptr && exclusive->value.isEmpty())
        target.partition.wholeNodes = true;
    return {target, request, asked};
}

/// A GPU node for a CPU job comes last, then what no time would cure, then the largest excess.
auto distance(const ScriptTarget& one) {
    double capacity = 0;
    double time = 0;
    for (const Obstacle& obstacle : obstaclesTo(one.request, one.target)) {
        double& worst = obstacle.resource() == Resource::Time ? time : capacity;
        worst = std::max(worst, obstacle.excess.value_or(1));
    }
    return std::tuple(one.target.tier.gpus && one.request.totalGpus() == 0, capacity, time,
                      one.request.coresPerNode() - one.askedCoresPerNode);
}

} // namespace

QStringList featuresIn(const QString& constraint) {
    QString text = constraint;
    std::ranges::replace_if(text, [](QChar next) { return QStringView(u"&|,[]()").contains(next); }, QChar(' '));
    QStringList names = text.split(' ', Qt::SkipEmptyParts);
    for (QString& name : names)
        name = name.section('*', 0, 0);
    return names;
}

QStringList featuresOf(const Cluster& cluster) {
    QStringList names;
    for (const NodeTier& tier : cluster.tiers)
        names << ownFeatures(tier);
    for (const StoragePlace& place : cluster.storage)
        names << featuresIn(place.constraint);
    names.removeDuplicates();
    return names;
}

std::optional<ScriptTarget> nearestTarget(const Directives& header, const Cluster& cluster) {
    const Request request = requestOf(header);
    if (cluster.otherPartitions.contains(request.partition))
        return std::nullopt;
    QSet<QString> distinguishing;
    for (const NodeTier& tier : cluster.tiers) {
        for (const QString& name : ownFeatures(tier))
            distinguishing << name;
    }
    const bool typesAreKnown = std::ranges::any_of(
        cluster.tiers, [](const NodeTier& tier) { return tier.gpus && !tier.gpus->type.isEmpty(); });
    // With none named, Slurm takes its default partition, or the cluster routes the job.
    QStringList partitions = request.partition.split(',').mid(0, 20);
    if (request.partition.isEmpty() && !cluster.defaultPartition.isEmpty())
        partitions = {cluster.defaultPartition};
    std::optional<ScriptTarget> nearest;
    for (const NodeTier& tier : cluster.tiers) {
        if (!hasGpus(tier, request, typesAreKnown) || !meets(tier, request.constraints, distinguishing))
            continue;
        for (const QString& partition : std::as_const(partitions)) {
            for (const Target& target : targetsFor(cluster, tier, partition, request.qos)) {
                // Slurm picks no QOS for a job that needs one.
                if (cluster.isComplete && request.qos.isEmpty() && !target.partition.qos.isEmpty())
                    continue;
                const ScriptTarget next = placed(header, target);
                if (!nearest || distance(next) < distance(*nearest))
                    nearest = next;
            }
        }
    }
    return nearest;
}

} // namespace jobfit
