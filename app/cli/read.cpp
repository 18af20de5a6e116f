#include "app/cli/evidence_options.h"
#include "app/cli/verbs.h"

#include "core/base/translation.h"
#include "core/evidence/combining.h"
#include "core/evidence/description.h"
#include "core/planner/json.h"
#include "core/sizing/summary.h"

namespace jobfit::cli {

VerbResult read(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Finds what a run used, in a job's log or a tool's output."));
    parser.addPositionalArgument("FILE", Tr::tr("Any number of files; - is standard input."), "FILE...");
    addPickOption(parser);
    parser.addOption({"json", Tr::tr("Print JSON.")});
    const Result<bool> parsed = parseArguments(parser, arguments, arguments.size());
    if (!parsed || !*parsed)
        return parsed.transform([](bool) { return ExitStatus::Fine; });
    if (parser.positionalArguments().isEmpty() && !parser.isSet("job"))
        return failure(Tr::tr("Name a file to read, - for standard input, or a job with --job."));
    QList<Usage> all;
    QList<QStringList> uses{{{}, Tr::tr("Requested"), Tr::tr("Used"), Tr::tr("Use"), {}}};
    for (const QString& id : parser.values("job")) {
        const Result<slurm::PastJob> job = slurm::pastJob(id);
        if (!job)
            return failure(job.error());
        all << job->usages;
        for (const slurm::UseOfRequest& use : slurm::useOfRequest(*job))
            uses.append({resourceTitle(use.resource), use.requested, use.used,
                         use.share ? shareText(*use.share) : QString(), use.verdict});
    }

    return readEvidenceFiles(parser.positionalArguments(), parser).transform([&](const QList<QList<Usage>>& files) {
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
            print(columns(rows) + (uses.size() > 1 ? '\n' + columns(uses) : QString()));
        printDiagnostics(diagnostics + doubtsInWords(whole.doubts));
        return ExitStatus::Fine;
    });
}

} // namespace jobfit::cli
