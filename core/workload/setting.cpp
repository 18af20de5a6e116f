#include "core/workload/setting.h"

#include "core/base/folder_size.h"
#include "core/base/lookup.h"
#include "core/base/quantity_parser.h"
#include "core/base/quantity_text.h"
#include "core/base/toml_reader.h"
#include "core/base/translation.h"
#include "core/workload/model_choice.h"

#include <QFileInfo>

namespace jobfit {
namespace {

Result<QString> chosenOptions(const Setting& setting, QStringList words) {
    QStringList chosen;
    for (const SettingOption& option : setting.options) {
        const auto isOption = [&](const QString& word) { return word.compare(option.id, Qt::CaseInsensitive) == 0; };
        if (words.removeIf(isOption) > 0)
            chosen << option.id;
    }
    if (!words.isEmpty()) {
        return failure(Tr::tr("It cannot be “%1”. Choose from: %2.")
                           .arg(words.first(), listOf(setting.options, &SettingOption::id).join(", ")));
    }
    return chosen.join(',');
}

Result<QString> switchValue(const QString& text) {
    if (QStringList{"true", "yes", "on", "1"}.contains(text, Qt::CaseInsensitive))
        return "true";
    if (QStringList{"false", "no", "off", "0"}.contains(text, Qt::CaseInsensitive))
        return "false";
    return failure(Tr::tr("Write true or false."));
}

Result<QString> sizeValue(const Setting& setting, const QString& text) {
    Result<Bytes> size = parseSize(text);
    const QFileInfo file(localPath(text));
    if (!size && setting.measurable && file.isFile())
        size = Bytes(file.size());
    else if (!size && setting.measurable && (file.isDir() || text.contains('/')))
        size = folderSize(localPath(text), setting.suffixes);
    return size.transform([](Bytes amount) { return exactText(amount); });
}

void readOption(TomlReader& in, SettingOption& option) {
    in.required("id", option.id);
    option.label = option.id;
    in.field("label", option.label);
    QMap<QString, QString> values;
    in.field("values", values);
    for (auto entry = values.cbegin(); entry != values.cend(); ++entry) {
        bool isNumber = false;
        option.values.insert(entry.key(), entry.value().toDouble(&isNumber));
        if (!isNumber || !(option.values[entry.key()] >= 0))
            in.fail("values", Tr::tr("“%1” must be a number.").arg(entry.key()));
    }
}

void readSetting(TomlReader& in, Setting& setting, const QList<Setting>& shared) {
    in.required("id", setting.id);
    if (const Setting* model = findBy(shared, &Setting::id, setting.id))
        setting = *model;
    in.field("kind", setting.kind);
    in.field("label", setting.label);
    in.field("help", setting.help);
    in.field("default", setting.defaultValue);
    in.field("unset", setting.unset);
    if (in.has("option"))
        setting.options.clear();
    in.tables("option", setting.options, readOption);
    bool mayBeZero = setting.least == 0;
    in.field("may_be_zero", mayBeZero);
    setting.least = mayBeZero ? 0 : 1;
    in.field("most", setting.most);
    in.field("measurable", setting.measurable);
    in.field("suffixes", setting.suffixes);
    in.field("advanced", setting.advanced);
    in.field("only_if", setting.onlyIf);
    if (setting.label.isEmpty())
        in.fail("label", Tr::tr("This key is required."));
    // A model's default is checked by the tests, which keeps the presets out of every start-up.
    if (setting.kind == SettingKind::LanguageModel || setting.kind == SettingKind::VisionModel)
        return;
    if (const Result<QString> value = setting.normalized(setting.defaultValue))
        setting.defaultValue = *value;
    else
        in.fail("default", value.error().message);
}

} // namespace

Result<QString> Setting::normalized(const QString& text) const {
    const QString answer = text.trimmed();
    if (answer.isEmpty() && !unset.isEmpty())
        return QString();
    switch (kind) {
    case SettingKind::Choice: return chosenOptions(*this, {answer});
    case SettingKind::Flags:
        return chosenOptions(*this, QString(answer).replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts));
    case SettingKind::Switch: return switchValue(answer);
    case SettingKind::Count:
        return parseLargeCount(answer, static_cast<qint64>(least), static_cast<qint64>(most))
            .transform([](qint64 count) { return QString::number(count); });
    case SettingKind::Size: return sizeValue(*this, answer);
    case SettingKind::Time: return parseDuration(answer).transform([](Duration time) { return exactText(time); });
    case SettingKind::LanguageModel: return storedLanguageModel(answer);
    case SettingKind::VisionModel: break;
    }
    return storedVisionModel(answer);
}

QString Setting::typedText(const QString& stored) const {
    return kind == SettingKind::LanguageModel ? languageModelOf(stored).name : stored;
}

QString Setting::echo(const QString& stored) const {
    if (stored.isEmpty())
        return translateData(unset);
    switch (kind) {
    case SettingKind::Count: return stored.size() > 4 ? countText(stored.toDouble()) : QString();
    case SettingKind::Size: return displayText(parseSize(stored).value_or(Bytes()));
    case SettingKind::Time: return displayText(parseDuration(stored).value_or(Duration()));
    case SettingKind::LanguageModel: {
        const LanguageModel model = languageModelOf(stored);
        const bool isUnknown = model.certainty == LanguageModel::Certainty::UnknownFamily;
        return (isUnknown ? Tr::tr("an unknown architecture, of roughly %1 parameters") : Tr::tr("%1 parameters"))
            .arg(countText(model.parameters()));
    }
    case SettingKind::VisionModel: return Tr::tr("%1 parameters").arg(countText(visionModelOf(stored).parameters));
    default: return {};
    }
}

QList<Setting> readSettings(TomlReader& file, const QList<Setting>& shared) {
    QList<Setting> settings;
    file.tables("setting", settings, [&](TomlReader& in, Setting& setting) {
        readSetting(in, setting, shared);
        if (findBy(settings, &Setting::id, setting.id, Qt::CaseInsensitive) != nullptr)
            in.fail("id", Tr::tr("“%1” is defined twice.").arg(setting.id));
    });
    return settings;
}

const QList<Setting>& sharedSettings() {
    static const QList<Setting> settings = [] {
        TomlReader file = TomlReader::open(":/jobfit/settings.toml").value();
        return readSettings(file, {});
    }();
    return settings;
}

} // namespace jobfit
