#include "app/cli/evidence_options.h"

#include "core/base/lookup.h"
#include "core/base/quantity_parser.h"
#include "core/base/translation.h"
#include "core/cluster/gpu_model.h"
#include "core/evidence/combining.h"
#include "core/evidence/reading.h"

#include <QFile>

namespace jobfit::cli {
namespace {

constexpr std::array sizeOptions{std::pair{"samples", &RunSize::samples}, std::pair{"epochs", &RunSize::epochs},
                                 std::pair{"batch", &RunSize::batch}};

Result<QList<Usage>> readPath(const QString& path) {
    if (path != "-")
        return readEvidenceFile(path);
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return failure(input.errorString());
    return readEvidence(input, Tr::tr("standard input"));
}

Result<void> setCount(std::optional<int>& target, const QString& option, const QString& text) {
    return parseLargeCount(text, 1, mostSamples)
        .transform([&](qint64 count) { target = static_cast<int>(count); })
        .transform_error([&](const Error& error) { return Error{error.message, {}, 0, "--" + option}; });
}

/// The nth value of an option goes with the nth of `count` runs, and a single value with them all.
Result<void> describeTrial(Run& run, const QCommandLineParser& parser, qsizetype index, qsizetype count) {
    Result<void> result;
    const auto valueOf = [&](const QString& option) {
        const QStringList values = parser.values(option);
        if (values.size() > 1 && values.size() != count)
            result = failure(Tr::tr("Give --%1 once, or once for each --from.").arg(option));
        return values.value(values.size() == 1 ? 0 : index);
    };
    for (const auto& [name, member] : sizeOptions) {
        const QString option = QString("trial-") + name;
        if (const QString text = valueOf(option); result && !text.isEmpty())
            result = setCount(run.size.*member, option, text);
    }
    if (const QString gpu = valueOf("trial-gpu"); !gpu.isEmpty()) {
        const GpuModel* card = findBy(gpuCatalogue(), &GpuModel::id, gpu, Qt::CaseInsensitive);
        if (card == nullptr)
            return failure({Tr::tr("Choose from: %1.").arg(listOf(gpuCatalogue(), &GpuModel::id).join(", ")),
                            {},
                            0,
                            "--trial-gpu"});
        run.gpu = card->id;
    }
    if (parser.isSet("fixed-storage"))
        run.storageGrows = false;
    return result;
}

} // namespace

void addPickOption(QCommandLineParser& parser) {
    parser.addOption({"job", Tr::tr("Ask Slurm what this job used."), "ID"});
    parser.addOption({"pick", Tr::tr("Use only the jobs or steps whose name has this in it."), "TEXT"});
}

void addEvidenceOptions(QCommandLineParser& parser) {
    parser.addOption({"from", Tr::tr("Take the peaks from a log or a tool's output; - is standard input."), "FILE"});
    addPickOption(parser);
    parser.addOptions({{"trial-samples", Tr::tr("The samples of the trial; once for each --from if they differ."), "N"},
                       {"trial-epochs", Tr::tr("The trial's epochs."), "N"},
                       {"trial-batch", Tr::tr("The trial's batch size."), "N"},
                       {"trial-gpu", Tr::tr("The trial's card, by its id in the catalogue."), "ID"},
                       {"full-samples", Tr::tr("The samples of the full run, unless the workload says."), "N"},
                       {"full-epochs", Tr::tr("The full run's epochs."), "N"},
                       {"full-batch", Tr::tr("The full run's batch size."), "N"},
                       {"fixed-storage", Tr::tr("The trial's storage does not grow with the samples.")}});
}

Result<QList<QList<Usage>>> readEvidenceFiles(const QStringList& paths, const QCommandLineParser& parser) {
    const QStringList picks = parser.values("pick");
    QList<QList<Usage>> files;
    QList<Usage> all;
    QSet<QString> otherNodes;
    for (const QString& path : paths) {
        if (otherNodes.contains(path))
            continue;
        if (const QStringList ofRun = filesOfSameRun(path); ofRun.size() > 1)
            otherNodes.unite({ofRun.begin(), ofRun.end()});
        Result<QList<Usage>> usages = readPath(path);
        if (!usages)
            return failure(usages.error());
        for (Usage& usage : *usages) {
            const auto matches = [&](const QString& pick) { return usage.part.contains(pick, Qt::CaseInsensitive); };
            usage.picked = picks.isEmpty() || std::ranges::any_of(picks, matches);
        }
        files << *usages;
        all << *usages;
    }
    if (!all.isEmpty() && pickedUsages(all).isEmpty())
        return failure({Tr::tr("Choose from: %1.").arg(listOf(all, &Usage::part).join("; ")), {}, 0, "--pick"});
    return requireFigures(all).transform([&] { return files; });
}

Result<void> learnFromJobs(const QCommandLineParser& parser, Planner& planner, bool takesScript) {
    for (const QString& id : parser.values("job")) {
        Result<void> learnt = slurm::pastJob(id).and_then([&](slurm::PastJob job) {
            if (!std::exchange(takesScript, false))
                job.script.clear();
            return planner.learnFrom(job);
        });
        if (!learnt)
            return learnt;
    }
    return {};
}

Result<void> applyEvidenceOptions(const QCommandLineParser& parser, Plan& plan) {
    for (const auto& [name, member] : sizeOptions) {
        const QString option = QString("full-") + name;
        if (Result<void> set =
                parser.isSet(option) ? setCount(plan.fullRun.*member, option, parser.value(option)) : Result<void>();
            !set)
            return set;
    }
    if (!parser.isSet("from") && parser.isSet("job")) {
        for (Usage& usage : plan.evidence) {
            const bool isTheJobs =
                std::ranges::any_of(parser.values("job"), [&](const QString& id) { return usage.origin.contains(id); });
            if (Result<void> described = isTheJobs ? describeTrial(usage.run, parser, 0, 1) : Result<void>();
                !described)
                return described;
        }
        return {};
    }
    if (!parser.isSet("from"))
        return describeTrial(plan.typedRun, parser, 0, 1);
    Result<QList<QList<Usage>>> files = readEvidenceFiles(parser.values("from"), parser);
    if (!files)
        return failure(files.error());
    for (qsizetype index = 0; index < files->size(); ++index) {
        for (Usage& usage : (*files)[index]) {
            if (Result<void> described = describeTrial(usage.run, parser, index, files->size()); !described)
                return described;
        }
        if (Result<void> added = addEvidence(plan.evidence, files->at(index)); !added)
            return added;
    }
    return {};
}

} // namespace jobfit::cli
