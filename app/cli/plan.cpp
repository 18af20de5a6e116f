#include "app/cli/plan_options.h"
#include "app/cli/verbs.h"

#include "core/base/translation.h"
#include "core/plan/plan_file.h"
#include "core/planner/json.h"

#include <QFileInfo>

namespace jobfit::cli {
namespace {

/// Each output replaces its file, so none may be another, or a file that was read. A plan may be saved over itself.
Result<void> checkOutputs(const QCommandLineParser& parser) {
    const auto identity = [](const QString& path) {
        const QFileInfo file(path);
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    };
    QStringList taken;
    const QString given = parser.positionalArguments().value(0);
    if (!given.isEmpty() && kindOfFile(given) == FileKind::Script)
        taken << identity(given);
    if (namesClusterFile(parser.value("cluster")))
        taken << identity(parser.value("cluster"));
    std::ranges::transform(parser.values("from"), std::back_inserter(taken), identity);
    for (const QString option : {"save", "worksheet", "output"}) {
        const QString path = parser.value(option);
        if (parser.isSet(option) && path != "-") {
            if (taken.contains(identity(path)))
                return failure(Tr::tr("--%1 would overwrite %2, which this call also uses.").arg(option, path));
            taken << identity(path);
        }
        if (option == "save" && !given.isEmpty())
            taken << identity(given);
    }
    return {};
}

Result<void> writeFiles(const QCommandLineParser& parser, const Planner& planner, bool failed) {
    Result<void> written;
    if (parser.isSet("save"))
        written = writeOutput(parser.value("save"), planText(planner.plan()));
    if (written && parser.isSet("worksheet"))
        written = writeOutput(parser.value("worksheet"), planner.worksheet());
    if (written && parser.isSet("output") && !failed)
        written = writeOutput(parser.value("output"), planner.script());
    return written;
}

VerbResult report(const QCommandLineParser& parser, const Planner& planner) {
    const bool hasScript = planner.isForScript();
    const Diagnostics diagnostics = planner.diagnostics();
    const bool failed = hasError(diagnostics);
    if (!hasScript && parser.isSet("output"))
        return failure(Tr::tr("A script needs a cluster. Name one with --cluster; jobfit-cli cluster lists them."));
    if (const Result<void> written = writeFiles(parser, planner, failed); !written)
        return failure(written.error());

    if (parser.isSet("json"))
        printJson(planJson(planner));
    else if (hasScript && !failed && !parser.isSet("output"))
        print(planner.script());
    else if (!hasScript && !failed && !parser.isSet("worksheet"))
        print(planner.worksheet());
    printDiagnostics(diagnostics, Tr::tr("script"));
    if (!hasScript)
        printError(Tr::tr("For a script, name a cluster with --cluster; jobfit-cli cluster lists them."));
    return failed ? ExitStatus::PlanHasError : ExitStatus::Fine;
}

} // namespace

VerbResult plan(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Sizes a job from its peaks, and prints its sbatch script."));
    parser.addPositionalArgument("PLAN.toml", Tr::tr("A saved plan to start from, or a script to resize."),
                                 "[PLAN.toml]");
    addPlanOptions(parser);
    parser.addOptions({{"save", Tr::tr("Save the plan."), "PLAN.toml"},
                       {"worksheet", Tr::tr("Write the worksheet, as Markdown."), "FILE"},
                       {{"o", "output"}, Tr::tr("Write the script to a file."), "SCRIPT"},
                       {"json", Tr::tr("Print JSON in place of the script.")}});
    const Result<bool> parsed = parseArguments(parser, arguments, 1);
    if (!parsed || !*parsed)
        return parsed.transform([](bool) { return ExitStatus::Fine; });

    Planner planner;
    const QStringList plans = parser.positionalArguments();
    return checkOutputs(parser)
        .and_then([&] { return plans.isEmpty() ? Result<void>() : planner.open(plans.first()); })
        .and_then([&] { return applyPlanOptions(parser, planner); })
        .and_then([&] { return report(parser, planner); });
}

} // namespace jobfit::cli
