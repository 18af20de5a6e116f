#include "core/slurm/detection.h"

#include "core/base/translation.h"
#include "core/cluster/slurm_accounting.h"
#include "core/cluster/slurm_cluster.h"
#include "core/slurm/client.h"

#include <grp.h>
#include <unistd.h>

namespace jobfit::slurm {
namespace {

QStringList groupNames() {
    std::vector<gid_t> ids(static_cast<std::size_t>(std::max(0, getgroups(0, nullptr))));
    ids.resize(static_cast<std::size_t>(std::max(0, getgroups(static_cast<int>(ids.size()), ids.data()))));
    ids.push_back(getgid());
    QStringList names;
    // A group's entry lists its members, who can be a whole university.
    std::vector<char> buffer(static_cast<std::size_t>((mebibyte * 4).count()));
    for (const gid_t id : ids) {
        group entry{};
        group* found = nullptr;
        getgrgid_r(id, &entry, buffer.data(), buffer.size(), &found);
        names << (found != nullptr ? QString::fromUtf8(found->gr_name) : QString::number(id));
    }
    return names;
}

Result<QString> nodesText() {
    return ask("scontrol", {"--all", "--details", "--oneliner", "show", "nodes"});
}

Result<void> addAccounting(SlurmUser& user, const SlurmDescription& slurm) {
    const auto show = [](const QStringList& what) { return ask("sacctmgr", QStringList{"-nP", "show"} + what); };
    const QString cluster = "cluster=" + slurm.settings.value("clustername");
    const QString name = userName();
    return show({"associations", cluster, "user=" + name, associationFormat})
        .transform([&](const QString& text) { user.associations = readAssociationTable(text); })
        .and_then([&] { return show({"qos", qosFormat}); })
        .transform([&](const QString& text) { user.qos = readQosTable(text); })
        .and_then([&] { return show({"associations", cluster, "user=" + name, "onlydefaults", "format=Account"}); })
        .transform([&](const QString& text) {
            user.defaultAccount = text.section('\n', 0, 0).trimmed();
            user.accounts =
                readAccountTable(show({"associations", cluster, "user=", accountFormat}).value_or(QString()));
        });
}

void addUser(SlurmDescription& slurm) {
    SlurmUser user;
    user.isRoot = getuid() == 0;
    const auto namesGroups = [](const SlurmPartition& partition) { return !partition.groups.allowed.isEmpty(); };
    if (std::ranges::any_of(slurm.partitions, namesGroups))
        user.groups = groupNames();
    if (slurm.settingHas("accountingstoragetype", "slurmdbd")) {
        if (const Result<void> added = addAccounting(user, slurm); !added) {
            user.associations.clear();
            slurm.notes << added.error().message + ' ' + Tr::tr("So the limits of your account and QOS are unchecked.");
        } else if (user.associations.isEmpty() && slurm.settingHas("accountingstorageenforce", "associations")) {
            slurm.notes << Tr::tr(
                "Slurm shows no account of yours here, and may refuse your jobs. Ask the cluster's staff for one.");
        }
    }
    slurm.user = user;
}

} // namespace

Result<SlurmDescription> describeCluster() {
    QString text;
    const auto add = [&](const QString& more) { text += more + '\n'; };
    return ask("scontrol", {"show", "config"})
        .transform(add)
        .and_then([] { return ask("scontrol", {"--all", "--oneliner", "show", "partitions"}); })
        .transform(add)
        .and_then(nodesText)
        .transform(add)
        .and_then([&]() -> Result<SlurmDescription> {
            if (!text.contains(u"NodeName="))
                return failure(Tr::tr(
                    "This cluster does not show you its nodes. Its staff can give you a profile or its slurm.conf."));
            return readSlurmDescription(text);
        })
        .transform([](SlurmDescription slurm) {
            addUser(slurm);
            return slurm;
        });
}

Result<Cluster> detectCluster() {
    return describeCluster().and_then([](const SlurmDescription& slurm) { return clusterOf(slurm, "slurm"); });
}

Result<QList<SlurmNode>> nodesNow() {
    return nodesText().and_then(readSlurmDescription).transform([](const SlurmDescription& slurm) {
        return slurm.nodes;
    });
}

} // namespace jobfit::slurm
