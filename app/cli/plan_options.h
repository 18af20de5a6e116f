#pragma once

#include "core/planner/planner.h"

#include <QCommandLineParser>

// The options of `plan` that say something about the job.

namespace jobfit::cli {

void addPlanOptions(QCommandLineParser& parser);

/// Changes the planner's plan by each option that is set.
Result<void> applyPlanOptions(const QCommandLineParser& parser, Planner& planner);

/// The options that make the same change as a fix: `--segments`.
QString optionsFor(const Fix& fix);

} // namespace jobfit::cli
