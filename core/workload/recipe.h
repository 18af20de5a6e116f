#pragma once

#include "core/base/data_files.h"
#include "core/plan/plan.h"
#include "core/workload/gpu_wants.h"
#include "core/workload/rule.h"
#include "core/workload/setting.h"

namespace jobfit {

/// The C++ that a recipe names for what rules cannot express.
enum class Calculator { None, LlmInference, LlmTraining, ImageTraining, Kumo };
constexpr auto idsOf(Calculator) {
    return std::array{"none", "llm-inference", "llm-training", "image-training", "kumo"};
}

/// A change that may lead to a smaller card.
struct WhatIf {
    /// `%1` stands for the lowered count.
    QString label;
    Settings settings;
    /// A count to lower until the job fits.
    QString lower;
    /// Spread the job over more GPUs.
    bool addsGpus = false;
};

struct Recipe {
    QString id;
    QString title;
    QString summary;
    /// Its place in the list of workloads.
    int rank = 0;
    QList<Setting> settings;
    Calculator calculator = Calculator::None;
    /// Set for work that uses a GPU.
    std::optional<GpuUse> gpuUse;

    /// Storage has no rule of its own: it is the sum of the items.
    ByResource<std::optional<Rule>> rules;
    std::optional<Rule> inputs;
    std::optional<Rule> caches;
    std::optional<Rule> temporary;
    std::optional<Rule> outputs;
    std::optional<Rule> checkpoint;
    /// The settings that hold these counts, if any.
    QString checkpointsKept;
    QString tasks;
    QList<WhatIf> whatIfs;

    [[nodiscard]] const Setting* findSetting(const QString& settingId) const;
    /// The given settings as they are stored, or what is wrong with one.
    [[nodiscard]] Result<Settings> normalized(const Settings& given) const;
    /// The given settings, and the defaults of the rest.
    [[nodiscard]] Settings completed(Settings given) const;
    /// Whether a setting matters, given the completed ones.
    [[nodiscard]] static bool applies(const Setting& setting, const Settings& all);
};

/// The built-in `custom`, which estimates nothing.
Recipe defaultRecipe();
Result<Recipe> installedRecipe(const QString& id);
/// By rank.
Collection<Recipe> installedRecipes();

} // namespace jobfit
