#pragma once

#include "core/base/error.h"
#include "core/workload/language_model.h"

#include <QStringList>

// From what the user names to a model. A plan stores a preset's name, a count such as `7B`, or a config's own keys.

namespace jobfit {

struct VisionModel {
    QString name;
    /// A value of the setting `family`.
    QString family;
    double parameters = 0;
    /// Values that the layers put out for one 224 px image.
    double activations = 0;
    /// Only the number of parameters is known.
    bool isTypical = false;
};

QStringList languagePresetNames();
QStringList visionPresetNames();

/// What is stored for a preset, a count, or a config.json or its folder.
Result<QString> storedLanguageModel(const QString& text);
Result<QString> storedVisionModel(const QString& text);

/// For a stored value. Anything else gives a typical model of a billion parameters.
LanguageModel languageModelOf(const QString& stored);
VisionModel visionModelOf(const QString& stored);

/// A model of this size with a ResNet's proportions.
VisionModel typicalVisionModel(double parameters);

} // namespace jobfit
