#include "core/script/script_patch.h"

#include "core/script/script_header.h"
#include "core/script/script_request.h"
#include "core/script/script_target.h"

namespace jobfit {
namespace {

using Option = SbatchOption;

/// The options that ask for one thing between them.
const QList<QList<Option>>& groups() {
    static const QList<QList<Option>> all{{Option::JobName},
                                          {Option::Output},
                                          {Option::Account},
                                          {Option::Partition},
                                          {Option::Qos},
                                          {Option::Constraint},
                                          {Option::MailUser},
                                          {Option::MailType},
                                          {Option::IgnorePbs},
                                          {Option::Array},
                                          {Option::Nodes, Option::Tasks, Option::TasksPerNode, Option::TasksPerGpu},
                                          {Option::CpusPerTask, Option::CpusPerGpu},
                                          {Option::Gres, Option::GpusPerNode, Option::Gpus, Option::GpusPerTask},
                                          {Option::Memory, Option::MemoryPerCpu, Option::MemoryPerGpu},
                                          {Option::Tmp},
                                          {Option::Time},
                                          {Option::TimeMin}};
    return all;
}

constexpr QLatin1String noGpu("gpu:0");

class Patcher {
public:
    Patcher(const Directives& script, const Directives& before, const Directives& after, const Cluster* cluster)
        : m_script(script), m_before(before), m_after(after), m_cluster(cluster) {}

    QList<TextEdit> edits() {
        for (const QList<Option>& group : groups()) {
            const auto differs = [this](Option option) {
                return (m_before.find(option) == nullptr) != (m_after.find(option) == nullptr) ||
                       m_before.value(option) != m_after.value(option);
            };
            if (std::ranges::none_of(group, differs))
                continue;
            for (const Option option : group)
                patch(option);
        }
        return m_edits;
    }

private:
    /// With the parts of the script's own value that are not jobfit's to decide.
    [[nodiscard]] QString valueFor(Option option) const {
        const QString wanted = m_after.value(option);
        QStringList parts;
        if (option == Option::Gres) {
            const QStringList ours = (wanted + ',' + m_before.value(option) + ",gpu").split(',');
            parts = m_script.value(option).split(',');
            parts.removeIf([&](const QString& part) {
                return std::ranges::any_of(
                    ours, [&](const QString& one) { return one.section(':', 0, 0) == part.section(':', 0, 0); });
            });
        } else if (option == Option::Constraint) {
            QStringList ours = featuresIn(wanted + '&' + m_before.value(option));
            if (m_cluster != nullptr && m_after.find(Option::Gres) != nullptr) {
                for (const NodeTier& tier : m_cluster->tiers)
                    ours << featuresIn(tier.constraint);
            }
            parts = m_script.value(option).split('&');
            parts.removeIf([&](const QString& part) { return ours.contains(featuresIn(part).value(0)); });
            std::ranges::transform(parts, parts.begin(), [&](const QString& part) {
                return part.contains('|') && part[0] != '(' && part[0] != '[' && !wanted.isEmpty() ? '(' + part + ')'
                                                                                                   : part;
            });
        }
        parts.prepend(wanted == noGpu ? QString() : wanted);
        parts.removeAll(QString());
        return parts.join(option == Option::Gres ? ',' : '&');
    }

    void patch(Option option) {
        const QString value = valueFor(option);
        const Directive* given = m_script.find(option);
        const Directive* wanted = m_after.find(option);
        if (value.isEmpty() && (wanted == nullptr || wanted->spec->needsValue())) {
            for (const Directive& directive : m_script.all) {
                if (directive.option == option && directive.component == 0)
                    m_edits << m_script.removing(directive);
            }
            return;
        }
        // One task on one node is what Slurm gives unasked.
        const bool goesUnsaid =
            (option == Option::Nodes || option == Option::Tasks) && m_after.value(Option::Tasks) == u"1";
        const bool isSame =
            given != nullptr && (given->value == value ||
                                 (option == Option::Memory && parseSlurmSize(given->value) == parseSlurmSize(value)) ||
                                 (option == Option::Time && parseSlurmTime(given->value) == parseSlurmTime(value)));
        if (given != nullptr ? !isSame : !goesUnsaid)
            m_edits << m_script.setting(option, value);
    }

