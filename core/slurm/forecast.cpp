#include "core/slurm/forecast.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/cluster/slurm_cluster.h"
#include "core/slurm/detection.h"

namespace jobfit::slurm {
namespace {

qint64 gpusAmong(const QList<Gres>& all, const QString& type) {
    const auto found = std::ranges::find_if(all, [&](const Gres& gres) { return gres.isGpu() && gres.type == type; });
    return found == all.end() ? 0 : found->count;
}

bool isOf(const NodeTier& tier, const SlurmNode& node) {
    if (node.cores != tier.cores || (!node.isRamUncounted && !isAboutSameRam(node.ram, tier.ram)))
        return false;
    const auto isIn = [&](const QString& id) { return node.partitions.contains(id.section('/', 0, 0)); };
    const bool hasGpus = tier.gpus ? gpusAmong(node.gres, tier.gpus->type) == tier.gpus->perNode
                                   : std::ranges::none_of(node.gres, &Gres::isGpu);
    return hasGpus && (tier.constraint.isEmpty() || node.features.contains(tier.constraint)) &&
           std::ranges::any_of(tier.partitions, isIn);
}

/// Its GPUs on nodes with a core and some RAM to spare, or else its cores. Empty if none of the nodes is of the tier.
std::optional<QString> freeOn(const NodeTier& tier, const QList<SlurmNode>& nodes) {
    std::optional<qint64> count;
    for (const SlurmNode& node : nodes) {
        if (!isOf(tier, node))
            continue;
        if (tier.gpus && !node.busyGres)
            return std::nullopt;
        const bool hasRoom = node.takesJobs && node.busyCores < node.cores && node.busyRam < node.ram;
        const qint64 spare =
            tier.gpus ? tier.gpus->perNode - gpusAmong(*node.busyGres, tier.gpus->type) : node.cores - node.busyCores;
        count = count.value_or(0) + (hasRoom ? std::max<qint64>(0, spare) : 0);
    }
    if (!count)
        return std::nullopt;
    return tier.gpus ? Tr::tr("%n GPU(s)", nullptr, static_cast<int>(*count)) : displayText(core * *count);
}

} // namespace

Forecast updated(Forecast earlier, const Cluster& cluster, const QStringList& scripts) {
    constexpr qint64 freshSeconds = 30;
    constexpr qsizetype mostScripts = 8;
    Forecast now = std::move(earlier);
    if (!now.asked.isValid() || now.failure || now.asked.secsTo(QDateTime::currentDateTime()) > freshSeconds) {
        now = {QDateTime::currentDateTime(), {}, {}, {}};
        const Result<QList<SlurmNode>> nodes = nodesNow();
        if (!nodes) {
            now.failure = nodes.error();
            return now;
        }
        for (const NodeTier& tier : cluster.tiers) {
            if (const std::optional<QString> free = freeOn(tier, *nodes))
                now.free[tier.name] = *free;
        }
    }
    qsizetype asked = 0;
    for (const QString& script : scripts) {
        if (now.failure || now.verdicts.contains(script) || ++asked > mostScripts)
            continue;
        const Verdict verdict = testScript(script);
        if (verdict.kind == Verdict::NotChecked)
            now.failure = Error{verdict.reason};
        else
            now.verdicts[script] = verdict;
    }
    return now;
}

} // namespace jobfit::slurm
