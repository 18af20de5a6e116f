#pragma once

#include "core/base/error.h"

namespace jobfit {

/// Where jobfit keeps what it remembers: `jobfit` in XDG_STATE_HOME.
QString stateFolder();

/// Writes a file under it, where only this user can read it.
Result<void> writeState(const QString& path, const QString& text);

} // namespace jobfit
