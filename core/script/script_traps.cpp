#include "core/script/script_parts.h"

#include "core/base/translation.h"
#include "core/script/quoting.h"

namespace jobfit::script {
namespace {

// Slurm kills a cancelled job after 30 s, so the program gets only part of that. After a warning it gets more.
constexpr Duration patienceAfterCancel = second * 10;
constexpr Duration patienceAfterWarning = second * 150;

QString seconds(Duration time) {
    return QString::number(time.covering(second));
}

QString waitingUpTo(const QString& patience) {
    return "SECONDS=0; while ((SECONDS < " + patience + ")) && signal_program 0; do sleep 0.2; done";
}

/// The last task of an array has the whole array's job id.
QString jobId(const Job& job) {
    return job.request.arraySize > 1 ? R"("${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID")" : R"("$SLURM_JOB_ID")";
}

QString stopping(const Job& job) {
    return job.usesSrun() ? "stop_program" : "signal_program TERM";
}

QStringList stopFunction(const Job& job) {
    return {comment(Tr::tr("srun answers TERM by killing its tasks, so Slurm passes it to them instead.")),
            "stop_program() {",
            R"(    if signal_program 0 && pgrep -g "$program" -x srun >/dev/null; then)",
            R"(        kill "$program" && scancel --signal=TERM )" + jobId(job),
            "    else",
            "        signal_program TERM",
            "    fi",
            "}"};
}

/// Links to the inputs are left, as their copy could fill the quota.
QStringList linkFunction() {
    return {comment(Tr::tr("A link into the local disk would lead nowhere, so its file takes its place.")),
            "keep_links() {",
            R"(    find "$JOB_OUTPUT" -type l -print0 | while IFS='' read -rd '' link; do)",
            R"(        target=$(readlink -e "$link") && case $target/ in)",
            R"(        "$JOB_OUTPUT"/*) ln -sfnr "$target" "$link" ;;)",
            R"(        "$JOB_INPUT"/*) ;;)",
            R"(        "$JOB_DISK"/?*) rm "$link" && { cp -RlT "$target" "$link" || cp -RT "$target" "$link"; } ;;)",
            "        esac",
            "    done",
            "}"};
}

QStringList copyingBack(const Job& job) {
    // Earlier segments' checkpoints are not written again, as a kill could cut that short.
    const QString copy = job.isSegmented() ? "cp -Rfu" : "cp -Rf";
    // A half-staged $JOB_OUTPUT must not replace the checkpoints that it was being copied from.
    return {"    " + waitingUpTo("patience"),
            "    keep_links || :",
            "    if [[ -n $staged ]] && ! " + copy + R"( --preserve=timestamps "$JOB_OUTPUT/." "$JOB_RESULTS"; then)",
            "        echo " + shellWord(Tr::tr("The copy failed. The results are still in")) +
                R"( "$HOSTNAME:$JOB_OUTPUT" >&2)",
            "        exit 1",
            "    fi",
            R"(    rm -rf "$JOB_DISK" || :)"};
}

QStringList finishFunction(const Job& job) {
    QStringList lines{
        comment(job.request.localDisk ? Tr::tr("However the job ends, stop the program and copy its results back.")
                                      : Tr::tr("Stop the program, and queue the next segment if there is one.")),
        "finish() {", "    status=${1:-$?}", "    trap '' TERM USR1 EXIT", "    " + stopping(job) + " || :"};
    if (job.request.localDisk)
        lines << copyingBack(job);
    if (job.isSegmented())
        lines << "    [[ -z $resume ]] || scontrol requeue " + jobId(job) + " || exit 1";
    return lines << R"(    exit "$status")"
                 << "}";
}

bool passesWarning(const Job& job) {
    return !startsR(job.details.command);
}

QStringList warnFunction(const Job& job) {
    // What wraps a measured or contained command handles the signal too, but does not pass it to the program.
    QStringList wrappers;
    if (job.isWrapped())
        wrappers << "measured_task";
    if (job.isContained())
        wrappers << "task .*; task";
    // These pass it on blindly, even to a program that it would kill.
    const bool hasForwarder = job.isContained() || job.details.mentions(QLatin1String("uv run"));
    const QString unlessForwarder = hasForwarder ? R"( && ! grep -qsxE 'uv|starter(-suid)?' "/proc/$pid/comm")" : "";
    const QString passing = wrappers.isEmpty()
                                ? "handled=yes"
                                : "if grep -qsxzE '" + wrappers.join('|') +
                                      R"(' "/proc/$pid/cmdline"; then warn "$pid"; else handled=yes; fi)";
    // USR1 is signal 10, so bit 0x200 of the masks. srun blocks it and waits for it.
    return {comment(Tr::tr("Pass USR1 to the processes that handle it. It would kill a wrapper or a pipe.")),
            "warn() {",
            R"(    for pid in $(pgrep -P "$1"); do)",
            R"(        if grep -qsE '^Sig(Cgt|Blk):.*[2367abef]..$' "/proc/$pid/status")" + unlessForwarder + "; then",
            R"(            kill -USR1 "$pid" && )" + passing,
            "        else",
            R"(            warn "$pid")",
            "        fi",
            "    done",
            "}"};
}

QStringList nextSegment(const Job& job) {
    return {"status=0", R"([[ -n $warned ]] || wait "$program" || status=$?)", R"([[ -n $warned ]] || exit "$status")",
            QString(), comment(Tr::tr("The segment's time is up. Unless the program fails as it saves, queue again.")),
            R"(kill -USR1 "$program" || :)",
            passesWarning(job) ? R"(warn "$program" || :)" : comment(Tr::tr("R would quit with an error at USR1.")),
            "[[ -n $handled ]] || " + stopping(job) + " || :",
            // Some runtimes handle the signal, and carry on.
            waitingUpTo(seconds(*job.request.warningLead * 4 / 5)),
            stopping(job) + " || :", R"(wait "$program" || (($? == 138 || $? == 143)) || exit 1)",
            QString("if ((${SLURM_RESTART_COUNT:-0} + 1 >= %1)); then").arg(job.request.segments),
            "    " + complaint(Tr::tr("Not finished after %1 segments.").arg(job.request.segments)), "    exit 1", "fi",
            "resume=yes"};
}

} // namespace

QStringList traps(const Job& job) {
    const Request& request = job.request;
    if (!job.isSupervised())
        return {};
    QString variables = "program=''";
    if (request.localDisk)
        variables += " staged='' patience=" + seconds(patienceAfterCancel);
    if (job.isSegmented())
        variables += " warned='' handled='' resume=''";
    QStringList lines{variables, R"(signal_program() { [[ -n $program ]] && kill -"$1" -- "-$program" 2>/dev/null; })"};
    if (job.usesSrun())
        lines << stopFunction(job);
    if (request.localDisk)
        lines << linkFunction();
    // A signal can come just as the EXIT trap begins, where a handler that merely exited would skip the rest of it.
    lines << finishFunction(job) << "trap finish EXIT"
          << "trap 'finish 143' TERM";
    if (job.isSegmented())
        lines << "trap 'warned=yes' USR1" << (passesWarning(job) ? warnFunction(job) : QStringList());
    else if (request.warningLead)
        lines << QString("trap 'patience=%1; finish 138' USR1")
                     .arg(seconds(std::min(patienceAfterWarning, *request.warningLead / 2)));
    return lines;
}

QStringList supervised(const Job& job, const QStringList& launch) {
    if (!job.isSupervised())
        return launch;
    QStringList lines{comment(Tr::tr("In the background and in its own group, so that the traps can act on it.")),
                      "set -m", "("};
    // Once the program has saved and gone, the lines after it must not run.
    if (job.isSegmented())
        lines << "trap exit USR1";
    if (job.usesSrun())
        lines << "trap 'exit 143' TERM";
    lines << launch << ") &"
          << "program=$!"
          << "set +m";
    return lines + (job.isSegmented() ? nextSegment(job) : QStringList{R"(wait "$program")"});
}

} // namespace jobfit::script
