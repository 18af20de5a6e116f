#include "core/script/script.h"

#include "core/base/translation.h"
#include "core/script/quoting.h"
#include "core/script/script_body.h"
#include "core/script/script_header.h"
#include "core/script/script_recording.h"

namespace jobfit {

QString writeScript(const Plan& plan, const Sizing& sizing, const Cluster& cluster) {
    QString script = scriptHeader(plan, sizing, cluster).join('\n') + '\n';
    for (const QStringList& section : scriptBody(plan, sizing))
        script += '\n' + section.join('\n') + '\n';
    return script;
}

QString scriptFileName(const Plan& plan) {
    return fileStem(plan.job.name) + ".sbatch";
}

QList<NextStep> nextSteps(const Plan& plan, const QString& fileName) {
    const QString log = logName(plan, plan.shape.arraySize > 1 && !plan.shape.trial ? "JOBID_0" : "JOBID");
    QList<NextStep> steps{{"sbatch " + shellWord(fileName.startsWith('-') ? "./" + fileName : fileName),
                           Tr::tr("submit it, from your program's folder")},
                          {"squeue --me", Tr::tr("see it wait and run")},
                          {"tail -f " + shellWord(log), Tr::tr("follow its output")}};
    if (plan.recordsPeaks())
        steps.append({"jobfit " + shellWord(recordName(plan, "JOBID")), Tr::tr("size the next run from what it used")});
    return steps;
}

} // namespace jobfit
