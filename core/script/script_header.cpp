#include "core/script/script_header.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/cluster/slurm_values.h"
#include "core/plan/launchers.h"
#include "core/script/check.h"
#include "core/script/quoting.h"
#include "core/script/sbatch_option.h"
#include "core/sizing/job_advice.h"
#include "core/sizing/summary.h"

namespace jobfit {
namespace {

using Option = SbatchOption;

/// A directive, or text that stands among them.
struct HeaderLine {
    HeaderLine(QString line) : text(std::move(line)) {} // NOLINT(google-explicit-constructor)

    QString text;
    std::optional<Option> option;
    QString value;
};
using Lines = QList<HeaderLine>;

HeaderLine lineFor(Option option, const QString& value = {}) {
    HeaderLine line(directive(option, value));
    line.option = option;
    line.value = value;
    return line;
}

void addIfGiven(Lines& lines, Option option, const QString& value) {
    if (!value.isEmpty())
        lines << lineFor(option, value);
}

QString reasoning(const Sizing& sizing, Resource resource, const QString& where = {}) {
    const ResourceSummary summary = summarize(sizing, resource);
    const QString title = resourceTitle(resource);
    const QString request = where.isEmpty() ? summary.request : Tr::tr("%1, %2").arg(summary.request, where);
    if (summary.isSized) {
        return comment(
            Tr::tr("%1: %2 -> %3 -> %4 (%5)").arg(title, summary.peak, summary.need, request, summary.source));
    }
    return comment(resource == Resource::Storage ? Tr::tr("%1: not considered").arg(title)
                                                 : Tr::tr("%1: unknown -> %2 for a trial").arg(title, request));
}

/// With `jobId` where Slurm puts the job's number.
QString logName(const Plan& plan, const QString& jobId) {
    // Not %x: a slash in the job's name would send the log to a folder that does not exist.
    return fileStem(plan.job.name) + '-' + jobId + ".out";
}

void addIdentity(Lines& lines, const Plan& plan, const Request& request) {
    const QString name = oneLine(plan.job.name).trimmed();
    lines << lineFor(Option::JobName, name.isEmpty() ? fileStem(name) : name)
          << lineFor(Option::Output, logName(plan, request.arraySize > 1 ? "%A_%a" : "%j"));
    addIfGiven(lines, Option::Account, request.account);
    addIfGiven(lines, Option::Partition, request.partition);
    addIfGiven(lines, Option::Qos, request.qos);
    addIfGiven(lines, Option::Constraint, request.constraints.join('&'));
    if (const QString mail = oneLine(plan.job.mail).trimmed(); !mail.isEmpty())
        lines << lineFor(Option::MailUser, mail) << lineFor(Option::MailType, "END,FAIL");
    // sbatch obeys other schedulers' directives anywhere in the file, even in the user's command.
    if (plan.job.mentions(QLatin1String("#PBS")) || plan.job.mentions(QLatin1String("#BSUB")))
        lines << lineFor(Option::IgnorePbs);
    if (request.arraySize > 1) {
        const QString throttle = request.arrayThrottle ? '%' + QString::number(*request.arrayThrottle) : QString();
        lines << lineFor(Option::Array, QString("%1-%2").arg(request.arrayStart).arg(request.arrayEnd) + throttle);
    }
}

void addCores(Lines& lines, const Sizing& sizing, const Partition& partition) {
    const Request& request = sizing.request;
    lines << reasoning(sizing, Resource::Cpu) << lineFor(Option::Nodes, QString::number(request.nodeCount()));
    if (partition.omitCores) {
        lines << comment(Tr::tr("Here cores come with the allocation, and must not be asked for."));
        return;
    }
    lines << lineFor(Option::Tasks, QString::number(*request.tasks));
    if (request.nodeCount() > 1)
        lines << lineFor(Option::TasksPerNode, QString::number(*request.tasksPerNode));
    lines << lineFor(Option::CpusPerTask, QString::number(*request.cpusPerTask));
}

/// The generic resource that reserves local disk, where a tier has one.
QString diskGres(const Request& request, const NodeTier& tier) {
    if (!request.localDisk || !request.storage || !tier.localDisk || tier.localDisk->gres.isEmpty())
        return {};
    return tier.localDisk->gres + ':' + QString::number(request.storage->covering(gibibyte));
}

void addGpus(Lines& lines, const Sizing& sizing, const Cluster& cluster, const NodeTier& tier) {
    const Request& request = sizing.request;
    const QString type = request.gpuType.isEmpty() ? QString() : request.gpuType + ':';
    const QString perNode = type + QString::number(*request.gpusPerNode);
    lines << reasoning(sizing, Resource::Vram);
    switch (cluster.gpuOption) {
    case GpuOption::Gres: {
        // A second --gres would replace the first.
        const QString disk = diskGres(request, tier);
        lines << lineFor(Option::Gres, "gpu:" + perNode + (disk.isEmpty() ? disk : ',' + disk));
        break;
    }
    case GpuOption::GpusPerNode: lines << lineFor(Option::GpusPerNode, perNode); break;
    case GpuOption::Gpus: // A total could be spread unevenly over several nodes.
        lines << lineFor(request.nodeCount() > 1 ? Option::GpusPerNode : Option::Gpus, perNode);
        break;
    }
}

void addRam(Lines& lines, const Sizing& sizing, const Partition& partition) {
    lines << reasoning(sizing, Resource::Ram)
          << (partition.omitMemory ? comment(Tr::tr("Here RAM comes with the allocation, and is not asked for."))
                                   : lineFor(Option::Memory, slurmSize(*sizing.request.ram)));
}

void addStorage(Lines& lines, const Sizing& sizing, const Cluster& cluster, const NodeTier& tier) {
    const Request& request = sizing.request;
    const Placement& placement = sizing.demand.placement;
    const QString lasting = placement.place ? translateData(placement.place->title) : QString();
    lines << reasoning(sizing, Resource::Storage, placement.localDisk ? Tr::tr("local disk") : lasting);
    if (request.localDisk && request.storage > Bytes() && tier.localDisk->tmpOption)
        lines << lineFor(Option::Tmp, slurmSize(*request.storage));
    if (request.totalGpus() == 0 || cluster.gpuOption != GpuOption::Gres)
        addIfGiven(lines, Option::Gres, diskGres(request, tier));
}

void addTime(Lines& lines, const Sizing& sizing) {
    const Request& request = sizing.request;
    lines << reasoning(sizing, Resource::Time) << lineFor(Option::Time, slurmTime(*request.time));
    if (request.warningLead) {
        lines << comment(Tr::tr("A warning %1 before the end leaves time to save the work.")
                             .arg(displayText(*request.warningLead)))
              << lineFor(Option::Signal, "B:USR1@" + QString::number(request.warningLead->covering(second)));
    }
    if (request.segments > 1)
        lines << lineFor(Option::Requeue) << lineFor(Option::OpenMode, "append");
}

void addResource(Lines& lines, Resource resource, const Sizing& sizing, const Cluster& cluster, const Target& target) {
    switch (resource) {
    case Resource::Cpu: return addCores(lines, sizing, target.partition);
    case Resource::Vram: return sizing.request.totalGpus() > 0 ? addGpus(lines, sizing, cluster, target.tier) : void();
    case Resource::Ram: return addRam(lines, sizing, target.partition);
    case Resource::Storage: return addStorage(lines, sizing, cluster, target.tier);
    case Resource::Time: return addTime(lines, sizing);
    }
}

Lines headerLines(const Plan& plan, const Sizing& sizing, const Cluster& cluster) {
    const Request& request = sizing.request;
    const Target& target = sizing.chosenFit()->target;
    Lines lines{QString("#!/bin/bash"), comment(Tr::tr("Sized by jobfit for %1.").arg(cluster.title))};
    addIdentity(lines, plan, request);
    lines << QString() << comment(Tr::tr("Each resource reads: peak -> with headroom -> request (source)."));
    for (const Resource resource : allResources) {
        addResource(lines, resource, sizing, cluster, target);
        // Without it, a check of this script could not know.
        const JobShape& shape = sizing.demand.shape;
        if (resource == Resource::Vram && request.gpusPerNode > 1 &&
            (shape.usesAllGpus || shape.sharded || request.tasksPerNode > 1) && !launchesOnManyGpus(plan.job.command) &&
            !usesTorchrun(plan.job, sizing))
            lines << allowance("idle-gpus");
    }
    return lines;
}

} // namespace

QStringList scriptHeader(const Plan& plan, const Sizing& sizing, const Cluster& cluster) {
    QStringList texts;
    for (const HeaderLine& line : headerLines(plan, sizing, cluster))
        texts << line.text;
    return texts;
}

QStringList resourceDirectives(const Sizing& sizing, const Cluster* cluster, Resource resource) {
    Lines lines;
    addResource(lines, resource, sizing, cluster != nullptr ? *cluster : Cluster(),
                sizing.chosen ? sizing.chosenFit()->target : Target());
    QStringList texts;
    for (const HeaderLine& line : std::as_const(lines)) {
        if (line.option && shapesAllocation(*line.option))
            texts << line.text;
    }
    return texts;
}

QString withReasoning(const QString& script, const Sizing& sizing, const QList<Resource>& resources) {
    QStringList lines = script.split('\n');
    for (const Resource resource : resources) {
        const QString now = reasoning(sizing, resource);
        const QString start = comment(resourceTitle(resource));
        std::ranges::replace_if(
            lines, [&](const QString& line) { return line.startsWith(start) && line.count(" -> ") == 2; }, now);
    }
    return lines.join('\n');
}

QString sallocLine(const Plan& plan, const Sizing& sizing, const Cluster& cluster) {
    QStringList words{"salloc"};
    for (const HeaderLine& line : headerLines(plan, sizing, cluster)) {
        if (line.option && shapesAllocation(*line.option))
            words << "--" + idOf(*line.option) + '=' + shellWord(line.value);
    }
    return words.join(' ');
}

} // namespace jobfit
