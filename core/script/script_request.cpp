#include "core/script/script_request.h"

namespace jobfit {
namespace {

using Option = SbatchOption;

int capped(qint64 count) {
    return static_cast<int>(std::min<qint64>(count, mostTasks));
}

struct GpuCounts {
    std::optional<int> perNode;
    std::optional<int> inJob;
    std::optional<int> perTask;
    QString type;
    bool hasUntyped = false;
};

GpuCounts gpuCountsOf(const Directives& header) {
    GpuCounts counts;
    const auto take = [&](std::optional<int>& count, const std::optional<QList<Gres>>& all) {
        qint64 sum = 0;
        for (const Gres& gres : all.value_or(QList<Gres>())) {
            sum += gres.isGpu() ? capped(gres.count) : 0;
            if (gres.isGpu() && !gres.type.isEmpty())
                counts.type = gres.type;
            counts.hasUntyped = counts.hasUntyped || (gres.isGpu() && gres.type.isEmpty() && gres.count > 0);
        }
        if (sum > 0)
            count = capped(sum);
    };
    take(counts.perNode, parseGpus(header.value(Option::GpusPerNode)));
    take(counts.perNode, parseGres(header.value(Option::Gres)));
    take(counts.inJob, parseGpus(header.value(Option::Gpus)));
    take(counts.perTask, parseGpus(header.value(Option::GpusPerTask)));
    return counts;
}

std::optional<int> countOf(const Directives& header, Option option) {
    const std::optional<int> count = parseSlurmCount(header.value(option));
    return count > 0 ? std::optional(capped(*count)) : std::nullopt;
}

/// As few nodes of the tier as hold the tasks' cores, memory and GPUs.
int fewestNodes(const Directives& header, const Request& request, const GpuCounts& gpus, const NodeTier& tier) {
    const qint64 cores = request.cpusPerTask.value_or(1);
    qint64 tasksThatFit = tier.cores / cores;
    if (const std::optional<Bytes> each = parseSlurmSize(header.value(Option::MemoryPerCpu)); each > Bytes())
        tasksThatFit = std::min(tasksThatFit, tier.ram.count() / (*each * cores).count());
    const int gpusInNode = tier.gpus ? tier.gpus->perNode : 1;
    if (gpus.perTask)
        tasksThatFit = std::min<qint64>(tasksThatFit, gpusInNode / *gpus.perTask);
    const int forTasks = capped(divideRoundingUp<qint64>(request.tasks.value_or(1), std::max<qint64>(1, tasksThatFit)));
    const int forGpus = divideRoundingUp(gpus.inJob.value_or(1), gpusInNode);
    return std::min(std::max(forTasks, forGpus), request.tasks.value_or(forGpus));
}

void layOut(Request& request, const Directives& header, const GpuCounts& gpus, const NodeTier* tier) {
    const std::optional<int> perNode = countOf(header, Option::TasksPerNode);
    request.tasks = countOf(header, Option::Tasks);
    request.cpusPerTask = countOf(header, Option::CpusPerTask);
    if (!request.tasks && gpus.inJob && gpus.perTask)
        request.tasks = divideRoundingUp(*gpus.inJob, *gpus.perTask);
    if (gpus.inJob && gpus.perNode)
        request.nodes = divideRoundingUp(*gpus.inJob, *gpus.perNode);
    else if (perNode)
        request.nodes = divideRoundingUp(request.tasks.value_or(1), *perNode);
    else if (tier != nullptr)
        request.nodes = fewestNodes(header, request, gpus, *tier);
    const QString range = header.value(Option::Nodes);
    if (const std::optional<int> least = parseNodes(range); least > 0) {
        const int most = std::max(*least, parseNodes(range.section('-', -1)).value_or(0));
        request.nodes =
            std::min(capped(std::clamp(request.nodes.value_or(1), *least, most)), request.tasks.value_or(mostTasks));
    }
    const int nodes = request.nodeCount();
    if (gpus.perNode || gpus.inJob)
        request.gpusPerNode = gpus.perNode ? *gpus.perNode : divideRoundingUp(*gpus.inJob, nodes);
    const std::optional<int> perGpu = countOf(header, Option::TasksPerGpu);
    if (!request.tasks)
        request.tasks =
            capped(perGpu && request.gpusPerNode ? *perGpu * request.totalGpus() : qint64{nodes} * perNode.value_or(1));
    request.tasksPerNode = divideRoundingUp(*request.tasks, nodes);
    if (gpus.perTask && !request.gpusPerNode)
        request.gpusPerNode = capped(qint64{*gpus.perTask} * *request.tasksPerNode);
    if (const std::optional<int> each = countOf(header, Option::CpusPerGpu); each && request.gpusPerNode)
        request.cpusPerTask =
            capped(divideRoundingUp<qint64>(qint64{*each} * *request.gpusPerNode, *request.tasksPerNode));
}

std::optional<Bytes> ramOf(const Directives& header, const Request& request) {
    const Directive* given = header.findAny({Option::Memory, Option::MemoryPerCpu, Option::MemoryPerGpu});
    const std::optional<Bytes> size = given != nullptr ? parseSlurmSize(given->value) : std::nullopt;
    if (size <= Bytes())
        return std::nullopt;
    if (given->option == Option::Memory)
        return size;
    return *size * (given->option == Option::MemoryPerCpu ? request.coresPerNode() : request.gpusPerNode.value_or(1));
}

} // namespace

const Directive* gpuDirective(const Directives& header) {
    const Directive* gres = header.find(Option::Gres);
    if (gres != nullptr && std::ranges::any_of(parseGres(gres->value).value_or(QList<Gres>()), &Gres::isGpu))
        return gres;
    return header.findAny({Option::GpusPerNode, Option::Gpus, Option::GpusPerTask});
}

bool mixesGpuTypes(const Directives& header) {
    const GpuCounts gpus = gpuCountsOf(header);
    return gpus.hasUntyped && !gpus.type.isEmpty();
}

Request requestOf(const Directives& header, const NodeTier* tier) {
    Request request;
    const GpuCounts gpus = gpuCountsOf(header);
    layOut(request, header, gpus, tier);
    request.gpuType = gpus.type;
    request.ram = ramOf(header, request);
    request.storage = parseSlurmSize(header.value(Option::Tmp));
    request.localDisk = request.storage.has_value();
    if (const std::optional<Duration> time = parseSlurmTime(header.value(Option::Time)); time > Duration())
        request.time = time;
    if (const std::optional<ArrayRange> array = parseArray(header.value(Option::Array))) {
        request.arraySize = array->size;
        request.arrayStart = array->start;
        request.arrayEnd = array->end;
        request.arrayThrottle = array->throttle;
    }
    request.warningLead = parseSignal(header.value(Option::Signal));
    request.partition = header.value(Option::Partition);
    request.qos = header.value(Option::Qos);
    request.account = header.value(Option::Account);
    request.constraints = header.value(Option::Constraint).replace(',', '&').split('&', Qt::SkipEmptyParts);
    return request;
}

} // namespace jobfit
