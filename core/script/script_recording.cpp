#include "core/script/script_recording.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/evidence/findings.h"
#include "core/script/quoting.h"

namespace jobfit {
namespace {

/// A trial ends by itself, before Slurm's warning or its limit.
Duration trialLength(const Request& request) {
    return std::max(minute, *request.time - request.warningLead.value_or(Duration()) - minute);
}

QStringList watchedFolders(const script::Job& job) {
    if (job.request.localDisk)
        return {R"("$JOB_DISK")"};
    QStringList folders;
    // An array's tasks would each count what all of them write to a shared folder.
    if (job.request.arraySize == 1)
        folders << ".";
    if (job.hasOutputs())
        folders << R"("$JOB_OUTPUT")";
    return folders;
}

QString recordName(const Plan& plan, const QString& jobId) {
    return fileStem(plan.job.name) + '-' + jobId + ".jobfit";
}

} // namespace

QString firstRecordName(const script::Job& job) {
    return recordName(job.plan, job.isSegmented() ? "JOBID-0" : "JOBID") + (job.startsTasks() ? ".0" : "");
}

QStringList script::recording(const Job& job) {
    if (!job.isRecorded())
        return {};
    const Plan& plan = job.plan;
    const Request& request = job.request;
    const bool isPerNode = job.startsTasks();
    const QString program = plan.job.recorder.trimmed().isEmpty() ? "jobfit-cli" : shellPath(plan.job.recorder);

    const QString id = job.isSegmented() ? "$SLURM_JOB_ID-${SLURM_RESTART_COUNT:-0}" : "$SLURM_JOB_ID";
    QStringList words{program, "measure", "-o", "\"$SLURM_SUBMIT_DIR/" + recordName(plan, id) + '"'};
    for (const QString& folder : watchedFolders(job))
        words << "--dir" << folder;
    if (isPerNode)
        words << "--per-node";
    else if (plan.shape.trial)
        words << "--for" << shellWord(exactText(trialLength(request)).remove(' '));

    QStringList without;
    // Slurm's warning to the tasks would kill time.
    if (!isPerNode || !job.isSegmented())
        without << "    [[ ! -x /usr/bin/time ]] || measure=(/usr/bin/time -v)";
    if (request.totalGpus() > 0)
        without << "    " + QString(evidence::nvidiaSmiQuery) + " -l 30 &";
    QStringList lines{comment(Tr::tr("Record the peaks. Without jobfit, log what other tools see, to paste back.")),
                      "measure=()", "if " + program + " --version >/dev/null 2>&1; then",
                      "    measure=(" + words.join(' ') + " --)"};
    if (!without.isEmpty())
        lines << "else" << without;
    return lines << "fi";
}

} // namespace jobfit
