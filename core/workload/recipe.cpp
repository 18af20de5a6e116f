#include "core/workload/recipe.h"

#include "core/base/lookup.h"
#include "core/base/toml_reader.h"
#include "core/base/translation.h"

#include <QFileInfo>

namespace jobfit {
namespace {

void readSetting(TomlReader& in, Setting& setting) {
    in.required("id", setting.id);
    in.field("kind", setting.kind);
    in.required("label", setting.label);
    in.field("help", setting.help);
    in.field("default", setting.defaultValue);
    in.tables("option", setting.options, [](TomlReader& entry, SettingOption& option) {
        entry.required("id", option.id);
        entry.required("label", option.label);
    });
    if (const Result<QString> value = setting.normalized(setting.defaultValue))
        setting.defaultValue = *value;
    else
        in.fail("default", value.error().message);
}

Result<Recipe> readRecipe(const QString& path) {
    return TomlReader::open(path).and_then([&](TomlReader in) {
        Recipe recipe;
        recipe.id = QFileInfo(path).completeBaseName().toLower();
        in.required("title", recipe.title);
        in.field("summary", recipe.summary);
        in.tables("setting", recipe.settings, readSetting);
        return in.finish().map([&] { return recipe; });
    });
}

} // namespace

Result<QString> Setting::normalized(const QString& text) const {
    QStringList words{text.trimmed()};
    if (kind == SettingKind::Flags)
        words = QString(text).replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts);
    QStringList chosen;
    for (const SettingOption& option : options) {
        const auto isOption = [&](const QString& word) { return word.compare(option.id, Qt::CaseInsensitive) == 0; };
        if (words.removeIf(isOption) > 0)
            chosen << option.id;
    }
    if (!words.isEmpty()) {
        return failure(Tr::tr("%1 cannot be “%2”. Choose from: %3.")
                           .arg(id, words.first(), listOf(options, &SettingOption::id).join(", ")));
    }
    return chosen.join(',');
}

Result<Settings> Recipe::normalized(const Settings& given) const {
    Settings stored;
    for (auto entry = given.begin(); entry != given.end(); ++entry) {
        const Setting* setting = findBy(settings, &Setting::id, entry.key(), Qt::CaseInsensitive);
        if (setting == nullptr) {
            return failure(Tr::tr("The workload “%1” has no setting “%2”. It has: %3.")
                               .arg(id, entry.key(), listOf(settings, &Setting::id).join(", ")));
        }
        const Result<QString> value = setting->normalized(entry.value());
        if (!value)
            return failure(value.error());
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

Recipe defaultRecipe() {
    return readRecipe(":/jobfit/recipes/" + Plan().workload + ".toml").value();
}

Result<Recipe> installedRecipe(const QString& id) {
    const QMap<QString, QString> files = dataFiles("recipes");
    if (!files.contains(id.toLower()))
        return failure(Tr::tr("There is no workload called “%1”. Known: %2.").arg(id, files.keys().join(", ")));
    return readRecipe(files[id.toLower()]);
}

Collection<Recipe> installedRecipes() {
    return readDataFiles<Recipe>("recipes", readRecipe);
}

} // namespace jobfit
