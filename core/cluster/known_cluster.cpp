#include "core/cluster/known_cluster.h"

#include "core/base/lookup.h"
#include "core/base/quantity_text.h"
#include "core/base/translation.h"

namespace jobfit {
namespace {

bool hasSameCards(const NodeTier& found, const NodeTier& known) {
    if (!found.gpus || !known.gpus)
        return !found.gpus && !known.gpus;
    const TierGpus& gpus = *found.gpus;
    const bool isSameType = !gpus.type.isEmpty() && gpus.type == known.gpus->type &&
                            (known.constraint.isEmpty() || found.features.contains(known.constraint));
    // A profile that gives one size for a type does not speak for another that Slurm names.
    const bool isContradicted =
        !gpus.asksMemory && gpus.model.names == known.gpus->model.names && gpus.model.name != known.gpus->model.name;
    return (isSameType && !isContradicted) || (!gpus.asksMemory && gpus.model.name == known.gpus->model.name);
}

/// Profiles round, and sinfo does not show what a node keeps for itself.
bool hasRamAsProfiled(const NodeTier& found, const NodeTier& known) {
    return std::abs(found.ram / known.ram - 1) < 0.05;
}

int differences(const NodeTier& found, const NodeTier& known) {
    return (found.cores != known.cores ? 1 : 0) + (hasRamAsProfiled(found, known) ? 0 : 1) +
           (found.gpus && found.gpus->perNode != known.gpus->perNode ? 1 : 0);
}

/// For each detected tier, the profile's that it is, the closest matches first.
QList<const NodeTier*> matches(const Cluster& detected, const Cluster& profile, int mostDifferences) {
    QList<const NodeTier*> matched(detected.tiers.size(), nullptr);
    for (int allowed = 0; allowed <= mostDifferences; ++allowed) {
        for (const NodeTier& known : profile.tiers) {
            for (qsizetype index = 0; index < matched.size() && !matched.contains(&known); ++index) {
                const NodeTier& found = detected.tiers[index];
                // With no card to know it by, a node that differs in both is another node.
                if (matched[index] == nullptr && hasSameCards(found, known) &&
                    differences(found, known) <= std::min(allowed, found.gpus ? 3 : 1))
                    matched[index] = &known;
            }
        }
    }
    return matched;
}

QString changeIn(const NodeTier& found, const NodeTier& known) {
    QStringList parts;
    const auto add = [&](bool differs, const QString& now, const QString& before) {
        if (differs)
            parts << Tr::tr("%1, not %2").arg(now, before);
    };
    add(found.nodes != known.nodes, Tr::tr("%n node(s)", nullptr, found.nodes), QString::number(known.nodes));
    add(found.cores != known.cores, displayText(core * found.cores), QString::number(known.cores));
    add(!hasRamAsProfiled(found, known), Tr::tr("%1 RAM").arg(displayText(found.ram)), displayText(known.ram));
    if (found.gpus)
        add(found.gpus->perNode != known.gpus->perNode, Tr::tr("%n GPU(s)", nullptr, found.gpus->perNode),
            QString::number(known.gpus->perNode));
    return parts.isEmpty() ? QString() : Tr::tr("%1 has %2.").arg(known.name, parts.join(Tr::tr("; ")));
}

void adoptTier(NodeTier& found, const NodeTier& known) {
    found.name = known.name;
    found.rank = std::max(found.rank, known.rank);
    found.note = known.note;
    found.limits = known.limits;
    // A node that is down does not say what it is.
    found.architecture = std::max(found.architecture, known.architecture);
    if (found.features.contains(known.constraint))
        found.constraint = known.constraint;
    if (found.gpus) {
        found.gpus->model = known.gpus->model;
        found.gpus->newestCuda = known.gpus->newestCuda;
        found.gpus->asksMemory = known.gpus->asksMemory;
        found.gpus->statedMemory = known.gpus->statedMemory;
    }
    const LocalDisk own = *found.localDisk;
    found.localDisk = known.localDisk;
    if (found.localDisk && own.size)
        found.localDisk->size = own.size;
    else if (found.localDisk)
        found.localDisk->tmpOption = false;
    if (found.localDisk && !found.features.isEmpty() && !found.features.contains(found.localDisk->constraint))
        found.localDisk->constraint.clear();
}

void adoptTiers(Cluster& detected, const Cluster& profile) {
    const QList<const NodeTier*> matched = matches(detected, profile, 3);
    QStringList added;
    for (qsizetype index = 0; index < matched.size(); ++index) {
        NodeTier& found = detected.tiers[index];
        if (matched[index] != nullptr) {
            detected.changes << changeIn(found, *matched[index]);
            adoptTier(found, *matched[index]);
            continue;
        }
        if (profile.findTier(found.name) != nullptr)
            found.name += "-new";
        added << found.name;
    }
    QStringList gone;
    for (const NodeTier& known : profile.tiers) {
        if (!matched.contains(&known))
            gone << known.name;
    }
    detected.changes.removeAll(QString());
    if (!gone.isEmpty())
        detected.changes.prepend(Tr::tr("Not found: %1.").arg(gone.join(", ")));
    if (!added.isEmpty())
        detected.changes.prepend(Tr::tr("New: %1.").arg(added.join(", ")));
}

void adoptPartitions(Cluster& detected, const Cluster& profile, bool knowsLimits) {
    for (Partition& way : detected.partitions) {
        const Partition* known = findBy(profile.partitions, &Partition::name, way.name);
        if (known == nullptr)
            continue;
        way.automatic = known->automatic;
        way.omitMemory = way.omitMemory || known->omitMemory;
        way.omitCores = known->omitCores;
        way.wholeNodes = way.wholeNodes || known->wholeNodes;
        way.chargeFactor = way.chargeFactor ? way.chargeFactor : known->chargeFactor;
        if (!knowsLimits)
            way.limits = known->limits.replacedBy(way.limits);
        if (way.automatic)
            detected.defaultPartition.clear();
    }
    if (!knowsLimits) {
        detected.limits = profile.limits.replacedBy(detected.limits);
        detected.qos = profile.qos;
    }
    for (Qos& qos : detected.qos) {
        if (const Qos* known = profile.findQos(qos.name); known != nullptr && knowsLimits) {
            qos.note = known->note;
            qos.boostsGpuJobs = known->boostsGpuJobs;
            qos.limits = known->boostsGpuJobs ? known->limits : Limits();
        }
    }
}

/// A rule that none of the user's accounts could meet is out of date, or not this cluster's.
void adoptAccountRule(AccountRule& rule, const AccountRule& known, const QStringList& accounts) {
    if (accounts.isEmpty() ||
        std::ranges::any_of(accounts, [&](const QString& account) { return known.hasForm(account); }))
        rule = {rule.required || known.required, known.form};
}

} // namespace

std::optional<Cluster> profileOf(const Cluster& detected, const QList<Cluster>& profiles) {
    for (const Cluster& profile : profiles) {
        if (!detected.slurmName.isEmpty() &&
            detected.slurmName.compare(profile.slurmName.isEmpty() ? profile.id : profile.slurmName,
                                       Qt::CaseInsensitive) == 0)
            return profile;
    }
    // Two clusters can have a few kinds of node in common.
    constexpr qsizetype fewestToKnowBy = 5;
    for (const Cluster& profile : profiles) {
        const qsizetype same = detected.tiers.size() - matches(detected, profile, 0).count(nullptr);
        if (profile.slurmName.isEmpty() && same >= fewestToKnowBy && same * 2 > profile.tiers.size())
            return profile;
    }
    return std::nullopt;
}

void adoptConventions(Cluster& detected, const Cluster& profile) {
    detected.id = profile.id;
    detected.title = profile.title;
    detected.notes << profile.notes;
    detected.notes.removeDuplicates();
    detected.sources = profile.sources;
    detected.modules = profile.modules;
    detected.login = profile.login;
    detected.gpuOption = profile.gpuOption;
    detected.enforcesSummedRam = detected.enforcesSummedRam || profile.enforcesSummedRam;
    detected.storage = profile.storage;
    adoptAccountRule(detected.cpuAccount, profile.cpuAccount, detected.accounts);
    adoptAccountRule(detected.gpuAccount, profile.gpuAccount, detected.accounts);
    adoptPartitions(detected, profile, !detected.accounts.isEmpty());
    adoptTiers(detected, profile);
}

} // namespace jobfit
