#include "core/workload/estimate.h"

#include "core/base/lookup.h"
#include "core/base/quantity_parser.h"
#include "core/base/translation.h"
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
    Estimate result;
    result.shape = plan.shape;
    if (plan.shape.trial)
        result.shape.arraySize = 1;
    result.gpu = wantsOf(recipe, plan.settings, all);
    result.figures.storage = {{}, Source::Recipe, Scope::Job, FigureKind::Guess};
    Variables variables = variablesOf(recipe, all);
    variables["gpus"] = std::max(1, plan.shape.gpus.value_or(1));
    calculate(recipe.calculator, {all, variables}, result);
    applyRules(result, recipe, variables);
    // Work that is known to need no GPU has a peak of zero, not an unknown one.
    if (!recipe.gpuUse && !result.figures.vram.value && result.figures.ram.value) {
        result.figures.vram = {Bytes(), Source::Recipe, Scope::Gpu, FigureKind::Need};
        result.reasons[Resource::Vram] = Tr::tr("This work uses no GPU.");
    }
    result.figures = result.figuresOn(nullptr);
    return result;
}

} // namespace jobfit
