#pragma once

#include "core/base/enum_ids.h"
#include "core/base/error.h"

#include <QMap>

namespace jobfit {

class TomlReader;

enum class SettingKind {
    /// One of the options.
    Choice,
    /// Any of the options, separated by commas.
    Flags,
    Switch,
    Count,
    Size,
    Time,
    /// A preset, a config.json or its folder, or a number of parameters.
    LanguageModel,
    /// A preset, or a number of parameters.
    VisionModel,
};
constexpr auto idsOf(SettingKind) {
    return std::array{"choice", "flags", "switch", "count", "size", "time", "language-model", "vision-model"};
}

struct SettingOption {
    QString id;
    QString label;
    /// Figures that a rule can multiply by, as `setting.name`.
    QMap<QString, double> values;
};

/// A question that a recipe asks.
struct Setting {
    QString id;
    SettingKind kind = SettingKind::Choice;
    QString label;
    QString help;
    /// If empty, the setting may be left unanswered, and `unset` says what that means.
    QString defaultValue;
    QString unset;
    QList<SettingOption> options;
    double least = 1;
    double most = 1e12;
    /// A size that can be measured from a folder, counting only files with these suffixes, if any.
    bool measurable = false;
    QStringList suffixes;
    /// Folded away.
    bool advanced = false;
    /// It matters only while each of these settings has one of these values, separated by commas.
    QMap<QString, QString> onlyIf;

    /// `text` as it is stored, or what is wrong with it. What a path names is read or measured now, and stored in the
    /// path's place, so that a plan depends on no other file.
    [[nodiscard]] Result<QString> normalized(const QString& text) const;

    /// A stored value as a person would type it.
    [[nodiscard]] QString typedText(const QString& stored) const;
    /// How a stored value was understood, if that is more than it says.
    [[nodiscard]] QString echo(const QString& stored) const;
};

/// Reads the `[[setting]]` sections. One with the id of a shared setting starts as a copy of it.
QList<Setting> readSettings(TomlReader& file, const QList<Setting>& shared);

/// The questions that several recipes ask, from resources/settings.toml.
const QList<Setting>& sharedSettings();

} // namespace jobfit
