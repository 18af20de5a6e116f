#pragma once

#include "core/base/error.h"
#include "core/base/quantity.h"

namespace jobfit {

/// Reads a whole text file, refusing one of more than `limit`.
Result<QString> readTextFile(const QString& path, Bytes limit = mebibyte);

/// Writes UTF-8 as it is, all or nothing: on failure the old file stays whole.
Result<void> writeTextFile(const QString& path, const QString& text);

} // namespace jobfit
