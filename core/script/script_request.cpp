#include "core/script/script_request.h"

#include "core/base/spelling.h"

namespace jobfit {
namespace {

using Option = SbatchOption;

int capped(qint64 count) {
    return static_cast<int>(std::min<qint64>(count, mostTasks));
}

bool isOneOf(QStringView word, QStringView choices) {
    return std::ranges::any_of(choices.split(' '),
                               [word](QStringView choice) { return choice.compare(word, Qt::CaseInsensitive) == 0; });
}

bool beginsOneOf(QStringView word, QStringView choices) {
    return std::ranges::any_of(choices.split(' '),
                               [word](QStringView choice) { return choice.startsWith(word, Qt::CaseInsensitive); });
}

template <class Accepts>
bool hasItem(QStringView list, Accepts accepts) {
    return std::ranges::any_of(list.split(',', Qt::SkipEmptyParts), accepts);
}

bool isMailType(QStringView word) {
    return isOneOf(word, u"none begin end fail requeue all invalid_depend stage_out time_limit time_limit_90 "
                         u"time_limit_80 time_limit_50 array_tasks");
}

/// A count that Slurm lets end in k.
std::optional<int> nodeCount(QStringView text) {
    const bool isThousands = text.endsWith('k', Qt::CaseInsensitive);
    const std::optional<int> count = parseSlurmCount(text.chopped(isThousands ? 1 : 0));
    return count && isThousands ? capped(qint64{*count} * 1024) : count;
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
    if (const std::optional<int> nodes = parseNodes(header.value(Option::Nodes)); nodes > 0)
        request.nodes = std::min(capped(*nodes), request.tasks.value_or(mostTasks));
    else if (gpus.inJob && gpus.perNode)
        request.nodes = divideRoundingUp(*gpus.inJob, *gpus.perNode);
    else if (perNode)
        request.nodes = divideRoundingUp(request.tasks.value_or(1), *perNode);
    else if (tier != nullptr)
        request.nodes = fewestNodes(header, request, gpus, *tier);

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

std::optional<ArrayRange> parseArray(QStringView text) {
    ArrayRange range{0, std::numeric_limits<int>::max(), 0, {}};
    if (const qsizetype percent = text.indexOf('%'); percent >= 0) {
        const std::optional<int> throttle = parseSlurmCount(text.sliced(percent + 1));
        if (!throttle)
            return std::nullopt;
        range.throttle = throttle > 0 ? throttle : std::nullopt;
        text.truncate(percent);
    }
    qint64 size = 0;
    for (QStringView item : text.split(',', Qt::SkipEmptyParts)) {
        item = item.sliced(item.startsWith('[') ? 1 : 0);
        item.chop(item.endsWith(']') ? 1 : 0);
        const QList<QStringView> stepped = item.split(':');
        const QList<QStringView> ends = stepped.first().split('-');
        const std::optional<int> first = parseSlurmCount(ends.first());
        const std::optional<int> last = parseSlurmCount(ends.last());
        const std::optional<int> step = stepped.size() == 1 ? 1 : parseSlurmCount(stepped.last());
        if (ends.size() > 2 || stepped.size() > ends.size() || !first || last < first || step < 1)
            return std::nullopt;
        size += (*last - *first) / *step + qint64{1};
        range.start = std::min(range.start, *first);
        range.end = std::max(range.end, *last);
    }
    range.size = static_cast<int>(std::min<qint64>(size, std::numeric_limits<int>::max()));
    return size > 0 ? std::optional(range) : std::nullopt;
}

std::optional<int> parseNodes(QStringView text) {
    // A list, or a range with a step, is valid from Slurm 23.02.
    if (text.contains(',') || text.contains(':')) {
        const std::optional<ArrayRange> range = parseArray(text);
        return range ? std::optional(range->start) : std::nullopt;
    }
    const QList<QStringView> ends = text.split('-');
    const std::optional<int> least = ends.size() == 2 && ends.first().isEmpty() ? 1 : nodeCount(ends.first());
    const std::optional<int> most = nodeCount(ends.last());
    return ends.size() <= 2 && least && (most >= least || most == 0) ? least : std::nullopt;
}

std::optional<QList<Gres>> parseGpus(QStringView text) {
    QStringList entries;
    for (const QStringView entry : text.split(',', Qt::SkipEmptyParts))
        entries << "gpu:" + entry.toString();
    return parseGres(entries.join(','));
}

std::optional<Duration> parseSignal(QStringView text) {
    constexpr int mostSeconds = 65535;
    constexpr int usualSeconds = 60;
    const qsizetype colon = text.indexOf(':');
    if (colon >= 0 && !isOneOf(text.first(colon), u"b r br rb"))
        return std::nullopt;
    const QList<QStringView> parts = text.sliced(colon + 1).split('@');
    const QStringView name = parts.first().sliced(parts.first().startsWith(u"SIG", Qt::CaseInsensitive) ? 3 : 0);
    const bool isSignal =
        parseSlurmCount(parts.first()) > 0 ||
        isOneOf(name, u"hup int quit abrt kill alrm term usr1 usr2 urg cont stop tstp ttin ttou xcpu");
    std::optional<int> seconds = usualSeconds;
    if (parts.size() > 1)
        seconds = parts.last().isEmpty() ? 0 : parseSlurmCount(parts.last());
    if (!isSignal || parts.size() > 2 || !seconds || seconds > mostSeconds)
        return std::nullopt;
    return second * *seconds;
}

bool isValid(const Directive& directive) {
    const QString& value = directive.value;
    switch (directive.spec->kind) {
    case ValueKind::Count: return parseSlurmCount(value) > 0;
    case ValueKind::Size: return parseSlurmSize(value).has_value();
    case ValueKind::Time: return parseSlurmTime(value).has_value();
    case ValueKind::Nodes: return parseNodes(value).has_value();
    case ValueKind::Gpus: return parseGpus(value).has_value();
    case ValueKind::Array: return parseArray(value).has_value();
    case ValueKind::Signal: return parseSignal(value).has_value();
    case ValueKind::MailType: return hasItem(value, isMailType);
    case ValueKind::OpenMode: return isOneOf(value.left(1), u"a t");
    case ValueKind::Sharing: return value.isEmpty() || isOneOf(value, u"user mcs topo exclusive oversubscribe");
    case ValueKind::Hint:
        return isOneOf(value.section(',', 0, 0), u"compute_bound memory_bound multithread nomultithread");
    case ValueKind::Distribution:
        return beginsOneOf(value.section(',', 0, 0).section(':', 0, 0).section('=', 0, 0),
                           u"* block cyclic arbitrary hostfile plane pack nopack");
    case ValueKind::Gres: {
        // Any other name may be one of the site's.
        const auto isMisspelt = [](const Gres& gres) {
            return gres.name.contains('=') ||
                   (!gres.isGpu() && gres.name.startsWith('g', Qt::CaseInsensitive) &&
                    editDistance(gres.name, u"gpu") <= 1) ||
                   gres.name[0].isDigit();
        };
        const std::optional<QList<Gres>> all = parseGres(value);
        return all && std::ranges::none_of(*all, isMisspelt);
    }
    default: return true;
    }
}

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
