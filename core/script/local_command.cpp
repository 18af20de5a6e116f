#include "core/base/translation.h"
#include "core/script/quoting.h"
#include "core/script/script.h"
#include "core/script/script_parts.h"

#include <QRegularExpression>

namespace jobfit {
namespace {

/// What the script or Slurm would have set. Were it empty, "$JOB_OUTPUT/x" would be "/x".
QStringList jobVariables(const JobDetails& job) {
    QStringList lines;
    // Never the real results, which a trial must not overwrite.
    if (job.mentions(outputVariable))
        lines << R"sh(JOB_OUTPUT=$(mktemp -d "$PWD/results-trial-XXXX"); export JOB_OUTPUT)sh";
    if (!job.inputFolder.trimmed().isEmpty())
        lines << QString("if [[ -e %1 ]]; then export JOB_INPUT=%1; fi").arg(shellPath(job.inputFolder));
    if (job.mentions(QLatin1String("SLURM_SUBMIT_DIR")))
        lines << R"(export SLURM_SUBMIT_DIR="$PWD")";
    if (job.mentions(QLatin1String("SLURM_CPUS_PER_TASK")))
        lines << R"sh(export SLURM_CPUS_PER_TASK="${SLURM_CPUS_PER_TASK:-$(nproc)}")sh";
    return lines;
}

/// Stops the trial if the command reads a variable that only the user can give a value.
QStringList variableChecks(const JobDetails& job) {
    QStringList lines;
    for (const QString name : {"JOB_INPUT", "JOB_ITEM", "SLURM_ARRAY_TASK_ID"}) {
        if (!job.command.contains(QRegularExpression(QString(R"(\$(%1\b|\{%1\}))").arg(name))))
            continue;
        // In this form, the line does no harm in the script.
        const QString line = QString("export %1=${%1:-…}").arg(name);
        const QString message = Tr::tr("%1 has no value on this computer. Give it one in the set-up lines: %2");
        lines << "[[ -n ${" + name + ":-} ]] || { " + script::complaint(message.arg('$' + name, QString())) + "; " +
                     script::complaint(line) + "; exit 1; }";
    }
    return lines;
}

} // namespace

QString localCommand(const JobDetails& job) {
    QStringList lines = script::environment(job) + jobVariables(job);
    if (job.environment != Environment::Apptainer)
        return (lines << job.setup << variableChecks(job) << job.command).join('\n');
    // As in the script, the container gets what the set-up lines define, and the job's folders.
    lines << "set -a" << job.setup << "set +a" << variableChecks(job) << "task() {" << job.command << "}";
    lines << R"(apptainer exec --nv --bind "$PWD${JOB_INPUT:+,$JOB_INPUT}" )" + script::image(job) +
                 R"sh( bash -eo pipefail -c "$(declare -f task); task")sh";
    return lines.join('\n');
}

} // namespace jobfit
