#pragma once

#include "core/planner/planner.h"

#include <QCommandLineParser>

// Reading evidence for `read` and `plan --from`, and the options that say how its runs relate to the full one.

namespace jobfit::cli {

/// --job and --pick.
void addPickOption(QCommandLineParser& parser);
void addEvidenceOptions(QCommandLineParser& parser);

/// The usages of each file, or of standard input for `-`, with --pick applied. An error if they have no figure.
Result<QList<QList<Usage>>> readEvidenceFiles(const QStringList& paths, const QCommandLineParser& parser);

/// Adds what each --job used. With `takesScript`, the plan starts from the first one's script, if that is to be had.
Result<void> learnFromJobs(const QCommandLineParser& parser, Planner& planner, bool takesScript);

Result<void> applyEvidenceOptions(const QCommandLineParser& parser, Plan& plan);

} // namespace jobfit::cli
