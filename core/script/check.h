#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

/// Far above any script that people write, and small enough for a plan file to hold one.
inline constexpr Bytes largestScript = kibibyte * 256;

/// What a script is checked against, beyond the general rules.
struct CheckContext {
    const Cluster* cluster = nullptr;
    /// What the job is known to use.
    const Sizing* sizing = nullptr;
    /// Those of its log folders that are known to exist.
    QStringList logFolders{};
};

/// The folders of a script's logs that exist when it is submitted from `folder` on this computer.
QStringList existingLogFolders(const QString& script, const QString& folder);

/// What will go wrong with a script, the most severe first. Its fixes are edits to `script`. Nothing is run.
Diagnostics checkScript(const QString& script, const CheckContext& context = {});

/// The script with every fix that takes no decision, and with those that these bring to light.
QString withCertainFixes(QString script, const CheckContext& context = {});

/// A script exactly as it is saved, a byte-order mark included.
Result<QString> readScriptFile(const QString& path);

/// The comment by which a script says that a warning does not apply to it.
QString allowance(const QString& code);

} // namespace jobfit
