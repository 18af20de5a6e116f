#pragma once

#include "core/base/error.h"
#include "core/plan/diagnostic.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace jobfit::cli {

enum class ExitStatus { Fine = 0, PlanHasError = 1, BadCall = 2 };

/// An Error is printed, and means ExitStatus::BadCall.
using VerbResult = Result<ExitStatus>;

void print(const QString& text);
void printError(const QString& text);
void printJson(const QJsonObject& object);
/// On standard error, each fix with the options that apply it. Those with a line are in `script`.
void printDiagnostics(const Diagnostics& diagnostics, const QString& script = {});

/// Rows of cells, in aligned columns.
QString columns(const QList<QStringList>& rows);

/// Parses a verb's arguments, with at most `mostPositional` that are not options. False if it printed the help.
Result<bool> parseArguments(QCommandLineParser& parser, const QStringList& arguments, qsizetype mostPositional);

/// Writes a file, or standard output for `-`.
Result<void> writeOutput(const QString& path, const QString& text);

} // namespace jobfit::cli
