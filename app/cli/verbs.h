#pragma once

#include "app/cli/console.h"

// Each verb takes its arguments with its own name first.

namespace jobfit::cli {

VerbResult plan(const QStringList& arguments);
VerbResult read(const QStringList& arguments);
VerbResult measureCommand(const QStringList& arguments);
VerbResult checkCommand(const QStringList& arguments);
VerbResult cluster(const QStringList& arguments);
VerbResult recipes(const QStringList& arguments);

} // namespace jobfit::cli
