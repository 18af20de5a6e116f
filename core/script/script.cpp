#include "core/script/script.h"

#include "core/base/translation.h"
#include "core/script/quoting.h"
#include "core/script/script_body.h"
#include "core/script/script_header.h"
#include "core/script/script_parts.h"
#include "core/script/script_recording.h"
#include "core/script/script_request.h"

#include <QFileInfo>

namespace jobfit {
namespace {

/// The log of the job, or of an array's first task.
QString firstLog(const Directives& header, const QString& path) {
    const bool isArray = header.find(SbatchOption::Array) != nullptr;
    const QString name = header.value(SbatchOption::JobName);
    QString log = header.value(SbatchOption::Output);
    if (log.isEmpty())
        log = isArray ? "slurm-%A_%a.out" : "slurm-%j.out";
    return log.replace("%j", "JOBID")
        .replace("%A", "JOBID")
        .replace("%a", QString::number(requestOf(header).arrayStart))
        .replace("%x", name.isEmpty() ? QFileInfo(path).fileName() : name);
}

} // namespace

QString writeScript(const Plan& plan, const Sizing& sizing, const Cluster& cluster) {
    QString script = scriptHeader(plan, sizing, cluster).join('\n') + '\n';
    for (const QStringList& section : scriptBody(plan, sizing))
        script += '\n' + section.join('\n') + '\n';
    return script;
}

QString scriptFileName(const Plan& plan) {
    return fileStem(plan.job.name) + ".sbatch";
}

QList<NextStep> nextSteps(const Plan& plan, const Sizing& sizing, const QString& script, const QString& path,
                          const Cluster* elsewhere) {
    // Neither an option to sbatch, nor a host to scp.
    const auto word = [](const QString& file) {
        return shellWord(!file.startsWith('/') && (file.startsWith('-') || file.contains(':')) ? "./" + file : file);
    };
    QList<NextStep> steps;
    if (elsewhere != nullptr) {
        // Where the job's files go, if that is not the home.
        const Placement& placement = sizing.demand.placement;
        const QString folder = placement.place && plan.job.workFolder.isEmpty() && !plan.script.isOpened()
                                   ? QString(placement.resultRoot).remove("~/")
                                   : QString();
        steps.append({"scp " + word(path) + ' ' +
                          shellWord("USER@" + (elsewhere->login.isEmpty() ? "CLUSTER" : elsewhere->login) + ':' +
                                    (folder.isEmpty() ? folder : folder + '/')),
                      Tr::tr("copy it over, then log in")});
        if (!folder.isEmpty())
            steps.append({"cd " + word(folder), Tr::tr("where its files fit")});
    }
    steps << QList<NextStep>{
        {"sbatch " + word(QFileInfo(path).fileName()), Tr::tr("submit it, from your program's folder")},
        {"squeue --me", Tr::tr("see it wait and run")},
        {"tail -f " + word(firstLog(readDirectives(script), path)), Tr::tr("follow its output")},
        {"seff JOBID", Tr::tr("review it; step 3 reads what this prints")}};
    if (plan.recordsPeaks() && !plan.script.isOpened() && sizing.isReady())
        steps.last() = {"jobfit " + word(firstRecordName({plan, sizing})),
                        Tr::tr("size the next run from what it used")};
    return steps;
}

} // namespace jobfit
