#include "core/cluster/description.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"

namespace jobfit {
namespace {

/// The most that a job may have on the tier, through any of its usual partitions. Empty if nothing limits it.
std::optional<Duration> mostOn(const Cluster& cluster, const NodeTier& tier, std::optional<Duration> Limits::* limit) {
    QList<std::optional<Duration>> all;
    for (const QString& id : tier.partitions) {
        if (const Partition& way = *cluster.findPartition(id); !way.onRequest || all.isEmpty())
            all << cluster.limitsFor(tier, way).*limit;
    }
    return all.isEmpty() || all.contains(std::nullopt) ? cluster.limitsFor(tier, {}).*limit : std::ranges::max(all);
}

/// The highest of the limits that tiers of one kind have.
std::optional<Duration> mostOnAny(const Cluster& cluster, std::optional<Duration> Limits::* limit, bool withGpus) {
    std::optional<Duration> most;
    for (const NodeTier& tier : cluster.tiers) {
        if (tier.gpus.has_value() == withGpus)
            most = std::max(most, mostOn(cluster, tier, limit));
    }
    return most;
}

QString limitsText(const Cluster& cluster) {
    QStringList parts;
    for (const bool withGpus : {false, true}) {
        if (const std::optional<Duration> longest = mostOnAny(cluster, &Limits::time, withGpus))
            parts << (withGpus ? Tr::tr("%1 for GPU jobs") : Tr::tr("%1 for CPU jobs")).arg(displayText(*longest));
    }
    if (const std::optional<Duration> most = mostOnAny(cluster, &Limits::coreTime, false))
        parts << Tr::tr("%1 CPU-hours a job").arg(decimalText(*most / hour, 1));
    if (const std::optional<Duration> most = mostOnAny(cluster, &Limits::gpuTime, true))
        parts << Tr::tr("%1 GPU-hours a job").arg(decimalText(*most / hour, 1));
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
    if (!cluster.accounts.isEmpty() && !cluster.gpuAccount.required) {
        QStringList others = cluster.accounts;
        others.removeAll(cluster.defaultAccount);
        return others.isEmpty() ? cluster.defaultAccount
                                : Tr::tr("%1 (the default), %2").arg(cluster.defaultAccount, others.join(Tr::tr(", ")));
    }
    if (cluster.gpuAccount == AccountRule() && cluster.storage.isEmpty())
        return Tr::tr("unknown");
    if (cluster.cpuAccount.required)
        return withForm(Tr::tr("required"), cluster.cpuAccount);
    return cluster.gpuAccount.required ? withForm(Tr::tr("required for GPU jobs"), cluster.gpuAccount)
                                       : Tr::tr("none needed");
}

QString cardText(const TierGpus& gpus) {
    if (!gpus.isSizeInDoubt())
        return gpus.model.name;
    return (gpus.model.memory ? Tr::tr("%1 or larger") : Tr::tr("%1, size unknown")).arg(gpus.model.name);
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
    if (!cluster.changes.isEmpty())
        facts.append({Tr::tr("Changed"), Tr::tr("Since its profile was written:") + ' ' + cluster.changes.join(' ')});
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
    const std::optional<Duration> longest = mostOn(cluster, tier, &Limits::time);
    const QString diskSize = tier.localDisk && tier.localDisk->size ? wholeSize(*tier.localDisk->size) : unknown;
    return {tier.name,
            QString::number(tier.nodes),
            QString::number(tier.cores),
            tier.isRamKnown() ? wholeSize(tier.ram) : unknown,
            tier.gpus ? Tr::tr("%1 × %2").arg(QString::number(tier.gpus->perNode), cardText(*tier.gpus)) : none,
            tier.localDisk ? diskSize : none,
            longest                      ? displayText(*longest)
            : cluster.accounts.isEmpty() ? unknown
                                         : Tr::tr("no limit")};
}

QString tierRemarks(const NodeTier& tier) {
    const QString assumed = tier.assumed.isEmpty() ? QString() : Tr::tr("Assumed: %1").arg(translateData(tier.assumed));
    return (translateData(tier.note) + ' ' + assumed).trimmed();
}

} // namespace jobfit
