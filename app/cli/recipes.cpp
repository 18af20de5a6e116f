#include "app/cli/verbs.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/workload/model_choice.h"
#include "core/workload/recipe.h"

namespace jobfit::cli {
namespace {

QString choicesOf(const Setting& setting) {
    switch (setting.kind) {
    case SettingKind::Choice: return listOf(setting.options, &SettingOption::id).join(" | ");
    case SettingKind::Flags: return Tr::tr("any of %1").arg(listOf(setting.options, &SettingOption::id).join(','));
    case SettingKind::Switch: return "true | false";
    case SettingKind::Count: return Tr::tr("a number");
    case SettingKind::Size: return setting.measurable ? Tr::tr("a size, or a folder to measure") : Tr::tr("a size");
    case SettingKind::Time: return Tr::tr("a time");
    case SettingKind::LanguageModel: return Tr::tr("a preset, a config.json or its folder, or a count like 7B");
    case SettingKind::VisionModel: break;
    }
    return Tr::tr("a preset, or a count like 25M");
}

void describe(const Recipe& recipe) {
    QList<QStringList> rows{{"--set", Tr::tr("Default"), Tr::tr("Means")}};
    QStringList presets;
    const auto add = [&](const QString& id, const QString& usual, const QString& label, const QString& choices) {
        rows.append({id, usual, Tr::tr("%1: %2").arg(label, choices)});
    };
    for (const Setting& setting : recipe.settings) {
        add(setting.id, setting.defaultValue, translateData(setting.label), choicesOf(setting));
        if (setting.kind == SettingKind::LanguageModel)
            presets = languagePresetNames();
        else if (setting.kind == SettingKind::VisionModel)
            presets = visionPresetNames();
    }
    if (recipe.gpuUse)
        add("gpus", "1", Tr::tr("GPUs a node"), Tr::tr("a number"));
    add("inputs", "1", Tr::tr("Independent inputs"), Tr::tr("more than one makes an array"));
    print(translateData(recipe.title) + '\n' + translateData(recipe.summary) + "\n\n" + columns(rows));
    if (!presets.isEmpty())
        print('\n' + Tr::tr("Presets: %1").arg(presets.join(", ")) + '\n');
}

} // namespace

VerbResult recipes(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Lists the workloads, or shows one's settings."));
    parser.addPositionalArgument("ID", Tr::tr("A workload."), "[ID]");
    const Result<bool> parsed = parseArguments(parser, arguments, 1);
    if (!parsed || !*parsed)
        return parsed.transform([](bool) { return ExitStatus::Fine; });
    if (!parser.positionalArguments().isEmpty())
        return installedRecipe(parser.positionalArguments().first()).transform(describe).transform([] {
            return ExitStatus::Fine;
        });

    const Collection<Recipe> installed = installedRecipes();
    for (const Error& error : installed.errors)
        printError(error.toString());
    QList<QStringList> rows;
    for (const Recipe& recipe : installed.items)
        rows.append({recipe.id, translateData(recipe.summary)});
    print(columns(rows));
    return ExitStatus::Fine;
}

} // namespace jobfit::cli