    const Directives& m_script;
    const Directives& m_before;
    const Directives& m_after;
    const Cluster* m_cluster;
    QList<TextEdit> m_edits;
};

/// jobfit's directive in the form that the script uses, where the two do not do the same: each sets a variable of its
/// own, and --gpus-per-task binds a task to its cards.
QString inScriptsForm(const QString& line, const Directives& script, const Request& request) {
    const Directives own = readDirectives(line);
    const auto isRead = [&](Option option, QStringView variable) {
        return script.find(option) != nullptr && script.script.contains(variable);
    };
    const auto shareOfRam = [&](qint64 parts) { return slurmSize(Bytes(request.ram->covering(Bytes(parts)))); };
    const int gpus = request.gpusPerNode.value_or(0);
    const QString type = request.gpuType.isEmpty() ? QString() : request.gpuType + ':';
    if (own.find(Option::Memory) != nullptr && isRead(Option::MemoryPerCpu, u"SLURM_MEM_PER_CPU"))
        return directive(Option::MemoryPerCpu, shareOfRam(request.coresPerNode()));
    if (own.find(Option::Memory) != nullptr && gpus > 0 && isRead(Option::MemoryPerGpu, u"SLURM_MEM_PER_GPU"))
        return directive(Option::MemoryPerGpu, shareOfRam(gpus));
    if (own.find(Option::Tasks) != nullptr && request.nodeCount() == 1 &&
        isRead(Option::TasksPerNode, u"SLURM_NTASKS_PER_NODE"))
        return line + '\n' + directive(Option::TasksPerNode, QString::number(*request.tasks));
    if (own.find(Option::CpusPerTask) != nullptr && gpus > 0 && isRead(Option::CpusPerGpu, u"SLURM_CPUS_PER_GPU"))
        return directive(Option::CpusPerGpu, QString::number(divideRoundingUp<qint64>(request.coresPerNode(), gpus)));
    if (gpuDirective(own) == nullptr || gpuDirective(own)->value.contains(','))
        return line;
    if (script.find(Option::GpusPerTask) != nullptr && gpus % *request.tasksPerNode == 0)
        return directive(Option::GpusPerTask, type + QString::number(gpus / *request.tasksPerNode));
    if (isRead(Option::GpusPerNode, u"SLURM_GPUS_PER_NODE"))
        return directive(Option::GpusPerNode, type + QString::number(gpus));
    return isRead(Option::Gpus, u"SLURM_GPUS") ? directive(Option::Gpus, type + QString::number(request.totalGpus()))
                                               : line;
}

} // namespace

QList<TextEdit> patchDirectives(const Directives& script, const Directives& before, const Directives& after,
                                const Cluster* cluster) {
    return Patcher(script, before, after, cluster).edits();
}

QString resizedDirectives(const Directives& script, QList<Resource> resources, const Sizing& sizing,
                          const Cluster* cluster) {
    const auto tie = [&](Resource changed, bool isTied, Resource tied) {
        if (isTied && resources.contains(changed) && !resources.contains(tied))
            resources << tied;
    };
    tie(Resource::Vram, script.findAny({Option::CpusPerGpu, Option::TasksPerGpu}) != nullptr, Resource::Cpu);
    tie(Resource::Vram, script.find(Option::MemoryPerGpu) != nullptr, Resource::Ram);
    // Memory and GPUs are asked for by the node, so they hold only with the tasks laid out as they were sized.
    tie(Resource::Vram, sizing.request.tasks > 1, Resource::Cpu);
    tie(Resource::Ram, sizing.request.tasks > 1, Resource::Cpu);
    tie(Resource::Cpu, script.find(Option::MemoryPerCpu) != nullptr, Resource::Ram);
    const Request& request = sizing.request;
    QStringList lines;
    for (const Resource resource : std::as_const(resources))
        lines << resourceDirectives(sizing, cluster, resource);
    for (QString& line : lines)
        line = inScriptsForm(line, script, request);
    if (resources.contains(Resource::Time) && parseSlurmTime(script.value(Option::TimeMin)) > request.time)
        lines << directive(Option::TimeMin, slurmTime(*request.time));
    if (resources.contains(Resource::Vram) && request.totalGpus() == 0 && gpuDirective(script) != nullptr)
        lines << directive(Option::Gres, noGpu);
    if (!resources.isEmpty() && !request.partition.isEmpty())
        lines << directive(Option::Partition, request.partition);
    if (!resources.isEmpty() && !request.constraints.isEmpty())
        lines << directive(Option::Constraint, request.constraints.join('&'));
    // The last card's feature would leave no node for the new one.
    else if (resources.contains(Resource::Vram) && script.find(Option::Constraint) != nullptr)
        lines << directive(Option::Constraint) + '=';
    return lines.join('\n') + '\n';
}

QList<TextEdit> resizing(const Directives& script, Resource resource, const Sizing& sizing, const Cluster* cluster) {
    const QString wanted = resizedDirectives(script, {resource}, sizing, cluster);
    return patchDirectives(script, {}, readDirectives(wanted), cluster);
}

} // namespace jobfit
