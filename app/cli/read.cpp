#include "app/cli/evidence_options.h"
#include "app/cli/verbs.h"

#include "core/base/translation.h"
#include "core/evidence/combining.h"
#include "core/evidence/description.h"
#include "core/planner/json.h"

namespace jobfit::cli {

VerbResult read(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Finds what a run used, in a job's log or a tool's output."));
    parser.addPositionalArgument("FILE", Tr::tr("Any number of files; - is standard input."), "FILE...");
    addPickOption(parser);
    parser.addOption({"json", Tr::tr("Print JSON.")});
    const Result<bool> parsed = parseArguments(parser, arguments, arguments.size());
    if (!parsed || !*parsed)
        return parsed.map([](bool) { return ExitStatus::Fine; });
    if (parser.positionalArguments().isEmpty())
        return failure(Tr::tr("Name a file to read, or - for standard input."));

    return readEvidenceFiles(parser.positionalArguments(), parser).map([&](const QList<QList<Usage>>& files) {
        QList<Usage> all;
        for (const QList<Usage>& usages : files)
            all << usages;
        const Usage whole = combined(all);
        QList<QStringList> rows;
        Diagnostics diagnostics;
        for (const Usage& usage : pickedUsages(all)) {
            rows.append({usageTitle(usage), usageInWords(usage).join(Tr::tr(", "))});
            if (const std::optional<Diagnostic> failed = diagnosis(usage))
                diagnostics << *failed;
        }
        if (rows.size() > 1)
            rows.append({Tr::tr("All"), usageInWords(whole).join(Tr::tr(", "))});
        if (parser.isSet("json"))
            printJson(usageJson(whole));
        else
            print(columns(rows));
        printDiagnostics(diagnostics + doubtsInWords(whole.doubts));
        return ExitStatus::Fine;
    });
}

} // namespace jobfit::cli
