#include "core/sizing/obstacle.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"

namespace jobfit {
namespace {

QString gpusText(qint64 count) {
    return Tr::tr("%n GPU(s)", nullptr, static_cast<int>(count));
}

QString nodesText(qint64 count) {
    return Tr::tr("%n node(s)", nullptr, static_cast<int>(count));
}

QString coresText(qint64 count) {
    return displayText(core * count);
}

QString tasksText(qint64 count) {
    return Tr::tr("%n array task(s)", nullptr, static_cast<int>(count));
}

double ratio(qint64 part, qint64 whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<qint64>(1, whole));
}

QString remedyFor(Resource resource) {
    switch (resource) {
    case Resource::Vram:
        return Tr::tr("Use a smaller batch or lower precision, or shard the model over several GPUs and give the "
                      "peak of each. More RAM does not help.");
    case Resource::Ram:
        return Tr::tr("Load the data in chunks, use fewer workers, or split the inputs into an array. A larger GPU "
                      "does not help.");
    default: return Tr::tr("Keep fewer checkpoints, or split the inputs into an array.");
    }
}

void addNodeShortages(QList<Obstacle>& found, const Request& request, const Target& target) {
    const Amounts most = target.ceilings(request);
    const NodeTier& tier = target.tier;
    if (const Cores cores = core * request.coresPerNode(); cores > *most.cores) {
        const QString missing = displayText(cores - *most.cores);
        found.append({"cores-capacity", idOf(Resource::Cpu), Tr::tr("%1 short").arg(missing),
                      Tr::tr("The job needs %1 on a node, and can have %2 on %3: %4 short.")
                          .arg(displayText(cores), displayText(*most.cores), tier.name, missing),
                      Tr::tr("Threads cannot span nodes. Run fewer, or split the work into an array or MPI tasks."),
                      cores / *most.cores});
    }
    if (request.ram && *request.ram > *most.ram) {
        found << shortage(Resource::Ram, *request.ram, *most.ram, tier.name);
        if (target.limits.ramPerGpu && *most.ram < tier.ram) {
            found.last().message +=
                ' ' + Tr::tr("RAM comes with the GPUs here, %1 with each.").arg(displayText(*target.limits.ramPerGpu));
        }
    }
    if (request.localDisk && request.storage && most.storage && *request.storage > *most.storage)
        found << shortage(Resource::Storage, *request.storage, *most.storage, tier.name);
}

void addCountLimits(QList<Obstacle>& found, const Request& request, const Target& target) {
    using Describe = QString (*)(qint64);
    const auto atMost = [&](const char* what, qint64 asked, std::optional<int> most, Describe text,
                            const QString& pattern) {
        if (most && asked > *most) {
            found.append({what + QString("-limit"), what, Tr::tr("at most %1").arg(text(*most)),
                          pattern.arg(text(asked), text(*most), target.tier.name),
                          Tr::tr("Ask for %1 or fewer.").arg(text(*most)), ratio(asked, *most)});
        }
    };
    const auto atLeast = [&](const char* what, qint64 asked, std::optional<int> least, Describe text) {
        if (least && asked < *least) {
            found.append(
                {what + QString("-minimum"), what, Tr::tr("at least %1").arg(text(*least)),
                 Tr::tr("The partition %1 takes jobs of at least %2.").arg(target.partition.name, text(*least)),
                 Tr::tr("Use another partition."), ratio(*least, asked)});
        }
    };
    const Limits& limits = target.limits;
    const QString perJob = Tr::tr("The job asks for %1, and a job on %3 may have %2.");
    const int gpusInNode = target.tier.gpus ? *lowerOf<int>(target.tier.gpus->perNode, limits.gpusPerNode) : 0;
    if (request.gpusPerNode > gpusInNode)
        atMost("gpus", *request.gpusPerNode, gpusInNode, gpusText,
               Tr::tr("The job asks for %1 in a node, and %3 has %2."));
    else
        atMost("gpus", request.totalGpus(), limits.gpus, gpusText, perJob);
    atMost("nodes", request.nodeCount(), lowerOf<int>(target.tier.nodes, limits.nodes), nodesText, perJob);
    atMost("cores", target.chargedCores(request), limits.cores, coresText, perJob);
    const int indices = limits.arrayIndex ? *limits.arrayIndex + 1 : std::numeric_limits<int>::max();
    atMost("array", request.arraySize, std::min(limits.arrayTasks.value_or(indices), indices), tasksText, perJob);
    if (limits.arrayIndex && indices >= request.arraySize && indices <= request.arrayEnd) {
        found.append(
            {"array-index", "array", Tr::tr("numbers up to %1").arg(*limits.arrayIndex),
             Tr::tr("The array's numbers run to %1, and may run to %2.").arg(request.arrayEnd).arg(*limits.arrayIndex),
             Tr::tr("Number the tasks from 0, and add the offset in the command."),
             ratio(request.arrayEnd, *limits.arrayIndex)});
    }
    atLeast("nodes", request.nodeCount(), limits.leastNodes, nodesText);
    atLeast("cores", target.chargedCores(request), limits.leastCores, coresText);
    atLeast("gpus", request.totalGpus(), limits.leastGpus, gpusText);
}

void addTimeLimits(QList<Obstacle>& found, const Request& request, const Target& target) {
    const Duration time = request.time->roundedUp(minute);
    const Limits& limits = target.limits;
    const QString limitedBy = idOf(Resource::Time);
    const auto over = [&](const char* code, Duration longest, const QString& message, const QString& otherWay) {
        const QString remedy = Tr::tr("%1 or less would fit.").arg(displayText(*target.ceilings(request).time));
        found.append({code, limitedBy, Tr::tr("%1 too long").arg(displayText(time - longest)), message,
                      (remedy + ' ' + otherWay).trimmed(), time / std::max(longest, second)});
    };
    const auto overBudget = [&](const char* code, std::optional<Duration> budget, qint64 count, QString (*text)(qint64),
                                const QString& pattern) {
        if (!budget || time * count <= *budget)
            return;
        const qint64 affordable = budget->count() / time.count();
        over(code, (*budget / count).roundedDown(minute),
             pattern.arg(text(count), displayText(time), decimalText(time * count / hour, 1),
                         decimalText(*budget / hour, 1)),
             affordable > 0 && (!limits.time || time <= *limits.time)
                 ? Tr::tr("So would %1 for the whole time.").arg(text(affordable))
                 : QString());
    };
    if (limits.time && time > *limits.time) {
        over("time-limit", *limits.time,
             Tr::tr("The job needs %1, which is %2 over the limit of %3.")
                 .arg(displayText(time), displayText(time - *limits.time), displayText(*limits.time)),
             {});
    }
    overBudget("gpu-hours", limits.gpuTime, request.totalGpus(), gpusText,
               Tr::tr("%1 for %2 is %3 GPU-hours, and a job may use %4."));
    overBudget("cpu-hours", limits.coreTime, target.chargedCores(request), coresText,
               Tr::tr("%1 for %2 is %3 CPU-hours, and a job may use %4."));
    if (limits.leastTime && time < *limits.leastTime) {
        found.append({"time-minimum", "partition", Tr::tr("at least %1").arg(displayText(*limits.leastTime)),
                      Tr::tr("The partition %1 takes jobs of at least %2.")
                          .arg(target.partition.name, displayText(*limits.leastTime)),
                      Tr::tr("Use another partition."), *limits.leastTime / time});
    }
}

} // namespace

Obstacle shortage(Resource resource, Bytes wanted, Bytes ceiling, const QString& tierName) {
    const QString noun = resource == Resource::Storage ? Tr::tr("local disk") : resourceNoun(resource);
    const QString missing = displayText(wanted - ceiling);
    return {idOf(resource) + "-capacity",
            idOf(resource),
            Tr::tr("%1: %2 short").arg(noun, missing),
            Tr::tr("The job needs %1 of %2, and can have %3 on %4: %5 short.")
                .arg(displayText(wanted), noun, displayText(ceiling), tierName, missing),
            remedyFor(resource),
            wanted / ceiling};
}

QList<Obstacle> obstaclesTo(const Request& request, const Target& target) {
    QList<Obstacle> found;
    addNodeShortages(found, request, target);
    addCountLimits(found, request, target);
    if (request.time)
        addTimeLimits(found, request, target);
    return found;
}

} // namespace jobfit
