#include "core/sizing/request_check.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"

namespace jobfit {
namespace {

constexpr int leastCoresPerGpu = 2;
constexpr Bytes leastRamPerGpu = gibibyte * 4;

void checkManyGpus(Diagnostics& found, const Request& request, Intent intent) {
    const int gpus = *request.gpusPerNode;
    const QString count = QString::number(gpus);
    if (!intent.usesAllGpus) {
        found.append({Severity::Warning,
                      "idle-gpus",
                      Field::Hardware,
                      Tr::tr("Code written for one GPU would leave %1 of these %2 idle, while others wait for them.")
                          .arg(QString::number(gpus - 1), count),
                      Tr::tr("Ask for one, unless the program is written to use several."),
                      {{Tr::tr("Use one GPU"), {change::Gpus{1}}},
                       {Tr::tr("My code uses them all"), {change::ConfirmAllGpus{}}}}});
    }
    if (request.coresPerNode() < qint64{leastCoresPerGpu} * gpus) {
        found.append({Severity::Warning,
                      "few-cores",
                      Field::Peaks,
                      Tr::tr("%1 cannot feed %2 GPUs, which would wait for their data.")
                          .arg(displayText(core * request.coresPerNode()), count),
                      Tr::tr("Allow at least %1 for each GPU.").arg(displayText(core * leastCoresPerGpu)),
                      {},
                      Resource::Cpu});
    }
    if (request.ram && *request.ram < leastRamPerGpu * gpus) {
        found.append({Severity::Warning,
                      "little-ram",
                      Field::Peaks,
                      Tr::tr("%1 of RAM is little for %2 GPUs: each one's process loads its own libraries and data.")
                          .arg(displayText(*request.ram), count),
                      Tr::tr("Allow at least %1 for each GPU.").arg(displayText(leastRamPerGpu)),
                      {},
                      Resource::Ram});
    }
}

void checkGpuShare(Diagnostics& found, const Request& request, const NodeTier& tier) {
    const qint64 share = qint64{tier.cores} * *request.gpusPerNode / tier.gpus->perNode;
    if (request.coresPerNode() <= share || request.coresPerNode() > tier.cores)
        return;
    found.append({Severity::Warning,
                  "gpu-share",
                  Field::Hardware,
                  Tr::tr("%1 is more than the %2 that come with %n GPU(s) on %3.", nullptr, *request.gpusPerNode)
                      .arg(displayText(core * request.coresPerNode()), QString::number(share), tier.name),
                  Tr::tr("The job may wait longer, and leaves the node's other GPUs short of cores. If it is refused, "
                         "use fewer workers."),
                  {},
                  Resource::Cpu});
}

void checkAccount(Diagnostics& found, const Request& request, const Cluster& cluster) {
    const bool usesGpu = request.totalGpus() > 0;
    const AccountRule& rule = cluster.accountRule(usesGpu);
    QString remedy = rule.form.isEmpty()
                         ? Tr::tr("Your supervisor or instructor knows which is yours.")
                         : Tr::tr("It looks like %1. Your supervisor or instructor knows yours.").arg(rule.form);
    if (!cluster.accounts.isEmpty())
        remedy = Tr::tr("Yours are: %1.").arg(cluster.accounts.join(", "));
    const auto add = [&](Severity severity, const char* code, const QString& message) {
        found.append({severity, code, Field::Job, message, remedy});
    };
    if (request.account.isEmpty()) {
        if (rule.required) {
            add(Severity::Error, "account-required",
                (usesGpu ? Tr::tr("A GPU job on %1 needs an account.") : Tr::tr("A job on %1 needs an account."))
                    .arg(cluster.title));
        }
    } else if (request.account == rule.form && rule.form.contains('<')) {
        add(Severity::Error, "account-required",
            Tr::tr("%1 is only the form of an account: fill in its angle brackets.").arg(rule.form));
    } else if (!cluster.accounts.isEmpty() && !cluster.accounts.contains(request.account, Qt::CaseInsensitive)) {
        add(Severity::Warning, "unknown-account",
            Tr::tr("“%1” is not one of your accounts, so Slurm would refuse the job.").arg(request.account));
    } else if (!rule.hasForm(request.account)) {
        add(Severity::Warning, "account-form",
            Tr::tr("“%1” does not look like an account for this job.").arg(request.account));
    } else if (!usesGpu && cluster.gpuAccount.form != rule.form && cluster.gpuAccount.form.contains('<') &&
               cluster.gpuAccount.hasForm(request.account)) {
        add(Severity::Warning, "account-form",
            Tr::tr("“%1” is an account for GPU jobs, and this job uses no GPU.").arg(request.account));
    }
}

void checkNames(Diagnostics& found, const Request& request, const Cluster& cluster) {
    const auto requireKnown = [&](const char* code, const QString& name, const QStringList& known,
                                  const QString& unchecked, const QString& refused) {
        if (name.isEmpty() || known.contains(name))
            return;
        const bool isWrong = cluster.isComplete || known.contains(name, Qt::CaseInsensitive);
        found.append({isWrong ? Severity::Error : Severity::Warning, code, Field::Job,
                      (isWrong ? refused : unchecked).arg(name),
                      known.isEmpty() ? Tr::tr("Slurm refuses a name that it does not know.")
                                      : Tr::tr("Names are case-sensitive. It has: %1.").arg(known.join(", "))});
    };
    // Slurm takes a list, and starts the job in whichever is free first.
    for (const QString& partition : request.partition.split(',').mid(0, 20)) {
        requireKnown("unknown-partition", partition, cluster.partitionNames(),
                     Tr::tr("The profile has no partition “%1”, so its nodes and limits are unchecked."),
                     Tr::tr("The cluster has no partition “%1” that you may use."));
    }
    requireKnown("unknown-qos", request.qos, cluster.qosNames(),
                 Tr::tr("The profile has no QOS “%1”, so its limits are unchecked."),
                 Tr::tr("The cluster has no QOS “%1” that you may use."));
    if (cluster.otherPartitions.contains(request.partition)) {
        found.append({Severity::Note, "partition-unchecked", Field::Job,
                      Tr::tr("The nodes and limits of the partition %1 are unchecked.").arg(request.partition),
                      Tr::tr("On the cluster, sbatch --test-only tells whether it takes this job.")});
    }
}

} // namespace

Diagnostic diagnosticFor(const Obstacle& obstacle) {
    const Field field = obstacle.limitedBy == "partition" ? Field::Job : Field::Hardware;
    return {Severity::Error, obstacle.code, field, obstacle.message, obstacle.remedy, {}, obstacle.resource()};
}

Diagnostics checkGpuUse(const Request& request, Intent intent) {
    Diagnostics found;
    if (request.gpusPerNode > 1)
        checkManyGpus(found, request, intent);
    return found;
}

Diagnostics checkAddress(const Request& request, const Cluster& cluster) {
    Diagnostics found;
    checkAccount(found, request, cluster);
    checkNames(found, request, cluster);
    return found;
}

Diagnostics checkOnTarget(const Request& request, const Target& target, const Cluster& cluster) {
    Diagnostics found;
    const QStringList& admitted = target.partition.accounts;
    if (!admitted.isEmpty() &&
        !admitted.contains(request.account.isEmpty() ? cluster.defaultAccount : request.account, Qt::CaseInsensitive)) {
        // From a description that leaves accounts out, the user's may yet be one of these.
        found.append({cluster.accounts.isEmpty() ? Severity::Warning : Severity::Error, "account-not-admitted",
                      Field::Job, Tr::tr("The partition %1 takes only some accounts.").arg(target.partition.name),
                      Tr::tr("Name one of: %1.").arg(admitted.mid(0, 10).join(", "))});
    }
    std::ranges::transform(obstaclesTo(request, target), std::back_inserter(found), diagnosticFor);
    if (request.gpusPerNode > 0 && target.tier.gpus)
        checkGpuShare(found, request, target.tier);
    return found;
}

Diagnostics checkRequest(const Request& request, const Cluster& cluster, const Target& target, Intent intent) {
    return checkGpuUse(request, intent) + checkOnTarget(request, target, cluster) + checkAddress(request, cluster) +
           checkStorageConsidered(request);
}

Diagnostics checkStorageConsidered(const Request& request) {
    Diagnostics found;
    if (!request.storage) {
        found.append({Severity::Note,
                      "no-storage",
                      Field::Peaks,
                      Tr::tr("Storage has not been considered."),
                      Tr::tr("Add up inputs, caches, temporary files, logs and checkpoints: a full quota fails the "
                             "last save."),
                      {},
                      Resource::Storage});
    }
    return found;
}

} // namespace jobfit
