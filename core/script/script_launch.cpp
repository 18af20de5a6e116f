#include "core/script/script_parts.h"

#include "core/base/translation.h"
#include "core/measure/measurement.h"
#include "core/plan/launchers.h"
#include "core/script/quoting.h"
#include "core/sizing/job_advice.h"

#include <QRegularExpression>

namespace jobfit::script {
namespace {

/// What is recorded or contained must run inside srun, so the script takes over a plain one.
QString typedCommand(const Job& job) {
    return usersShell(job.isRecorded() || job.isContained() ? job.details.withoutPlainSrun() : job.details.command);
}

bool needsRendezvous(const Job& job) {
    const bool spreads = job.usesTorchrun() || launchesOnManyGpus(job.details.command);
    return spreads && job.request.nodeCount() > 1;
}

/// Under srun the warning goes to every process. It would kill torchrun while its ranks are saving.
QString withShieldBehindSrun(QString text) {
    static const QRegularExpression call(
        R"re(\bsrun\b(?:"[^"\n]*+"|'[^'\n]*+'|\\\n|[^\n;&|"'])*?\s\K(?=[^\s"']*\btorchrun\s))re");
    return text.replace(call, R"(bash -c 'trap "" USR1 && exec "$@"' bash )");
}

/// With the options of torchrun that the user left out. Every PyTorch takes them with underscores.
QString command(const Job& job) {
    QString text = typedCommand(job);
    if (!job.usesTorchrun())
        return text;
    if (startsPython(text))
        text = withTorchrun(text);
    const QStringView given = torchrunOptions(text);
    const int nodes = job.request.nodeCount();
    const bool isAlone = hasWord(given, {u"standalone"});
    QString options;
    if (!hasWord(given, {u"nproc_per_node", u"nproc-per-node"}))
        options += " --nproc_per_node=" + QString::number(*job.request.gpusPerNode);
    if (!isAlone && !hasWord(given, {u"nnodes"}))
        options += " --nnodes=" + QString::number(nodes);
    const bool hasEndpoint = hasWord(given, {u"rdzv_endpoint", u"rdzv-endpoint"});
    const bool isArranged = isAlone || hasWord(given, {u"node_rank", u"node-rank"}) ||
                            (nodes == 1 && (hasEndpoint || hasWord(given, {u"master_addr", u"master-addr"})));
    if (!isArranged && !hasWord(given, {u"rdzv_backend", u"rdzv-backend"}))
        options += " --rdzv_backend=c10d";
    // Port 0 is any free one, so that two jobs on a node do not meet.
    if (!isArranged && !hasEndpoint)
        options += nodes > 1 ? R"( --rdzv_endpoint="$MASTER_ADDR:$MASTER_PORT" --rdzv_id="$SLURM_JOB_ID")"
                             : " --rdzv_endpoint=localhost:0";
    static const QRegularExpression call(R"((?<![^\s/;&|(])torchrun\K(?=\s))");
    text.replace(call, options);
    return job.isSegmented() ? withShieldBehindSrun(text) : text;
}

QString container(const Job& job) {
    QStringList words{"apptainer exec"};
    if (job.request.totalGpus() > 0)
        words << (job.hasAmdGpus() ? "--rocm" : "--nv");
    // Apptainer binds the current folder only where the path exists in the image.
    QStringList bound{"$PWD"};
    if (job.request.localDisk)
        bound << "$TMPDIR";
    if (!job.request.localDisk && job.hasInputs())
        bound << "$JOB_INPUT";
    if (!job.request.localDisk && job.hasOutputs())
        bound << "$JOB_OUTPUT";
    if (!job.cacheFolder().isEmpty())
        bound << "$XDG_CACHE_HOME";
    words << "--bind \"" + bound.join(',') + '"' << image(job.details);
    return words.join(' ');
}

QString srun(const Job& job) {
    // Slurm 22.05 and 23.02 do not pass --cpus-per-task on to srun.
    QString words = "srun --cpus-per-task=" + job.coresPerTask();
    if (job.target.partition.omitCores)
        words += " --ntasks=" + QString::number(*job.request.tasks);
    // The other nodes would wait for a dead one until the time is up.
    if (job.usesTorchrun())
        words += " --kill-on-bad-exit=1";
    return job.isRecorded() ? words + R"( "${measure[@]}")" : words;
}

/// The user's lines are never indented: a here-document would change.
QStringList function(const Job& job, const QString& name, const QStringList& lines) {
    QStringList all{"# shellcheck disable=SC2317 " + comment(Tr::tr("another shell calls it")), name + "() {"};
    if (job.isSegmented())
        all << "trap exit USR1";
    return all << lines << "}";
}

/// The command behind srun and the container, where it has them. Anything but plain words needs a shell there.
QStringList started(const Job& job) {
    QStringList before;
    if (job.startsTasks())
        before << srun(job);
    if (job.isContained())
        before << container(job);
    const QString whole = command(job);
    if (before.isEmpty())
        return {whole};
    const QString text = whole.left(job.startsTasks() ? sharedEndingAt(whole) : whole.size());
    const QString ending = whole.mid(text.size());
    static const QRegularExpression shellSyntax(R"([\n;&|<>()`$#]|^\S*=)");
    // The same shield as behind the user's own srun.
    const bool shieldsTorchrun = job.isSegmented() && job.usesTorchrun() && job.startsTasks();
    if (!text.contains(shellSyntax) && !shieldsTorchrun)
        return {before.join(' ') + ' ' + whole};
    const QString shell = before.join(' ') + " bash -eo pipefail -c ";
    const QStringList shield{R"(torchrun() (trap '' USR1 && exec torchrun "$@"))"};
    const QStringList task = function(job, "task", (shieldsTorchrun ? shield : QStringList()) + QStringList{text});
    // A container does not inherit functions.
    return task + (job.isContained() ? QStringList{shell + R"("$(declare -f task); task")" + ending}
                                     : QStringList{"export -f task", shell + "task" + ending});
}

/// Open MPI speaks PMIx, and the other libraries PMI-2, which every Slurm has.
QStringList mpiInterface() {
    return {comment(Tr::tr("Where Slurm has no default way to start MPI, each rank would run alone.")),
            R"(if [[ -z ${SLURM_MPI_TYPE:-} && $(scontrol show config) =~ MpiDefault\ +=\ (none|.null.) ]]; then)",
            "    export SLURM_MPI_TYPE=pmi2",
            "    if [[ $(command -v ompi_info) && $(srun --mpi=list 2>&1) == *pmix* ]]; then SLURM_MPI_TYPE=pmix; fi",
            "fi"};
}

QStringList measured(const Job& job, const QStringList& lines) {
    QString call = R"("${measure[@]}" bash -eo pipefail -c measured_task)";
    // For a trial, to reach its limit is no failure.
    if (job.plan.shape.trial)
        call += QString(" || exit $(($? == %1 ? 0 : $?))").arg(measure::limitStatus);
    return function(job, "measured_task", setupLines(job) + lines) << "export -f measured_task" << call;
}

} // namespace

bool Job::startsTasks() const {
    return *request.tasks > 1 && !launchesTasks(typedCommand(*this));
}

bool Job::usesTorchrun() const {
    return jobfit::usesTorchrun(details, sizing);
}

QStringList launch(const Job& job) {
    if (typedCommand(job).isEmpty()) {
        return {comment(Tr::tr("Put your command here, in place of the next line.")),
                complaint(Tr::tr("This script has no command yet.")) +
                    (job.startsTasks() ? " && " + srun(job) + " false" : " && false")};
    }
    QStringList lines;
    if (needsRendezvous(job)) {
        // Inherited ones would be those of the job that submitted this one.
        const auto unlessSetUp = [&](const QString& name, const QString& value) {
            return name + '=' +
                   (job.details.setup.contains(name) ? "\"${" + name + ":-" + value + "}\"" : '"' + value + '"');
        };
        lines << comment(Tr::tr("The nodes meet at this one, on a port that follows the job's number."))
              << "export " + unlessSetUp("MASTER_ADDR", "$HOSTNAME") + ' ' +
                     unlessSetUp("MASTER_PORT", "$((20000 + SLURM_JOB_ID % 10000))");
    }
    if (*job.request.tasks > 1 && job.usesSrun() && !job.usesTorchrun())
        lines << mpiInterface();
    if (!job.startsTasks() && (*job.request.tasks > 1 || job.usesSrun()))
        lines << "export SRUN_CPUS_PER_TASK=" + job.coresPerTask();
    return lines + (job.isWrapped() ? measured(job, started(job)) : started(job));
}

} // namespace jobfit::script
