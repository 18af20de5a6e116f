#pragma once

#include "core/base/error.h"
#include "core/workload/language_model.h"

#include <QMap>

namespace jobfit {

/// The keys of a Hugging Face config.json that bear on memory, flattened.
using ModelConfig = QMap<QString, QString>;

/// `file` names the text in errors.
Result<ModelConfig> parseModelConfig(const QString& json, const QString& file);

Result<LanguageModel> languageModelFrom(const ModelConfig& config);

} // namespace jobfit
