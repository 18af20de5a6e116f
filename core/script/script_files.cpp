#include "core/script/script_parts.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/script/quoting.h"

namespace jobfit::script {
namespace {

QString resultFolder(const Job& job) {
    const JobDetails& details = job.details;
    if (details.resultFolder.trimmed().isEmpty()) {
        const QString& root = job.sizing.demand.placement.resultRoot;
        const bool isNeeded = !root.isEmpty() && details.workFolder.trimmed().isEmpty();
        return shellPath((isNeeded ? root + '/' : QString()) + "results-", "$SLURM_JOB_ID");
    }
    return shellPath(details.resultFolder, job.request.arraySize > 1 ? "/$SLURM_ARRAY_TASK_ID" : "");
}

QStringList localFolders(const Job& job) {
    const LocalDisk& disk = *job.target.tier.localDisk;
    const QString base = disk.path.isEmpty() ? "\"$" + disk.variable + '"' : shellPath(disk.path);
    // Read-only, because a set-up line that changed JOB_DISK would choose what gets deleted.
    return {comment(Tr::tr("Work on the node's local disk. Only $JOB_OUTPUT is copied back.")),
            "JOB_RESULTS=" + resultFolder(job),
            R"(mkdir -p "$JOB_RESULTS")",
            "JOB_DISK=$(realpath \"$(mktemp -d -p " + base + ")\")",
            "readonly JOB_RESULTS JOB_DISK",
            R"(export TMPDIR="$JOB_DISK" JOB_INPUT="$JOB_DISK/input" JOB_OUTPUT="$JOB_DISK/output")",
            R"(mkdir "$JOB_OUTPUT")"};
}

} // namespace

QStringList arrayItem(const Job& job) {
    if (job.details.listFile.trimmed().isEmpty())
        return {};
    const Request& request = job.request;
    QStringList lines{comment(Tr::tr("Each task takes one line of the list, as $JOB_ITEM. Blank lines do not count.")),
                      R"(mapfile -t items < <(LC_ALL=C sed '1s/^\xef\xbb\xbf//; s/\r$//; /^\s*$/d' )" +
                          shellPath(job.details.listFile) + ')'};
    // A trial takes the first line of the full run's list.
    const QString count = QString::number(job.plan.shape.arraySize);
    lines << "if ((${#items[@]} != " + count + ")); then"
          << "    " + complaint(Tr::tr("The job is sized for a list of %1 lines. This one has:").arg(count))
                          .replace(" >&2", R"( "${#items[@]}" >&2)")
          << "    exit 1"
          << "fi";
    const QString offset = request.arrayStart > 0 ? " - " + QString::number(request.arrayStart) : QString();
    return lines << "export JOB_ITEM=\"${items[" + (request.arraySize > 1 ? arrayVariable + offset : "0") + "]}\"";
}

QStringList folders(const Job& job) {
    if (job.request.localDisk)
        return localFolders(job);
    QStringList lines;
    if (job.hasInputs())
        lines << "export JOB_INPUT=" + shellPath(job.details.inputFolder);
    if (job.hasOutputs())
        lines << "export JOB_OUTPUT=" + resultFolder(job) << R"(mkdir -p "$JOB_OUTPUT")";
    return lines;
}

QStringList staging(const Job& job) {
    if (!job.request.localDisk)
        return {};
    QStringList lines;
    // A recommendation that has been cut to the tier's disk leaves only the minimum to insist on.
    const std::optional<Bytes> minimum = job.sizing.demand.minimum.storage;
    if (const std::optional<Bytes> peak = minimum ? minimum : job.sizing.needs.storage.peak.value; peak > Bytes()) {
        lines << comment(Tr::tr("Other jobs share this disk, so check that there is room."))
              << QString(R"(if (($(df -m --output=avail "$JOB_DISK" | tail -n 1) < %1)); then)")
                     .arg(peak->covering(mebibyte))
              << "    " + complaint(Tr::tr("The local disk has less than %1 free.").arg(displayText(*peak)))
              << "    exit 1"
              << "fi";
    }
    if (job.hasInputs()) {
        const QString inputs = shellPath(job.details.inputFolder);
        lines << "links=-L; [[ -z $(find -L " + inputs + " -type l) ]] || links=-H " +
                     comment(Tr::tr("a broken link cannot be followed"))
              << R"(cp -R "$links" )" + inputs + R"( "$JOB_INPUT")";
    }
    if (job.isSegmented()) {
        lines << R"(cp -Rp "$JOB_RESULTS/." "$JOB_OUTPUT" )" + comment(Tr::tr("the last segment's checkpoints"));
    }
    return lines << "staged=yes";
}

} // namespace jobfit::script
