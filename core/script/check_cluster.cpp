#include "core/script/check_parts.h"

#include "core/base/quantity_text.h"
#include "core/base/spelling.h"
#include "core/base/translation.h"
#include "core/script/script_target.h"
#include "core/sizing/request_check.h"

namespace jobfit::check {
namespace {

using Option = SbatchOption;

/// Offers the known names that `name` may be a slip for. One that differs only in case is certain.
QList<Fix> renamings(const Subject& subject, const Directive& directive, const QString& name,
                     const QStringList& known) {
    QStringList choices = nearestWords(name, known);
    if (choices.isEmpty())
        choices = known.filter(name, Qt::CaseInsensitive);
    QList<Fix> fixes;
    for (const QString& choice : choices.mid(0, 3)) {
        // After `gpu:`, which a type may be a part of.
        const qsizetype at = directive.value.lastIndexOf(name);
        fixes << subject.valueFix(directive, QString(directive.value).replace(at, name.size(), choice));
        fixes.last().isCertain = choices.size() == 1 && choice.compare(name, Qt::CaseInsensitive) == 0;
    }
    return fixes;
}

/// Gives whether the cluster has the type, or may have it.
bool checkGpuType(Subject& subject, const Cluster& cluster) {
    const QString& type = subject.request.gpuType;
    const Directive* gpus = gpuDirective(subject.header);
    QStringList types;
    for (const NodeTier& tier : cluster.tiers)
        types << (tier.gpus ? tier.gpus->type : QString());
    types.removeAll(QString());
    types.removeDuplicates();
    if (type.isEmpty() || types.contains(type) || gpus == nullptr || !gpus->value.contains(type))
        return true;
    if (types.isEmpty()) {
        subject.add(cluster.isComplete ? Severity::Error : Severity::Warning, "unknown-gpu-type", gpus->line(),
                    Tr::tr("%1 is not known to have a GPU type “%2”.").arg(cluster.title, type),
                    Tr::tr("Leave the type out: here the partition picks the card."),
                    {subject.valueFix(*gpus, QString(gpus->value).remove(type + ':').remove(':' + type))});
    } else {
        subject.add(Severity::Error, "unknown-gpu-type", gpus->line(),
                    Tr::tr("%1 has no GPU type “%2”, so no node can take the job.").arg(cluster.title, type),
                    Tr::tr("Names are case-sensitive. It has: %1.").arg(types.join(", ")),
                    renamings(subject, *gpus, type, types));
    }
    return false;
}

void checkFeatures(Subject& subject, const Cluster& cluster) {
    const Directive* constraint = subject.sound(Option::Constraint);
    if (constraint == nullptr)
        return;
    const QStringList known = featuresOf(cluster);
    for (const QString& name : featuresIn(constraint->value).mid(0, 20)) {
        if (known.contains(name))
            continue;
        const QList<Fix> fixes = renamings(subject, *constraint, name, known);
        const bool isWrong = cluster.isComplete || known.contains(name, Qt::CaseInsensitive);
        subject.add(isWrong ? Severity::Error : Severity::Warning, "unknown-feature", constraint->line(),
                    (isWrong ? Tr::tr("No node of %1 has the feature “%2”, so Slurm refuses the job.")
                             : Tr::tr("The profile of %1 has no feature “%2”, so it is unchecked."))
                        .arg(cluster.title, name),
                    known.isEmpty() ? Tr::tr("Slurm refuses a name that it does not know.")
                                    : Tr::tr("Names are case-sensitive. It has: %1.").arg(known.mid(0, 30).join(", ")),
                    fixes);
    }
}

QList<Fix> fixesFor(const Subject& subject, const Diagnostic& found, const Cluster& cluster,
                    const ScriptTarget* nearest) {
    const Directives& header = subject.header;
    if (const Directive* partition = header.find(Option::Partition);
        partition != nullptr && found.code == u"unknown-partition") {
        const QStringList known = cluster.partitionNames();
        for (const QString& name : partition->value.split(',')) {
            if (!known.contains(name))
                return renamings(subject, *partition, name, known) +
                       QList{editFix(Tr::tr("Remove it"), {header.removing(*partition)})};
        }
    }
    if (nearest == nullptr || found.severity != Severity::Error)
        return {};
    const Amounts most = nearest->target.ceilings(nearest->request);
    const auto lowering = [&](Option option, const QString& value) {
        const Directive* given = header.find(option);
        return given != nullptr ? QList{subject.valueFix(*given, value)} : QList<Fix>();
    };
    if (found.resource == Resource::Time && most.time > Duration())
        return lowering(Option::Time, slurmTime(*most.time));
    if (found.resource == Resource::Ram)
        return lowering(Option::Memory, slurmSize(most.ram->roundedDown(*most.ram > gibibyte ? gibibyte : mebibyte)));
    if (found.code == u"cores-capacity" && nearest->request.tasksPerNode == 1)
        return lowering(Option::CpusPerTask, QString::number(most.cores->covering(core)));
    return {};
}

/// What the request does to a node that Slurm would not tell.
void checkSideEffects(Subject& subject, const ScriptTarget& nearest, const Cluster& cluster) {
    const Request& request = nearest.request;
    const NodeTier& tier = nearest.target.tier;
    const Limits& limits = nearest.target.limits;
    if (request.coresPerNode() > nearest.askedCoresPerNode) {
        subject.adopt({Severity::Warning,
                       "cores-for-ram",
                       Field::Script,
                       Tr::tr("RAM comes with the cores here, %1 with each, so Slurm silently gives the job %2.")
                           .arg(displayText(*limits.ramPerCore), displayText(core * request.coresPerNode())),
                       Tr::tr("Less RAM would need fewer."),
                       {},
                       Resource::Ram});
    }
    if (const Directive* time = subject.header.find(Option::Time);
        time != nullptr && limits.time && parseSlurmTime(time->value) == Duration()) {
        subject.add(Severity::Error, "time-limit", time->line(),
                    Tr::tr("A job here may run for %1 at most.").arg(displayText(*limits.time)),
                    Tr::tr("Ask for what the job needs, with some headroom."),
                    {subject.valueFix(*time, slurmTime(*limits.time))});
    }
    if (tier.gpus && request.totalGpus() == 0 && request.gpuType.isEmpty() && !request.partition.isEmpty() &&
        std::ranges::any_of(cluster.tiers, [](const NodeTier& one) { return !one.gpus; }) &&
        subject.faultyLines.isEmpty()) {
        subject.adopt({Severity::Warning, "partition-without-gpu", Field::Script,
                       Tr::tr("The job goes to GPU nodes and asks for no GPU, so it gets none, and strands theirs."),
                       Tr::tr("Add --gres=gpu:1, or use a partition for CPU jobs.")},
                      {editFix(Tr::tr("Add %1").arg("--gres=gpu:1"), {subject.header.setting(Option::Gres, "gpu:1")})});
    }
    const auto isAmd = [](const NodeTier& one) {
        return one.gpus && one.gpus->model.vendor == GpuVendor::Amd && !one.gpus->type.isEmpty();
    };
    if (request.totalGpus() > 0 && request.gpuType.isEmpty() && request.constraints.isEmpty() &&
        request.partition.isEmpty() && !isAmd(tier) && std::ranges::any_of(cluster.tiers, isAmd)) {
        subject.adopt({Severity::Note, "untyped-gpu", Field::Script,
                       Tr::tr("With no GPU type, the job can land on any card, an AMD one included."),
                       Tr::tr("Name the type, as in --gres=gpu:%1:1.").arg(tier.gpus->type)});
    }
}

bool considersStorage(const Subject& subject) {
    const QStringView comments =
        subject.header.script.left(subject.header.lines.value(subject.header.bodyStart).offset);
    return comments.contains(u"jobfit") || subject.body.code.contains(u"TMPDIR") ||
           subject.body.code.contains(u"scratch", Qt::CaseInsensitive);
}

} // namespace

const NodeTier* checkOnCluster(Subject& subject, const Cluster& cluster) {
    const bool hasType = checkGpuType(subject, cluster);
    checkFeatures(subject, cluster);
    const std::optional<ScriptTarget> nearest = nearestTarget(subject.header, cluster);
    const Request& request = nearest ? nearest->request : subject.request;
    Diagnostics shared = checkAddress(request, cluster);
    if (nearest) {
        shared << checkOnTarget(request, nearest->target, cluster);
        // The tasks then share whatever cores the job has.
        if (subject.header.find(Option::Overcommit) != nullptr)
            shared.removeIf([](const Diagnostic& one) { return one.resource == Resource::Cpu; });
        checkSideEffects(subject, *nearest, cluster);
    } else if (hasType && !cluster.otherPartitions.contains(request.partition)) {
        const bool hasGpus = request.totalGpus() > 0;
        shared.append({Severity::Error, hasGpus || request.partition.isEmpty() ? "nothing-fits" : "partition-mismatch",
                       Field::Script,
                       Tr::tr("No node of %1 has the GPUs, features and partition that the script names together.")
                           .arg(cluster.title),
                       Tr::tr("Check that the partition has that kind of node, and whether it needs a QOS.")});
    }
    if (!considersStorage(subject))
        shared << checkStorageConsidered(request);
    for (const Diagnostic& found : std::as_const(shared))
        subject.adopt(found, fixesFor(subject, found, cluster, nearest ? &*nearest : nullptr));
    return nearest ? cluster.findTier(nearest->target.tier.name) : nullptr;
}

} // namespace jobfit::check
