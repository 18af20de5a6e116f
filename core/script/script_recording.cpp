#include "core/script/script_recording.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/script/quoting.h"

namespace jobfit {
namespace {

/// A trial ends by itself, before Slurm's warning or its limit.
Duration trialLength(const Request& request) {
    return std::max(minute, *request.time - request.warningLead.value_or(Duration()) - minute);
}

} // namespace

QString recordName(const Plan& plan, const QString& jobId) {
    return fileStem(plan.job.name) + '-' + jobId + ".jobfit";
}

QStringList recordingLines(const Plan& plan, const Request& request, const QStringList& folders, bool isPerNode) {
    const QString program = plan.job.recorder.trimmed().isEmpty() ? "jobfit-cli" : shellPath(plan.job.recorder);
    const bool isSegmented = request.segments > 1;
    const QString id = isSegmented ? "$SLURM_JOB_ID-${SLURM_RESTART_COUNT:-0}" : "$SLURM_JOB_ID";
    QStringList words{program, "measure", "-o", "\"$SLURM_SUBMIT_DIR/" + recordName(plan, id) + '"'};
    for (const QString& folder : folders)
        words << "--dir" << folder;
    if (isPerNode)
        words << "--per-node";
    else if (plan.shape.trial)
        words << "--for" << shellWord(exactText(trialLength(request)).remove(' '));

    QStringList without;
    // Slurm's warning to the tasks would kill time.
    if (!isPerNode || !isSegmented)
        without << "    [[ ! -x /usr/bin/time ]] || measure=(/usr/bin/time -v)";
    if (request.totalGpus() > 0)
        without << "    nvidia-smi --query-gpu=index,memory.used,memory.total --format=csv -l 30 &";
    QStringList lines{comment(Tr::tr("Record the peaks. Without jobfit, log what other tools see, to paste back.")),
                      "measure=()", "if " + program + " --version >/dev/null 2>&1; then",
                      "    measure=(" + words.join(' ') + " --)"};
    if (!without.isEmpty())
        lines << "else" << without;
    return lines << "fi";
}

} // namespace jobfit
