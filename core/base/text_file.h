#pragma once

#include "core/base/error.h"
#include "core/base/quantity.h"

#include <QStringConverter>

namespace jobfit {

/// Reads a whole text file, refusing one of more than `limit`.
Result<QString> readTextFile(const QString& path, Bytes limit = mebibyte, QStringConverter::Flags flags = {});

Error tooLargeForItsKind(const QString& path, Bytes limit);

/// Its first 64 KB, to tell what it is meant as. Empty if it cannot be read.
QString readTextStart(const QString& path);

/// All or nothing: on failure the old file stays whole.
Result<void> writeBytes(const QString& path, const QByteArray& bytes);
/// The same for text, as UTF-8.
Result<void> writeTextFile(const QString& path, const QString& text);

} // namespace jobfit
