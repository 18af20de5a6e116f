#include "core/script/script_body.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/measure/measurement.h"
#include "core/script/quoting.h"
#include "core/script/script_recording.h"

#include <QRegularExpression>

namespace jobfit {
namespace {

/// The user's own shell, as typed, with the line ends that sbatch takes. It is never indented: a here-document
/// would change.
QString usersShell(QString text) {
    return text.replace("\r\n", "\n").replace('\r', '\n').remove(QChar::Null).trimmed();
}

QString complaint(const QString& message) {
    return "echo " + shellWord(message) + " >&2";
}

class BodyWriter {
public:
    BodyWriter(const Plan& plan, const Sizing& sizing)
        : m_plan(plan), m_job(plan.job), m_sizing(sizing), m_request(sizing.request),
          m_target(sizing.chosenFit()->target) {}

    [[nodiscard]] QList<QStringList> sections() const {
        const QStringList setup = isWrapped() ? QStringList() : setupLines();
        if (!m_request.localDisk && !isSegmented())
            return {environment(), sharedFolders(), setup, recording(), launch()};
        if (!m_request.localDisk)
            return {environment(), sharedFolders(), traps(), setup, recording(), supervisedLaunch()};
        return {environment(), localFolders(), traps(), staging(), setup, recording(), supervisedLaunch()};
    }

private:
    [[nodiscard]] bool isSegmented() const { return m_request.segments > 1; }
    [[nodiscard]] bool hasInputs() const { return !m_job.inputFolder.trimmed().isEmpty(); }

    [[nodiscard]] bool hasOutputs() const {
        return m_job.mentions(outputVariable) || !m_job.resultFolder.trimmed().isEmpty();
    }
    [[nodiscard]] bool isRecorded() const { return m_plan.recordsPeaks() && !usersShell(m_job.command).isEmpty(); }
    /// The set-up lines and the command run as one, in a shell that is measured.
    [[nodiscard]] bool isWrapped() const { return isRecorded() && !startsTasks(); }

    /// What is recorded must run inside srun, so the script takes over a plain one.
    [[nodiscard]] QString command() const {
        return usersShell(isRecorded() ? m_job.withoutPlainSrun() : m_job.command);
    }

    /// Whether it falls to the script to start the command once for each task.
    [[nodiscard]] bool startsTasks() const {
        static const QRegularExpression ownLauncher(R"(\b(srun|mpirun|mpiexec)\b)");
        return *m_request.tasks > 1 && !command().contains(ownLauncher);
    }

    [[nodiscard]] QStringList setupLines() const {
        const QString setup = usersShell(m_job.setup);
        return setup.isEmpty() ? QStringList() : QStringList{setup};
    }

    [[nodiscard]] QStringList recording() const {
        if (!isRecorded())
            return {};
        QStringList folders;
        // An array's tasks would each count what all of them write to a shared folder.
        if (m_request.localDisk || m_request.arraySize == 1)
            folders << (m_request.localDisk ? R"("$work")" : ".");
        if (!m_request.localDisk && hasOutputs())
            folders << R"("$JOB_OUTPUT")";
        return recordingLines(m_plan, m_request, folders, startsTasks());
    }

    [[nodiscard]] QString threadCount() const {
        return m_target.partition.omitCores ? QString::number(*m_request.cpusPerTask) : "\"$SLURM_CPUS_PER_TASK\"";
    }

    [[nodiscard]] QString resultFolder() const {
        if (m_job.resultFolder.trimmed().isEmpty()) {
            const QString& root = m_sizing.demand.placement.resultRoot;
            const bool isNeeded = !root.isEmpty() && m_job.workFolder.trimmed().isEmpty();
            return shellPath((isNeeded ? root + '/' : QString()) + "results-", "$SLURM_JOB_ID");
        }
        return shellPath(m_job.resultFolder, m_request.arraySize > 1 ? "/$SLURM_ARRAY_TASK_ID" : "");
    }

    [[nodiscard]] QStringList environment() const {
        QStringList lines{comment(Tr::tr("Stop at the first failure, so that the job's state tells the truth.")),
                          "set -eo pipefail"};
        if (!m_job.workFolder.trimmed().isEmpty())
            lines << "cd " + shellPath(m_job.workFolder);
        QStringList loads;
        for (const QString& module : m_job.modules)
            loads << "module load " + shellWord(module);
        if (isRecorded() && !loads.isEmpty())
            loads = QStringList{"set -a " + comment(Tr::tr("so that the measured shell has what the modules define"))} +
                    loads + QStringList{"set +a"};
        lines << loads;
        return lines << "export OMP_NUM_THREADS=" + threadCount();
    }

