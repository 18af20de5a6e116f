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
        if (option == "save" && !parser.positionalArguments().isEmpty())
            taken << identity(parser.positionalArguments().first());
    }
    return {};
}

Result<void> writeFiles(const QCommandLineParser& parser, const Planner& planner) {
    Result<void> written;
    if (parser.isSet("save"))
        written = writeOutput(parser.value("save"), planText(planner.plan()));
    if (written && parser.isSet("worksheet"))
        written = writeOutput(parser.value("worksheet"), planner.worksheet());
    if (written && parser.isSet("output") && planner.sizing().isReady())
        written = writeOutput(parser.value("output"), planner.script());
    return written;
}

VerbResult report(const QCommandLineParser& parser, const Planner& planner) {
    const bool hasCluster = planner.cluster() != nullptr;
    if (!hasCluster && parser.isSet("output"))
        return failure(Tr::tr("A script needs a cluster. Name one with --cluster; jobfit-cli cluster lists them."));
    if (const Result<void> written = writeFiles(parser, planner); !written)
        return failure(written.error());

    const bool failed = hasError(planner.sizing().diagnostics);
    if (parser.isSet("json"))
        printJson(planJson(planner));
    else if (hasCluster && !parser.isSet("output"))
        print(planner.script());
    else if (!hasCluster && !failed && !parser.isSet("worksheet"))
        print(planner.worksheet());
    printDiagnostics(planner.sizing().diagnostics);
    if (!hasCluster)
        printError(Tr::tr("For a script, name a cluster with --cluster; jobfit-cli cluster lists them."));
    return failed ? ExitStatus::PlanHasError : ExitStatus::Fine;
}

} // namespace

VerbResult plan(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Sizes a job from its peaks, and prints its sbatch script."));
    parser.addPositionalArgument("PLAN.toml", Tr::tr("A saved plan to start from."), "[PLAN.toml]");
    addPlanOptions(parser);
    parser.addOptions({{"save", Tr::tr("Save the plan."), "PLAN.toml"},
                       {"worksheet", Tr::tr("Write the worksheet, as Markdown."), "FILE"},
                       {{"o", "output"}, Tr::tr("Write the script to a file."), "SCRIPT"},
                       {"json", Tr::tr("Print JSON in place of the script.")}});
    const Result<bool> parsed = parseArguments(parser, arguments, 1);
    if (!parsed || !*parsed)
        return parsed.map([](bool) { return ExitStatus::Fine; });

    Planner planner;
    const QStringList plans = parser.positionalArguments();
    return checkOutputs(parser)
        .and_then([&] { return plans.isEmpty() ? Result<void>() : planner.openPlan(plans.first()); })
        .and_then([&] { return applyPlanOptions(parser, planner); })
        .and_then([&] { return report(parser, planner); });
}

} // namespace jobfit::cli
