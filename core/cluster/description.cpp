#include "core/cluster/description.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"

namespace jobfit {
namespace {

/// The longest that a job may run on the tier, through any of its partitions. Empty if nothing limits it.
std::optional<Duration> longestOn(const Cluster& cluster, const NodeTier& tier) {
    std::optional<Duration> longest = cluster.limitsFor(tier, {}).time;
    QList<std::optional<Duration>> times;
    for (const QString& id : tier.partitions)
        times << cluster.limitsFor(tier, *cluster.findPartition(id)).time;
    return times.isEmpty() || times.contains(std::nullopt) ? longest : std::ranges::max(times);
}

QString limitsText(const Cluster& cluster) {
    QStringList parts;
    for (const bool withGpus : {false, true}) {
        std::optional<Duration> longest;
        for (const NodeTier& tier : cluster.tiers) {
            if (tier.gpus.has_value() == withGpus)
                longest = std::max(longest, longestOn(cluster, tier));
        }
        if (longest)
            parts << (withGpus ? Tr::tr("%1 for GPU jobs") : Tr::tr("%1 for CPU jobs")).arg(displayText(*longest));
    }
    if (cluster.limits.coreTime)
        parts << Tr::tr("%1 CPU-hours a job").arg(decimalText(*cluster.limits.coreTime / hour, 1));
    if (cluster.limits.gpuTime)
        parts << Tr::tr("%1 GPU-hours a job").arg(decimalText(*cluster.limits.gpuTime / hour, 1));
    return parts.isEmpty() ? Tr::tr("unknown") : parts.join(Tr::tr(", "));
}

QString storageText(const Cluster& cluster) {
    QStringList parts;
    for (const StoragePlace& place : cluster.storage) {
        const QString title = translateData(place.title);
        if (place.onRequest)
            parts << Tr::tr("%1 on request").arg(title);
        else
            parts << Tr::tr("%1 (%2)").arg(title, place.quota ? displayText(*place.quota) : Tr::tr("size unknown"));
    }
    return parts.isEmpty() ? Tr::tr("unknown") : parts.join(Tr::tr(", "));
}

QString accountText(const Cluster& cluster) {
    const auto withForm = [](const QString& text, const AccountRule& rule) {
        return rule.form.isEmpty() ? text : Tr::tr("%1 (%2)").arg(text, rule.form);
    };
    if (cluster.cpuAccount.required)
        return withForm(Tr::tr("required"), cluster.cpuAccount);
    return cluster.gpuAccount.required ? withForm(Tr::tr("required for GPU jobs"), cluster.gpuAccount)
                                       : Tr::tr("none needed");
}

} // namespace

QList<Fact> clusterFacts(const Cluster& cluster) {
    QList<Fact> facts{{Tr::tr("Limits"), limitsText(cluster)},
                      {Tr::tr("Storage"), storageText(cluster)},
                      {Tr::tr("Account"), accountText(cluster)}};
    QStringList notes;
    std::ranges::transform(cluster.notes, std::back_inserter(notes), translateData);
    if (!notes.isEmpty())
        facts.append({Tr::tr("Notes"), notes.join(' ')});
    facts.append(
        {Tr::tr("Checked"), cluster.checked.isValid() ? cluster.checked.toString(Qt::ISODate) : Tr::tr("unknown")});
    return facts;
}

QStringList tierHeadings() {
    return {Tr::tr("Tier"), Tr::tr("Nodes"),      Tr::tr("Cores"), Tr::tr("RAM"),
            Tr::tr("GPUs"), Tr::tr("Local disk"), Tr::tr("Time")};
}

QStringList tierCells(const Cluster& cluster, const NodeTier& tier) {
    const auto wholeSize = [](Bytes size) { return displayText(size < gibibyte ? size : size.roundedDown(gibibyte)); };
    const QString none = Tr::tr("none");
    const QString unknown = Tr::tr("unknown");
    const std::optional<Duration> longest = longestOn(cluster, tier);
    const QString diskSize = tier.localDisk && tier.localDisk->size ? wholeSize(*tier.localDisk->size) : unknown;
    return {tier.name,
            QString::number(tier.nodes),
            QString::number(tier.cores),
            wholeSize(tier.ram),
            tier.gpus ? Tr::tr("%1 × %2").arg(QString::number(tier.gpus->perNode), tier.gpus->model.name) : none,
            tier.localDisk ? diskSize : none,
            longest ? displayText(*longest) : unknown};
}

QString tierRemarks(const NodeTier& tier) {
    const QString assumed = tier.assumed.isEmpty() ? QString() : Tr::tr("Assumed: %1").arg(translateData(tier.assumed));
    return (translateData(tier.note) + ' ' + assumed).trimmed();
}

} // namespace jobfit