    [[nodiscard]] QStringList sharedFolders() const {
        QStringList lines;
        if (hasInputs())
            lines << "export JOB_INPUT=" + shellPath(m_job.inputFolder);
        if (hasOutputs())
            lines << "export JOB_OUTPUT=" + resultFolder() << R"(mkdir -p "$JOB_OUTPUT")";
        return lines;
    }

    [[nodiscard]] QStringList localFolders() const {
        const LocalDisk& disk = *m_target.tier.localDisk;
        const QString base = disk.path.isEmpty() ? "\"$" + disk.variable + '"' : shellPath(disk.path);
        return {comment(Tr::tr("Work on the node's local disk. Only $JOB_OUTPUT is copied back.")),
                "results=" + resultFolder(),
                R"(mkdir -p "$results")",
                "work=$(mktemp -d -p " + base + ')',
                R"(export TMPDIR="$work" JOB_INPUT="$work/input" JOB_OUTPUT="$work/output")",
                R"(mkdir "$JOB_OUTPUT")"};
    }

    [[nodiscard]] QStringList staging() const {
        QStringList lines;
        // A recommendation that has been cut to the tier's disk leaves only the minimum to insist on.
        const std::optional<Bytes> minimum = m_sizing.demand.minimum.storage;
        if (const std::optional<Bytes> peak = minimum ? minimum : m_sizing.needs.storage.peak.value; peak > Bytes()) {
            lines << comment(Tr::tr("Other jobs share this disk, so check that there is room."))
                  << QString(R"(if (($(df -m --output=avail "$work" | tail -n 1) < %1)); then)")
                         .arg(peak->covering(mebibyte))
                  << "    " + complaint(Tr::tr("The local disk has less than %1 free.").arg(displayText(*peak)))
                  << "    exit 1"
                  << "fi";
        }
        if (hasInputs())
            lines << "cp -RH " + shellPath(m_job.inputFolder) + R"( "$JOB_INPUT")";
        if (isSegmented())
            lines << R"(cp -Rp "$results/." "$JOB_OUTPUT" )" + comment(Tr::tr("the last segment's checkpoints"));
        return lines;
    }

    [[nodiscard]] QStringList finishFunction() const {
        QStringList lines{comment(m_request.localDisk
                                      ? Tr::tr("However the job ends, stop the program and copy its results back.")
                                      : Tr::tr("Stop the program, and queue the next segment if there is one.")),
                          "finish() {", "    status=$?", "    trap '' TERM USR1", "    signal_program TERM || :"};
        if (m_request.localDisk) {
            lines << "    SECONDS=0"
                  << "    while ((SECONDS < patience)) && signal_program 0; do sleep 0.2; done"
                  << R"(    cp -R --preserve=timestamps "$JOB_OUTPUT/." "$results")"
                  << R"(    rm -rf "$work" )" + comment(Tr::tr("not reached if the copy failed"));
        }
        if (isSegmented()) {
            // The last task of an array has the whole array's job id.
            const QString id = m_request.arraySize > 1 ? "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID" : "$SLURM_JOB_ID";
            lines << "    [[ -z $resume ]] || scontrol requeue \"" + id + '"';
        }
        return lines << R"(    exit "$status")"
                     << "}";
    }

    [[nodiscard]] QStringList warnFunction() const {
        // What wraps a measured command handles the signal too, but does not pass it to the program.
        const QString passing =
            isWrapped() ? R"(if grep -qsxz measured_task "/proc/$pid/cmdline"; then warn "$pid"; else handled=yes; fi)"
                        : "handled=yes";
        // USR1 is signal 10, so bit 0x200 of the masks. srun blocks it and waits for it.
        return {comment(Tr::tr("Pass USR1 to the processes that handle it. It would kill a wrapper or a pipe.")),
                "warn() {",
                R"(    for pid in $(pgrep -P "$1"); do)",
                R"(        if grep -qsE '^Sig(Cgt|Blk):.*[2367abef]..$' "/proc/$pid/status"; then)",
                R"(            kill -USR1 "$pid" && )" + passing,
                "        else",
                R"(            warn "$pid")",
                "        fi",
                "    done",
                "}"};
    }

