#include "core/workload/recipe.h"

#include "core/base/lookup.h"
#include "core/base/toml_reader.h"
#include "core/base/translation.h"
#include "core/workload/calculators.h"

#include <QFileInfo>

namespace jobfit {
namespace {

constexpr int recipeFormat = 1;
constexpr int usualRank = 50;

QStringList variablesOf(const Recipe& recipe) {
    QStringList names = calculatorVariables(recipe.calculator) << "gpus"
                                                               << "busy_gpus";
    for (const Setting& setting : recipe.settings) {
        if (setting.options.isEmpty()) {
            names << setting.id;
            continue;
        }
        for (const QString& name : setting.options.first().values.keys()) {
            const auto hasValue = [&](const SettingOption& option) { return option.values.contains(name); };
            if (std::ranges::all_of(setting.options, hasValue))
                names << setting.id + '.' + name;
        }
    }
    return names;
}

void readCountSetting(TomlReader& in, const char* key, const Recipe& recipe, QString& id) {
    in.field(key, id);
    const Setting* setting = findBy(recipe.settings, &Setting::id, id);
    if (!id.isEmpty() && (setting == nullptr || setting->kind != SettingKind::Count))
        in.fail(key, Tr::tr("Name one of this recipe's settings of the kind “count”."));
}

void readRules(TomlReader& in, Recipe& recipe) {
    QStringList variables = variablesOf(recipe);
    recipe.rules[Resource::Cpu] = readRule(in, "cores", Resource::Cpu, variables);
    if (recipe.rules[Resource::Cpu])
        variables << "cores";
    recipe.rules[Resource::Vram] = readRule(in, "vram", Resource::Vram, variables);
    recipe.rules[Resource::Ram] = readRule(in, "ram", Resource::Ram, variables);
    recipe.rules[Resource::Time] = readRule(in, "time", Resource::Time, variables);
    in.table("storage", [&](TomlReader& storage) {
        const auto item = [&](const char* key) { return readRule(storage, key, Resource::Storage, variables); };
        recipe.inputs = item("inputs");
        recipe.caches = item("caches");
        recipe.temporary = item("temporary");
        recipe.outputs = item("outputs");
        recipe.checkpoint = item("checkpoint");
        readCountSetting(storage, "checkpoints_kept", recipe, recipe.checkpointsKept);
    });
}

void readWhatIfs(TomlReader& file, Recipe& recipe) {
    file.tables("what_if", recipe.whatIfs, [&](TomlReader& in, WhatIf& whatIf) {
        in.required("label", whatIf.label);
        in.field("set", whatIf.settings);
        readCountSetting(in, "lower", recipe, whatIf.lower);
        in.field("adds_gpus", whatIf.addsGpus);
        if (const Result<Settings> stored = recipe.normalized(whatIf.settings))
            whatIf.settings = *stored;
        else
            in.fail("set", stored.error().toString());
    });
}

Result<Recipe> readRecipe(const QString& path) {
    return TomlReader::open(path).and_then([&](TomlReader in) -> Result<Recipe> {
        if (const Result<void> readable = in.checkFormat("recipe_format", recipeFormat); !readable)
            return failure(readable.error());
        Recipe recipe;
        recipe.id = QFileInfo(path).completeBaseName().toLower();
        recipe.rank = usualRank;
        in.required("title", recipe.title);
        in.field("summary", recipe.summary);
        in.field("rank", recipe.rank, Range{0, 1000});
        in.field("calculator", recipe.calculator);
        in.field("gpu_use", recipe.gpuUse);
        recipe.settings = readSettings(in, sharedSettings());
        if (recipe.gpuUse && recipe.findSetting(cudaSetting) == nullptr)
            recipe.settings << *findBy(sharedSettings(), &Setting::id, cudaSetting);
        for (const QString& id : calculatorSettings(recipe.calculator)) {
            if (recipe.findSetting(id) == nullptr)
                in.fail("calculator", Tr::tr("This calculator needs the setting “%1”.").arg(id));
        }
        readCountSetting(in, "tasks", recipe, recipe.tasks);
        readRules(in, recipe);
        readWhatIfs(in, recipe);
        return in.finish().transform([&] { return recipe; });
    });
}

} // namespace

const Setting* Recipe::findSetting(const QString& settingId) const {
    return findBy(settings, &Setting::id, settingId, Qt::CaseInsensitive);
}

Result<Settings> Recipe::normalized(const Settings& given) const {
    Settings stored;
    for (auto entry = given.begin(); entry != given.end(); ++entry) {
        const Setting* setting = findSetting(entry.key());
        if (setting == nullptr) {
            return failure(Tr::tr("The workload “%1” has no setting “%2”. It has: %3.")
                               .arg(id, entry.key(), listOf(settings, &Setting::id).join(", ")));
        }
        const Result<QString> value = setting->normalized(entry.value());
        if (!value)
            return failure({value.error().toString(), {}, 0, setting->id});
        stored.insert(setting->id, *value);
    }
    return stored;
}

Settings Recipe::completed(Settings given) const {
    for (const Setting& setting : settings) {
        if (!given.contains(setting.id))
            given.insert(setting.id, setting.defaultValue);
    }
    return given;
}

bool Recipe::applies(const Setting& setting, const Settings& all) {
    return std::all_of(setting.onlyIf.keyBegin(), setting.onlyIf.keyEnd(), [&](const QString& other) {
        return setting.onlyIf[other].split(',').contains(all.value(other));
    });
}

Recipe defaultRecipe() {
    static const Recipe recipe = readRecipe(":/jobfit/recipes/" + Plan().workload + ".toml").value();
    return recipe;
}

Result<Recipe> installedRecipe(const QString& id) {
    const QMap<QString, QString> files = dataFiles("recipes");
    if (!files.contains(id.toLower()))
        return failure(Tr::tr("There is no workload called “%1”. Known: %2.").arg(id, files.keys().join(", ")));
    return readRecipe(files[id.toLower()]);
}

Collection<Recipe> installedRecipes() {
    Collection<Recipe> recipes = readDataFiles<Recipe>("recipes", readRecipe);
    std::ranges::stable_sort(recipes.items, {}, &Recipe::rank);
    return recipes;
}

} // namespace jobfit
