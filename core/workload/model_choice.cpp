#include "core/workload/model_choice.h"

#include "core/base/folder_size.h"
#include "core/base/lookup.h"
#include "core/base/quantity_parser.h"
#include "core/base/text_file.h"
#include "core/base/toml_reader.h"
#include "core/base/translation.h"
#include "core/workload/model_config.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace jobfit {
namespace {

constexpr qint64 fewestParameters = 10'000;
constexpr qint64 mostParameters = 100'000'000'000'000;
constexpr double fallbackParameters = 1e9;

struct LanguagePreset {
    QString name;
    /// Its part of the file. To parse them all would take a tenth of a whole call of the CLI.
    QString table;
};

const QList<LanguagePreset>& languagePresets() {
    static const QList<LanguagePreset> presets = [] {
        QList<LanguagePreset> list;
        for (const QString& table : readTextFile(":/jobfit/language-models.toml").value().split("[[model]]\n").mid(1))
            list.append({table.left(table.indexOf('\n')).section('"', 1, 1), table});
        return list;
    }();
    return presets;
}

ModelConfig configOf(const LanguagePreset& preset) {
    thread_local ModelConfig last;
    if (last.value("name") != preset.name) {
        last.clear();
        TomlReader::parse(preset.table, preset.name).value().field("config", last);
        last["name"] = preset.name;
    }
    return last;
}

const QList<VisionModel>& visionPresets() {
    static const QList<VisionModel> presets = [] {
        QList<VisionModel> list;
        TomlReader::open(":/jobfit/vision-models.toml")
            .value()
            .tables("model", list, [](TomlReader& in, VisionModel& model) {
                in.required("name", model.name);
                in.required("family", model.family);
                in.required("parameters", model.parameters);
                in.required("activations", model.activations);
            });
        return list;
    }();
    return presets;
}

/// Lets `meta-llama/Llama-3.1-8B-Instruct` and `llama 3.1 8b` meet, and `ResNet-50` and `resnet50`.
QString comparable(const QString& name) {
    QString key = name.section('/', -1).toLower();
    for (const QLatin1String variant : {QLatin1String("-hf"), QLatin1String("-instruct"), QLatin1String("-chat"),
                                        QLatin1String("-it"), QLatin1String("-base")}) {
        if (key.endsWith(variant))
            key.chop(variant.size());
    }
    return key.removeIf([](QChar character) { return !character.isLetterOrNumber() && character != '.'; });
}

template <class Preset>
const Preset* findPreset(const QList<Preset>& presets, const QString& name) {
    if (const Preset* exact = findBy(presets, &Preset::name, name))
        return exact;
    const QString key = comparable(name);
    const auto found =
        std::ranges::find_if(presets, [&](const Preset& preset) { return comparable(preset.name) == key; });
    return found == presets.end() ? nullptr : &*found;
}

Result<double> parameterCount(const QString& text) {
    return parseLargeCount(text, fewestParameters, mostParameters).transform([](qint64 count) {
        return static_cast<double>(count);
    });
}

QString storedConfig(const ModelConfig& config) {
    QJsonObject object;
    for (auto entry = config.begin(); entry != config.end(); ++entry)
        object[entry.key()] = entry.value();
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

ModelConfig configFromStored(const QString& stored) {
    const QJsonObject object = QJsonDocument::fromJson(stored.toUtf8()).object();
    ModelConfig config;
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        config[entry.key()] = entry.value().toString();
    return config;
}

Result<QString> readConfig(const QFileInfo& given) {
    const QFileInfo file = given.isDir() ? QFileInfo(QDir(given.filePath()), "config.json") : given;
    return readTextFile(file.filePath())
        .and_then([&](const QString& text) { return parseModelConfig(text, file.filePath()); })
        .and_then([&](ModelConfig config) {
            config["name"] =
                file.completeBaseName() == "config" ? file.absoluteDir().dirName() : file.completeBaseName();
            return languageModelFrom(config).transform([&](const LanguageModel&) { return storedConfig(config); });
        });
}

Error notAModel(const QString& pattern, const QString& text, const QStringList& names) {
    // The presets that share the most of the name's beginning.
    QStringList near;
    for (QString start = comparable(text); near.isEmpty() && start.size() > 2; start.chop(1))
        std::ranges::copy_if(names, std::back_inserter(near),
                             [&](const QString& name) { return comparable(name).startsWith(start); });
    const QString hint = near.isEmpty() ? QString() : ' ' + Tr::tr("Near it: %1.").arg(near.mid(0, 4).join(", "));
    return {pattern.arg(text.left(200)) + hint};
}

} // namespace

QStringList languagePresetNames() {
    return listOf(languagePresets(), &LanguagePreset::name);
}

QStringList visionPresetNames() {
    return listOf(visionPresets(), &VisionModel::name);
}

Result<QString> storedLanguageModel(const QString& text) {
    if (text.startsWith('{'))
        return languageModelFrom(configFromStored(text)).transform([&](const LanguageModel&) { return text; });
    if (parameterCount(text))
        return text;
    // A bare name is a preset even if a folder is called the same, so that a saved plan means the same anywhere.
    const LanguagePreset* preset = findPreset(languagePresets(), text);
    const QFileInfo file(localPath(text));
    if (preset != nullptr && !(text.contains('/') && file.exists()))
        return preset->name;
    if (file.exists() || text.endsWith(".json"))
        return readConfig(file);
    return failure(notAModel(Tr::tr("“%1” is no preset, config.json or number of parameters (like 7B)."), text,
                             languagePresetNames()));
}

Result<QString> storedVisionModel(const QString& text) {
    if (parameterCount(text))
        return text;
    if (const VisionModel* preset = findPreset(visionPresets(), text))
        return preset->name;
    return failure(
        notAModel(Tr::tr("“%1” is no preset or number of parameters (like 25M)."), text, visionPresetNames()));
}

LanguageModel languageModelOf(const QString& stored) {
    const LanguagePreset* preset = findBy(languagePresets(), &LanguagePreset::name, stored);
    if (const Result<LanguageModel> model =
            languageModelFrom(preset != nullptr ? configOf(*preset) : configFromStored(stored)))
        return *model;
    LanguageModel model = LanguageModel::typical(parameterCount(stored).value_or(fallbackParameters));
    model.name = stored;
    return model;
}

VisionModel visionModelOf(const QString& stored) {
    const VisionModel* preset = findBy(visionPresets(), &VisionModel::name, stored);
    return preset != nullptr ? *preset : typicalVisionModel(parameterCount(stored).value_or(fallbackParameters));
}

VisionModel typicalVisionModel(double parameters) {
    // Parameters grow with the square of a network's width, and activations with the width; both with its depth.
    return {{}, "resnet", parameters, 12e6 * std::pow(parameters / 25e6, 0.7), true};
}

} // namespace jobfit
