#include "core/workload/estimate.h"
#include "core/plan/launchers.h"

#include "core/base/lookup.h"
#include "core/base/quantity_parser.h"
#include "core/base/translation.h"
#include "core/evidence/combining.h"
#include "core/workload/calculators.h"

namespace jobfit {
namespace {

GpuWants wantsOf(const Recipe& recipe, const Settings& given, const Settings& all) {
    const QStringList needs = all.value("needs").split(',', Qt::SkipEmptyParts);
    GpuWants gpu;
    gpu.use = recipe.gpuUse.value_or(enumFromId<GpuUse>(all.value("gpu_use")).value_or(GpuUse::Compute));
    gpu.expected = recipe.gpuUse || gpu.use != GpuUse::Compute || !needs.isEmpty();
    gpu.bf16 = needs.contains("bf16");
    gpu.fp8 = needs.contains("fp8");
    gpu.flashAttention = needs.contains("flash");
    gpu.cuda = all.value(cudaSetting, QString::number(gpu.cuda)).toInt();
    gpu.cudaAssumed = !given.contains(cudaSetting);
    return gpu;
}

Variables variablesOf(const Recipe& recipe, const Settings& all) {
    Variables variables;
    for (const Setting& setting : recipe.settings) {
        const QString value = all.value(setting.id);
        if (const SettingOption* option = findBy(setting.options, &SettingOption::id, value)) {
            for (auto entry = option->values.cbegin(); entry != option->values.cend(); ++entry)
                variables[setting.id + '.' + entry.key()] = entry.value();
        } else if (setting.kind == SettingKind::Size) {
            variables[setting.id] = parseSize(value).value_or(Bytes()) / gibibyte;
        } else if (setting.kind == SettingKind::Time) {
            variables[setting.id] = parseDuration(value).value_or(Duration()) / hour;
        } else {
            variables[setting.id] = value == "true" ? 1 : value.toDouble();
        }
    }
    return variables;
}

RunSize fullRunOf(const Plan& plan, const Variables& variables) {
    const auto either = [&](std::optional<int> given, const char* setting) {
        const double asked = variables.value(setting);
        return given || asked < 1 || asked > mostSamples ? given : std::optional(static_cast<int>(asked));
    };
    return {either(plan.fullRun.samples, "samples"), either(plan.fullRun.epochs, "epochs"),
            either(plan.fullRun.batch, "batch")};
}

void addTrialBatches(Estimate& result, const Recipe& recipe, const Plan& plan, const Answers& answers) {
    QList<std::optional<int>> batches{plan.typedRun.size.batch};
    for (const Usage& usage : plan.evidence)
        batches << usage.run.size.batch;
    batches.removeAll(std::nullopt);
    if (batches.isEmpty() || !result.gpuMemory || result.figures.vram.kind != FigureKind::Guess ||
        !result.fullRun.batch)
        return;
    for (const std::optional<int> batch : batches << result.fullRun.batch) {
        Variables numbers = answers.numbers;
        numbers["batch"] = *batch;
        Estimate other;
        calculate(recipe.calculator, {answers.text, numbers}, other);
        result.vramAtBatch[*batch] = *other.figures.vram.value;
    }
}

void applyRules(Estimate& result, const Recipe& recipe, Variables variables) {
    forEachResource(
        [&]<class Amount>(Resource resource, Figure<Amount>& figure) {
            const std::optional<Rule>& rule = recipe.rules[resource];
            if (!rule)
                return;
            figure = {rule->amount<Amount>(variables), Source::Recipe, rule->scope.value_or(usualScope(resource)),
                      rule->kind};
            result.reasons[resource] = translateData(rule->why);
            if constexpr (std::is_same_v<Amount, Cores>)
                variables["cores"] = *figure.value / core;
        },
        result.figures);
    if (recipe.rules[Resource::Time]) {
        const bool followsGpu = recipe.gpuUse && recipe.rules[Resource::Time]->kind == FigureKind::Guess;
        result.gpuWork = followsGpu ? std::optional(GpuWork::taking(*result.figures.time.value)) : std::nullopt;
    }

    const auto item = [&](std::optional<Bytes>& size, const std::optional<Rule>& rule) {
        if (rule)
            size = rule->amount<Bytes>(variables);
    };
    item(result.storage.inputs, recipe.inputs);
    item(result.storage.caches, recipe.caches);
    item(result.storage.temporary, recipe.temporary);
    item(result.storage.outputs, recipe.outputs);
    item(result.storage.checkpoint, recipe.checkpoint);
    const auto count = [&](const QString& id) {
        return static_cast<int>(std::clamp<double>(variables.value(id), 1, mostTasks));
    };
    if (!recipe.checkpointsKept.isEmpty())
        result.storage.checkpointsKept = count(recipe.checkpointsKept);
    if (!recipe.tasks.isEmpty())
        result.shape.tasks = count(recipe.tasks);
}

} // namespace

Figures Estimate::figuresOn(const GpuModel* card) const {
    Figures result = figures;
    if (gpuWork)
        result.time = {gpuWork->timeOn(card), Source::Recipe, Scope::Job, FigureKind::Guess};
    return result;
}

Estimate estimate(const Recipe& recipe, const Plan& plan) {
    const Settings all = recipe.completed(plan.settings);
    const Usage seen = combined(plan.evidence);
    Estimate result;
    result.shape = plan.shape;
    if (plan.shape.trial)
        result.shape.arraySize = 1;
    // A run's RAM is for each of its nodes, so it holds only with the same layout.
    if (plan.shape.tasks == 1 && !plan.shape.nodes && !plan.shape.threads && recipe.tasks.isEmpty()) {
        result.shape.tasks = seen.tasks.value_or(1);
        result.shape.nodes = seen.nodes > 1 ? seen.nodes : std::nullopt;
    }
    result.shape.usesAllGpus = plan.shape.usesAllGpus || launchesOnManyGpus(plan.job.command) ||
                               (plan.job.torchrun == true && startsPython(plan.job.command));
    result.gpu = wantsOf(recipe, plan.settings, all);
    result.gpu.expected = result.gpu.expected || seen.gpus > 0 || seen.run.outcome == Outcome::OutOfVram;
    result.figures.storage = {{}, Source::Recipe, Scope::Job, FigureKind::Guess};

    Variables variables = variablesOf(recipe, all);
    variables["gpus"] = std::max(1, plan.shape.gpus.value_or(1));
    variables["busy_gpus"] = result.shape.usesAllGpus || plan.shape.sharded ? variables["gpus"] : 1;
    variables["typed_cores"] = increasedBy(plan.typed.cores.value_or(Cores()), plan.headroom.of(Resource::Cpu)) / core;
    result.fullRun = fullRunOf(plan, variables);
    calculate(recipe.calculator, {all, variables}, result);
    addTrialBatches(result, recipe, plan, {all, variables});
    applyRules(result, recipe, variables);
    // A recipe without ranks describes one node.
    if (result.figures.cores.value && recipe.tasks.isEmpty() && result.gpu.expected)
        result.figures.cores.value = *result.figures.cores.value * plan.shape.nodes.value_or(1);
    // Work that is known to need no GPU has a peak of zero, not an unknown one.
    if (!result.gpu.expected && !result.figures.vram.value && result.figures.ram.value) {
        result.figures.vram = {Bytes(), Source::Recipe, Scope::Gpu, FigureKind::Need};
        result.reasons[Resource::Vram] = Tr::tr("This work uses no GPU.");
    }
    result.figures = result.figuresOn(nullptr);
    return result;
}

} // namespace jobfit