    [[nodiscard]] QStringList traps() const {
        // Slurm kills a cancelled job after 30 s, so the program gets only part of that. After a warning it gets more.
        constexpr int secondsAfterCancel = 10;
        QString variables = "program=''";
        if (m_request.localDisk)
            variables += " patience=" + QString::number(secondsAfterCancel);
        if (isSegmented())
            variables += " warned='' handled='' resume=''";
        QStringList lines{variables,
                          R"(signal_program() { [[ -n $program ]] && kill -"$1" -- "-$program" 2>/dev/null; })"};
        lines << finishFunction() << "trap finish EXIT"
              << R"(trap 'trap "" TERM USR1; exit 143' TERM)";
        if (isSegmented())
            lines << "trap 'warned=yes' USR1" << warnFunction();
        else if (m_request.warningLead)
            lines << QString(R"(trap 'trap "" TERM USR1; patience=%1; exit 138' USR1)")
                         .arg(m_request.warningLead->covering(second) / 2);
        return lines;
    }

    [[nodiscard]] QStringList wrapped(const QString& command) const {
        QStringList lines{"# shellcheck disable=SC2317 " + comment(Tr::tr("the next shell calls it")),
                          "measured_task() {"};
        if (isSegmented())
            lines << "trap exit USR1";
        QString call = R"("${measure[@]}" bash -eo pipefail -c measured_task)";
        // For a trial, to reach its limit is no failure.
        if (m_plan.shape.trial)
            call += QString(" || exit $(($? == %1 ? 0 : $?))").arg(measure::limitStatus);
        return lines << setupLines() << command << "}"
                     << "export -f measured_task" << call;
    }

    [[nodiscard]] QStringList launch() const {
        const QString command = this->command();
        if (command.isEmpty()) {
            return {comment(Tr::tr("Put your command here, in place of the next line.")),
                    complaint(Tr::tr("This script has no command yet.")) + " && false"};
        }
        if (!startsTasks()) {
            const QStringList lines = isWrapped() ? wrapped(command) : QStringList{command};
            return *m_request.tasks == 1 ? lines : QStringList{"export SRUN_CPUS_PER_TASK=" + threadCount()} + lines;
        }

        // Slurm 22.05 and 23.02 do not pass --cpus-per-task on to srun.
        QString srun = "srun --cpus-per-task=" + threadCount();
        if (m_target.partition.omitCores)
            srun += " --ntasks=" + QString::number(*m_request.tasks);
        if (isRecorded())
            srun += R"( "${measure[@]}")";
        static const QRegularExpression shellSyntax(R"([\n;&|<>()`$#]|^\S*=)");
        if (!command.contains(shellSyntax))
            return {srun + ' ' + command};
        QStringList lines{"# shellcheck disable=SC2317 " + comment(Tr::tr("srun calls it")), "task() {"};
        if (isSegmented())
            lines << "trap exit USR1";
        return lines << command << "}"
                     << "export -f task" << srun + " bash -eo pipefail -c task";
    }

    [[nodiscard]] QStringList supervisedLaunch() const {
        QStringList lines{comment(Tr::tr("In the background and in its own group, so that the traps can act on it.")),
                          "set -m", "("};
        // Once the program has saved and gone, the lines after it must not run.
        if (isSegmented())
            lines << "trap exit USR1";
        lines << launch() << ") &"
              << "program=$!"
              << "set +m";
        if (!isSegmented())
            return lines << R"(wait "$program")";
        return lines << "status=0"
                     << R"([[ -n $warned ]] || wait "$program" || status=$?)"
                     << R"([[ -n $warned ]] || exit "$status")" << QString()
                     << comment(Tr::tr("The segment's time is up. Unless the program fails as it saves, queue again."))
                     << R"(kill -USR1 "$program" || :)"
                     << R"(warn "$program" || :)"
                     << "[[ -n $handled ]] || signal_program TERM || :"
                     << R"(wait "$program" || (($? == 138 || $? == 143)))"
                     << QString("if ((${SLURM_RESTART_COUNT:-0} + 1 >= %1)); then").arg(m_request.segments)
                     << "    " + complaint(Tr::tr("Not finished after %1 segments.").arg(m_request.segments))
                     << "    exit 1"
                     << "fi"
                     << "resume=yes";
    }

    const Plan& m_plan;
    const JobDetails& m_job;
    const Sizing& m_sizing;
    const Request& m_request;
    const Target& m_target;
};

} // namespace

QList<QStringList> scriptBody(const Plan& plan, const Sizing& sizing) {
    QList<QStringList> sections = BodyWriter(plan, sizing).sections();
    sections.removeAll(QStringList());
    return sections;
}

} // namespace jobfit
