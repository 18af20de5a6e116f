#include "app/cli/evidence_options.h"
#include "app/cli/verbs.h"

#include "core/base/translation.h"
#include "core/planner/json.h"
#include "core/script/text_diff.h"

namespace jobfit::cli {
namespace {

/// The planner holds the script as it is, and what it is checked against.
Result<void> prepare(Planner& planner, const QCommandLineParser& parser, const QString& path) {
    return planner.chooseCluster(parser.value("cluster"))
        .and_then([&] { return planner.openScript(path); })
        .and_then([&] { return learnFromJobs(parser, planner, false); })
        .and_then([&] {
            Plan plan = planner.plan();
            return applyEvidenceOptions(parser, plan).and_then([&] { return planner.setPlan(plan); });
        });
}

VerbResult report(const Planner& planner, const QCommandLineParser& parser, const QString& path) {
    const QString original = planner.plan().script.original;
    const CheckContext context = planner.checkContext();
    const bool fixes = parser.isSet("fix");
    const QString script = fixes ? withCertainFixes(original, context) : original;
    const QString diff = unifiedDiff(original, script);
    const Diagnostics found = checkScript(script, context);
    const bool isPrinted = fixes && !parser.isSet("json") && parser.value("output") == u"-";
    if (script != original)
        printError(diff.isEmpty() ? Tr::tr("Only the line ends change.") : diff.chopped(1));
    if (fixes && (isPrinted || parser.value("output") != u"-")) {
        if (const Result<void> written = writeOutput(parser.value("output"), script); !written)
            return failure(written.error());
    }
    if (parser.isSet("json")) {
        QJsonObject answer{{"diagnostics", diagnosticsJson(found)}};
        if (fixes)
            answer["script"] = script;
        printJson(answer);
    } else {
        printDiagnostics(found, fixes && !isPrinted ? parser.value("output") : path);
        if (found.isEmpty())
            printError(planner.cluster() != nullptr
                           ? Tr::tr("Nothing found.")
                           : Tr::tr("Nothing found. With --cluster, its limits are checked too."));
    }
    return hasError(found) ? ExitStatus::PlanHasError : ExitStatus::Fine;
}

} // namespace

VerbResult checkCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Finds what will go wrong with an sbatch script, without running it."));
    parser.addPositionalArgument("SCRIPT", Tr::tr("The script."));
    parser.addOptions(
        {{"cluster", Tr::tr("Check it against this cluster too."), "C"},
         {"fix", Tr::tr("Print it with every fix that takes no decision.")},
         {{"o", "output"}, Tr::tr("Write the fixed script to a file, which may be the same one."), "SCRIPT", "-"},
         {"json", Tr::tr("Print JSON.")}});
    addEvidenceOptions(parser);
    const Result<bool> parsed = parseArguments(parser, arguments, 1);
    if (!parsed || !*parsed)
        return parsed.transform([](bool) { return ExitStatus::Fine; });
    if (parser.positionalArguments().isEmpty())
        return failure(Tr::tr("Name the script to check."));
    if (parser.isSet("output") && !parser.isSet("fix"))
        return failure(Tr::tr("-o writes the fixed script, so it needs --fix."));

    Planner planner;
    const QString path = parser.positionalArguments().first();
    return prepare(planner, parser, path).and_then([&] { return report(planner, parser, path); });
}

} // namespace jobfit::cli
