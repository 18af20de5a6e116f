#pragma once

#include "core/plan/plan.h"

#include <QCommandLineParser>

// Reading evidence for `read` and `plan --from`, and the options that say how its runs relate to the full one.

namespace jobfit::cli {

void addPickOption(QCommandLineParser& parser);
void addEvidenceOptions(QCommandLineParser& parser);

/// The usages of each file, or of standard input for `-`, with --pick applied. An error if they have no figure.
Result<QList<QList<Usage>>> readEvidenceFiles(const QStringList& paths, const QCommandLineParser& parser);

Result<void> applyEvidenceOptions(const QCommandLineParser& parser, Plan& plan);

} // namespace jobfit::cli
