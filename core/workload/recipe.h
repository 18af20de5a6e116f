#pragma once

#include "core/base/data_files.h"
#include "core/plan/plan.h"

namespace jobfit {

/// One of the options, or any number of them separated by commas.
enum class SettingKind { Choice, Flags };
constexpr auto idsOf(SettingKind) {
    return std::array{"choice", "flags"};
}

struct SettingOption {
    QString id;
    QString label;
};

/// A question that a recipe asks.
struct Setting {
    QString id;
    SettingKind kind = SettingKind::Choice;
    QString label;
    QString help;
    QString defaultValue;
    QList<SettingOption> options;

    /// `text` as it is stored, or what is wrong with it.
    [[nodiscard]] Result<QString> normalized(const QString& text) const;
};

struct Recipe {
    QString id;
    QString title;
    QString summary;
    QList<Setting> settings;

    /// The given settings as they are stored, or what is wrong with one.
    [[nodiscard]] Result<Settings> normalized(const Settings& given) const;
    /// The given settings, and the defaults of the rest.
    [[nodiscard]] Settings completed(Settings given) const;
};

/// The built-in `custom`, which estimates nothing.
Recipe defaultRecipe();
Result<Recipe> installedRecipe(const QString& id);
Collection<Recipe> installedRecipes();

} // namespace jobfit
