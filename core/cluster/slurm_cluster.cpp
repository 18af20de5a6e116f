#include "core/cluster/slurm_cluster.h"

#include "core/base/text_file.h"
#include "core/base/translation.h"
#include "core/cluster/gpu_matching.h"
#include "core/cluster/known_cluster.h"
#include "core/cluster/profile.h"
#include "core/cluster/slurm_access.h"
#include "core/cluster/slurm_tiers.h"
#include "core/cluster/stated_memory.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace jobfit {
namespace {

/// Through its text, so that it is exactly what a plan that carries it will open as.
Result<Cluster> finished(Cluster cluster) {
    singleOutTiers(cluster);
    return parseProfile(writeProfile(cluster), cluster.id + ".toml").transform_error([](const Error& error) {
        return Error{error.key.isEmpty() ? error.message : error.key + ": " + error.message};
    });
}

/// A cluster with no name is known by its nodes, as any number of files are called sinfo.txt.
QString identityOf(const Cluster& cluster) {
    QString nodes;
    for (const NodeTier& tier : cluster.tiers)
        nodes += QString("%1 %2 %3;").arg(tier.nodes).arg(tier.cores).arg(tier.ram.count());
    return cluster.slurmName.isEmpty()
               ? QString::fromLatin1(
                     QCryptographicHash::hash(nodes.toUtf8(), QCryptographicHash::Sha256).toHex().left(12))
               : cluster.id;
}

} // namespace

Result<Cluster> clusterOf(const SlurmDescription& slurm, const QString& name, const std::optional<Cluster>& carried) {
    Cluster cluster;
    cluster.slurmName = slurm.settings.value("clustername");
    cluster.title = cluster.slurmName.isEmpty() ? name : cluster.slurmName;
    cluster.id = cluster.title.toLower().replace('/', '-');
    cluster.summary = slurm.user
                          ? Tr::tr("As Slurm describes it, with the partitions and limits of the user who asked.")
                          : Tr::tr("From Slurm's description of it, which leaves out the limits on accounts and QOS.");
    cluster.checked = QDate::currentDate();
    cluster.notes = slurm.notes;
    cluster.isComplete = slurm.isComplete;
    cluster.enforcesSummedRam =
        enforcesSummedRam(slurm.settings.value("jobacctgathertype"), slurm.settings.value("jobacctgatherparams"));
    addWaysIn(cluster, slurm);
    return addTiers(cluster, slurm).and_then([&] {
        QList<Cluster> profiles = installedClusters().items;
        if (carried)
            profiles.prepend(*carried);
        if (const std::optional<Cluster> profile = profileOf(cluster, profiles))
            adoptConventions(cluster, *profile);
        const QMap<QString, Bytes> stated = statedGpuMemory(identityOf(cluster));
        for (NodeTier& tier : cluster.tiers) {
            if (tier.gpus && tier.gpus->asksMemory && stated.contains(tier.name))
                tier.gpus = withStatedMemory(*tier.gpus, stated[tier.name]);
        }
        return finished(cluster);
    });
}

Result<Cluster> parseCluster(const QString& text, const QString& origin) {
    const bool isProfile = looksLikeProfile(text.left(mebibyte.count())) ||
                           (origin.endsWith(".toml", Qt::CaseInsensitive) && !looksLikeSlurmDescription(text));
    if (isProfile && text.size() > mebibyte.count())
        return failure(tooLargeForItsKind(origin, mebibyte));
    if (isProfile)
        return parseProfile(text, origin);
    return readSlurmDescription(text)
        .and_then([&](const SlurmDescription& slurm) { return clusterOf(slurm, QFileInfo(origin).completeBaseName()); })
        .transform_error([&](Error error) {
            error.file = origin;
            return error;
        });
}

Result<Cluster> readCluster(const QString& path) {
    return readTextFile(path, largestDescription).and_then([&](const QString& text) {
        return parseCluster(text, path);
    });
}

bool isAboutSameRam(Bytes one, Bytes other) {
    const auto [less, more] = std::minmax(one, other);
    return more - less <= std::max(mebibyte * 64, less / 500);
}

Result<Cluster> stateGpuMemory(Cluster cluster, const QString& tier, std::optional<Bytes> size) {
    const auto found = std::ranges::find_if(cluster.tiers, [&](const NodeTier& one) {
        return one.name.compare(tier, Qt::CaseInsensitive) == 0 && one.gpus && one.gpus->asksMemory;
    });
    if (found == cluster.tiers.end())
        return failure(Tr::tr("There is no tier “%1” whose GPU memory is in doubt.").arg(tier));
    if (size && (size < gibibyte || size > tebibyte))
        return failure(Tr::tr("Give one card's memory, such as 24 GB."));
    found->gpus = withStatedMemory(*found->gpus, size);
    return finished(cluster);
}

Result<void> rememberGpuMemory(const Cluster& cluster) {
    QMap<QString, Bytes> sizes = statedGpuMemory(identityOf(cluster));
    for (const NodeTier& tier : cluster.tiers) {
        sizes.remove(tier.name);
        if (tier.gpus && tier.gpus->statedMemory)
            sizes[tier.name] = *tier.gpus->statedMemory;
    }
    return writeStatedGpuMemory(identityOf(cluster), sizes);
}

} // namespace jobfit
