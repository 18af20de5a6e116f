#include "core/planner/trial.h"

#include "core/base/quantity_text.h"
#include "core/base/text_file.h"
#include "core/base/translation.h"
#include "core/evidence/combining.h"
#include "core/evidence/reading.h"
#include "core/script/script.h"
#include "core/script/script_header.h"

#include <QDir>
#include <QThread>
#include <QTime>

namespace jobfit {

ClusterTrial clusterTrial(const Planner& planner, Duration length) {
    Plan plan = planner.plan();
    plan.shape.trial = true;
    plan.shape.segments = false;
    plan.tier.clear();
    plan.script = {};
    plan.typed.time = length;
    plan.typedRun = {};
    plan.headroom.own[Resource::Time] = Percent();
    plan.job.name = plan.job.name.trimmed().isEmpty() ? "trial" : plan.job.name.trimmed() + "-trial";
    ClusterTrial trial{size(plan, planner.recipe(), planner.cluster()), {}, {}, {}, {}};
    std::ranges::copy_if(trial.sizing.diagnostics, std::back_inserter(trial.obstacles), [](const Diagnostic& found) {
        return found.severity == Severity::Error || found.code == u"unrecorded-srun";
    });
    if (trial.sizing.isReady()) {
        trial.script = writeScript(plan, trial.sizing, *planner.cluster());
        trial.fileName = scriptFileName(plan);
        trial.interactive = sallocLine(plan, trial.sizing, *planner.cluster());
    }
    return trial;
}

Result<QList<Usage>> clusterTrialEvidence(const QString& jobId, const QString& folder) {
    // A shared file system can take some seconds to show what another node wrote.
    constexpr int mostLooks = 5;
    const auto filesNamed = [&](const QString& suffix) {
        return QDir(folder).entryInfoList({"*-" + jobId + suffix}, QDir::Files);
    };
    for (int look = 1; look < mostLooks && filesNamed(".out").isEmpty(); ++look)
        QThread::sleep(2);
    const QString log = filesNamed(".out").value(0).filePath();
    if (const QFileInfoList records = filesNamed(".jobfit") + filesNamed(".jobfit.*"); !records.isEmpty())
        return localTrialEvidence(records.first().filePath(), readTextFile(log, mebibyte * 16).value_or(QString()));
    QList<Usage> usages =
        readEvidenceFile(log).value_or(QList<Usage>()) + slurm::pastJob(jobId).value_or(slurm::PastJob()).usages;
    if (usages.isEmpty())
        return failure(Tr::tr("The job left no measurements. Its log says why."));
    return usages;
}

QStringList localTrialArguments(const JobDetails& job, const QString& recordPath, const QString& folder,
                                std::optional<Duration> length) {
    QStringList arguments{"measure", "--stop-all", "-o", recordPath, "--dir", folder};
    if (length)
        arguments << "--for" << exactText(*length);
    return arguments + QStringList{"--", "bash", "-eo", "pipefail", "-c", localCommand(job)};
}

Result<QList<Usage>> localTrialEvidence(const QString& recordPath, const QString& output) {
    return readEvidenceFile(recordPath).transform([&](QList<Usage> usages) {
        Usage& run = usages.first();
        run.origin = Tr::tr("the trial at %1").arg(QTime::currentTime().toString("HH:mm:ss"));
        run.part.clear();
        if (run.run.outcome != Outcome::Stopped || run.doubts.testFlag(Doubt::CutShort))
            return usages;
        QList<Usage> told = readEvidenceText(output, Tr::tr("the trial's output")).value_or(QList<Usage>());
        told.removeIf([](const Usage& usage) { return !resourceAtFault(usage.run.outcome); });
        run.picked = !told.isEmpty();
        if (run.picked)
            blame(run, told.first().run.outcome);
        return usages + told;
    });
}

} // namespace jobfit
