#include "core/script/script_parts.h"

#include "core/base/translation.h"
#include "core/plan/launchers.h"
#include "core/script/quoting.h"

namespace jobfit::script {
namespace {

QStringList activation(const QString& venv) {
    return {"# shellcheck source=/dev/null", "source " + venv};
}

QStringList ownEnvironment(const JobDetails& details) {
    const QString name = details.environmentName.trimmed();
    const QString folder = name.isEmpty() ? "." : name;
    switch (details.environment) {
    case Environment::Conda:
        return {shellHookOf("conda"),
                "conda activate " + (name.contains('/') ? shellPath(name) : shellWord(name.isEmpty() ? "base" : name))};
    case Environment::Venv: return activation(shellPath(name.isEmpty() ? ".venv" : name, "/bin/activate"));
    case Environment::Uv:
        // Without --inexact, uv removes what the user installed by hand.
        return QStringList{"uv sync --inexact --project " + shellPath(folder)} +
               activation(shellPath(folder, "/.venv/bin/activate"));
    default: return {};
    }
}

QStringList exported(const QStringList& lines) {
    const QString start = "set -a " + comment(Tr::tr("so that the command's own shell has what these lines define"));
    return lines.isEmpty() ? lines : QStringList{start} + lines + QStringList{"set +a"};
}

QString threadCounts(const Job& job) {
    QString count = job.coresPerTask();
    if (job.usesTorchrun() && job.request.gpusPerNode > 1) {
        count = QString::number(std::max(1, *job.request.cpusPerTask / *job.request.gpusPerNode)) + ' ' +
                comment(Tr::tr("for each GPU's process"));
    }
    // MKL, OpenBLAS, NumPy and PyTorch follow OpenMP's variable. R and Julia have their own.
    QString line = "export ";
    if (startsR(job.details.command))
        line += "MC_CORES=" + job.coresPerTask() + ' ';
    if (hasWord(job.details.command, {u"julia"}))
        line += "JULIA_NUM_THREADS=" + job.coresPerTask() + ' ';
    return line + "OMP_NUM_THREADS=" + count;
}

} // namespace

QString Job::coresPerTask() const {
    return target.partition.omitCores ? QString::number(*request.cpusPerTask) : "\"$SLURM_CPUS_PER_TASK\"";
}

QString Job::cacheFolder() const {
    if (!details.cacheFolder.trimmed().isEmpty())
        return shellPath(details.cacheFolder);
    const QString& root = sizing.demand.placement.cacheRoot;
    const bool downloads = request.totalGpus() > 0 || details.environment == Environment::Uv || isContained() ||
                           plan.storageItems.caches > Bytes();
    return root.isEmpty() || !downloads ? QString() : shellPath(root == "." ? "cache" : root + "/cache");
}

QStringList environment(const JobDetails& details) {
    QStringList lines = ownEnvironment(details);
    const QString activator = activatorWithoutHook(lines.join('\n') + '\n' + details.setup + '\n' + details.command);
    // The set-up lines may be what puts it on the path, and loads its hook too.
    if (!activator.isEmpty())
        lines << QString(R"(if command -v "${%1_EXE:-%2}" >/dev/null; then %3; fi)")
                     .arg(activator == u"conda" ? "CONDA" : "MAMBA", activator, shellHookOf(activator));
    return lines;
}

QString image(const JobDetails& details) {
    const QString name = details.environmentName.trimmed();
    return name.contains("://") && name[0].isLetter() ? shellWord(name) : shellPath(name);
}

QStringList software(const Job& job) {
    QStringList lines;
    for (const QString& module : job.details.modules)
        lines << "module load " + shellWord(module);
    lines << environment(job.details);
    return (job.isRecorded() || job.startsTasks() ? exported(lines) : lines) << threadCounts(job);
}

QStringList caches(const Job& job) {
    const QString folder = job.cacheFolder();
    if (folder.isEmpty())
        return {};
    QStringList lines{
        comment(Tr::tr("Keep downloaded models and packages out of the small home.")),
        // The login token would move with the caches, and gated models would refuse to load.
        R"([[ -n $HF_TOKEN_PATH$HF_HOME$XDG_CACHE_HOME ]] || export HF_TOKEN_PATH=~/.cache/huggingface/token)"};
    const bool isNamed = !job.details.cacheFolder.trimmed().isEmpty();
    lines << "export XDG_CACHE_HOME=" + (isNamed ? folder : "${XDG_CACHE_HOME:-" + folder + '}');
    if (job.isContained())
        lines << R"(export APPTAINER_CACHEDIR="${APPTAINER_CACHEDIR:-$XDG_CACHE_HOME/apptainer}")"
              << R"(mkdir -p "$XDG_CACHE_HOME")";
    return lines;
}

QStringList gpuCheck(const Job& job) {
    if (job.request.totalGpus() == 0)
        return {};
    // /dev/kfd is how ROCm reaches its cards. Its own tools are seldom on the path.
    const QString check = job.hasAmdGpus() ? "[[ -r /dev/kfd && -w /dev/kfd ]]" : "nvidia-smi -L | grep '^GPU'";
    return {comment(Tr::tr("Without its GPU, a program may crawl along on the CPU for hours.")),
            check + " || { " + complaint(Tr::tr("This job cannot see its GPU.")) + "; exit 1; }"};
}

QStringList setupLines(const Job& job) {
    const QString setup = usersShell(job.details.setup);
    const QStringList lines = setup.isEmpty() ? QStringList() : QStringList{setup};
    return job.startsTasks() || job.isContained() ? exported(lines) : lines;
}

} // namespace jobfit::script
