#include "core/planner/kept_script.h"

#include "core/base/translation.h"
#include "core/script/script.h"
#include "core/script/script_header.h"
#include "core/script/script_patch.h"
#include "core/script/script_request.h"
#include "core/script/script_target.h"
#include "core/script/text_diff.h"

namespace jobfit {
namespace {

using Option = SbatchOption;

/// What an opened script asks for, on the tier that it leads to if that is known.
Request askedBy(const Directives& header, const Cluster* cluster) {
    const std::optional<ScriptTarget> nearest = cluster != nullptr ? nearestTarget(header, *cluster) : std::nullopt;
    Request request = nearest ? requestOf(header, &nearest->target.tier) : requestOf(header);
    if (nearest)
        request.tier = nearest->target.tier.name;
    return request;
}

JobShape shapeOf(JobShape shape, const Directives& header) {
    const Request request = requestOf(header);
    shape.tasks = request.tasks.value_or(1);
    shape.nodes = shape.tasks > 1 && request.nodes ? std::optional(std::min(*request.nodes, mostNodes)) : std::nullopt;
    shape.gpus = request.gpusPerNode ? std::optional(std::min(*request.gpusPerNode, mostGpusPerNode)) : std::nullopt;
    // Whether its commands use them is for the script's own check to say.
    shape.usesAllGpus = request.gpusPerNode > 1;
    shape.arraySize = std::min(request.arraySize, mostTasks);
    shape.arrayStart = std::min(request.arrayStart, mostTasks);
    shape.arrayThrottle =
        request.arrayThrottle ? std::optional(std::min(*request.arrayThrottle, mostTasks)) : std::nullopt;
    return shape;
}

/// The resources of which the user has said something since opening the script.
QList<Resource> resized(const Plan& plan, const Sizing& sizing, const Directives& header) {
    const JobShape given = shapeOf(plan.shape, header);
    ByResource<bool> isReshaped;
    isReshaped[Resource::Cpu] =
        plan.shape.tasks != given.tasks || plan.shape.nodes != given.nodes || plan.shape.threads;
    isReshaped[Resource::Vram] = plan.shape.gpus != given.gpus || !plan.tier.isEmpty();
    QList<Resource> resources;
    forEachResource(
        [&](Resource resource, const auto& need) {
            // Where an opened script keeps its files is up to its commands.
            if (resource != Resource::Storage &&
                (isReshaped[resource] || (need.value && need.peak.source != Source::Script)))
                resources << resource;
        },
        sizing.needs);
    return resources;
}

QString managedDirectives(const Plan& plan, const Sizing& sizing, const Cluster* cluster) {
    const Directives header = readDirectives(plan.script.text);
    QString lines;
    for (const auto& [option, value] :
         {std::pair{Option::JobName, plan.job.name}, std::pair{Option::Account, plan.job.account},
          std::pair{Option::Partition, plan.job.partition}, std::pair{Option::Qos, plan.job.qos},
          std::pair{Option::MailUser, plan.job.mail}}) {
        if (!value.trimmed().isEmpty())
            lines += directive(option, value.trimmed()) + '\n';
    }
    if (!plan.job.mail.trimmed().isEmpty() && header.find(Option::MailType) == nullptr)
        lines += directive(Option::MailType, "END,FAIL") + '\n';
    if (const JobShape& shape = plan.shape; shape.arraySize > 1) {
        const QString range = QString("%1-%2").arg(shape.arrayStart).arg(shape.arrayStart + shape.arraySize - 1);
        lines += directive(Option::Array,
                           shape.arrayThrottle ? range + '%' + QString::number(*shape.arrayThrottle) : range) +
                 '\n';
    }
    return lines + resizedDirectives(header, resized(plan, sizing, header), sizing, cluster);
}

/// Where the directives that stand by themselves end. Those after the time work only with the traps below them.
qsizetype headEnd(QStringView written) {
    const Directives header = readDirectives(written);
    const Directive* time = header.find(Option::Time);
    return time != nullptr ? header.lines.at(time->line() - 1).whole.end() : 0;
}

} // namespace

Sizing sizeWithScript(const Plan& plan, const Recipe& recipe, const Cluster* cluster) {
    if (!plan.script.isOpened())
        return size(plan, recipe, cluster);
    const Request request = askedBy(readDirectives(plan.script.text), cluster);
    const Amounts asked{core * request.totalCores(), {}, request.ram, {}, request.time};
    Sizing free = size(plan, recipe, cluster, asked);
    if (cluster == nullptr) {
        free.request.gpuType = request.gpuType;
        return free;
    }
    // The script keeps its partition and card, unless the job no longer fits them or another card has been chosen.
    const bool choosesCard =
        !plan.tier.isEmpty() || (free.needs.vram.value && request.totalGpus() + free.request.totalGpus() > 0);
    Plan staying = plan;
    if (staying.job.partition.trimmed().isEmpty())
        staying.job.partition = request.partition;
    if (!choosesCard && request.totalGpus() > 0 && free.request.totalGpus() > 0)
        staying.tier = request.tier;
    Sizing kept = size(staying, recipe, cluster, asked);
    if (choosesCard ? kept.request.tier == free.request.tier
                    : kept.chosenFit()->fits() || !free.chosenFit()->fits() || !staying.tier.isEmpty())
        return kept;
    if (!request.partition.isEmpty() && free.request.partition.isEmpty())
        free.request.partition = free.chosenFit()->target.partition.name;
    return free;
}

QString PlannedScript::written() const {
    if (plan.script.isOpened())
        return managedDirectives(plan, sizing, cluster);
    return sizing.isReady() ? writeScript(plan, sizing, *cluster) : plan.script.base;
}

QString PlannedScript::base() const {
    QString now = written();
    if (!plan.script.isKept() || plan.script.isOpened())
        return now;
    return now.left(headEnd(now)) + plan.script.base.mid(headEnd(plan.script.base));
}

QString PlannedScript::text() const {
    const KeptScript& kept = plan.script;
    if (!kept.isKept())
        return written();
    const QString now = base();
    if (now == kept.base)
        return kept.text;
    // jobfit's comments on the directives follow them, where the user has left them alone.
    const bool hasComments = !kept.isOpened() && !kept.base.isEmpty();
    QString script = hasComments ? withEdits(kept.text, merge(kept.base, now, kept.text).edits) : kept.text;
    if (kept.isOpened())
        script = withReasoning(script, sizing, resized(plan, sizing, readDirectives(kept.text)));
    return withEdits(script,
                     patchDirectives(readDirectives(script), readDirectives(kept.base), readDirectives(now), cluster));
}

std::optional<Diagnostic> PlannedScript::pendingChanges() const {
    if (!plan.script.isKept() || plan.script.isOpened())
        return std::nullopt;
    const QString now = written();
    const QString before = base();
    if (now == before)
        return std::nullopt;
    const Merge merged = merge(before, now, text());
    QList<Fix> fixes{{Tr::tr("Keep mine as it is"), {change::ScriptBase{now}}},
                     {Tr::tr("Drop my edits"), {change::ResetScript{}}}};
    // Half of a change to the shell could leave a block open.
    if (!merged.hasConflict && !plan.script.base.isEmpty())
        fixes.prepend({Tr::tr("Merge them in"), {change::ScriptBase{now}}, merged.edits});
    return Diagnostic{
        Severity::Warning,
        "script-outdated",
        Field::Script,
        Tr::tr("The plan now calls for other lines below the directives, and your edited script lacks them."),
        merged.hasConflict ? Tr::tr("They replace lines that you edited, so they cannot be merged in.")
                           : Tr::tr("Only the directives have been updated."),
        fixes};
}

void takeFromScript(Plan& plan) {
    const Directives header = readDirectives(plan.script.text);
    plan.job.name = header.value(Option::JobName);
    plan.job.account = header.value(Option::Account);
    plan.job.qos = header.value(Option::Qos);
    plan.job.mail = header.value(Option::MailUser);
    plan.job.partition.clear();
    plan.shape = shapeOf(plan.shape, header);
}

} // namespace jobfit
