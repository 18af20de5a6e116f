#include "core/sizing/job_advice.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"

#include <QRegularExpression>

namespace jobfit {
namespace {

// Slurm's own limit on a job's name, account, partition and mail address.
constexpr qsizetype longestNameBytes = 1024;

void checkText(Diagnostics& found, const JobDetails& job) {
    const std::initializer_list<std::pair<QString, QString>> names{{Tr::tr("The job's name"), job.name},
                                                                   {Tr::tr("The account"), job.account},
                                                                   {Tr::tr("The partition"), job.partition},
                                                                   {Tr::tr("The QOS"), job.qos},
                                                                   {Tr::tr("The mail address"), job.mail}};
    for (const auto& [title, text] : names) {
        if (text.toUtf8().size() > longestNameBytes) {
            found.append({Severity::Error, "long-name", Field::Job,
                          Tr::tr("%1 is longer than the %2 bytes that Slurm takes.")
                              .arg(title, QString::number(longestNameBytes)),
                          Tr::tr("Shorten it.")});
        }
    }
}

void checkPaths(Diagnostics& found, const JobDetails& job) {
    for (const QString& path : {job.workFolder, job.inputFolder, job.resultFolder}) {
        if (withTilde(path).contains('$')) {
            found.append({Severity::Warning,
                          "literal-dollar",
                          Field::Job,
                          Tr::tr("The $ in “%1” is taken as part of the folder's name.").arg(path),
                          Tr::tr("Write the path out. Only ~ or $HOME at its start stands for something."),
                          {}});
        }
    }
}

void checkCommand(Diagnostics& found, const Request& request, const JobDetails& job) {
    if (job.command.trimmed().isEmpty()) {
        found.append({Severity::Warning, "no-command", Field::Job, Tr::tr("The script has no command to run yet."),
                      Tr::tr("Give one, or put it in the marked place before you submit.")});
        return;
    }
    const auto mentions = [&](QLatin1String variable) { return job.mentions(variable); };
    if (request.localDisk && !mentions(outputVariable) && !mentions(inputVariable) &&
        !mentions(QLatin1String("TMPDIR"))) {
        found.append({Severity::Warning, "local-disk-unused", Field::Job,
                      Tr::tr("The command does not name the local disk, so its files may fill your quota instead."),
                      Tr::tr("Have it write results to \"$%1\", and other files to \"$TMPDIR\". Inputs that you name "
                             "are at \"$%2\".")
                          .arg(outputVariable, inputVariable)});
    }
    if (mentions(inputVariable) && job.inputFolder.trimmed().isEmpty()) {
        found.append({Severity::Warning, "no-inputs", Field::Job,
                      Tr::tr("The command reads \"$%1\", but no inputs are named.").arg(inputVariable),
                      Tr::tr("Name the folder that holds them.")});
    }
    if (request.arraySize > 1 && !mentions(arrayVariable)) {
        found.append({Severity::Warning, "array-index-unused", Field::Job,
                      Tr::tr("Unless the program reads $%1, every task does the same work.").arg(arrayVariable),
                      Tr::tr("Use it to pick the input. It runs from 0 to %1.").arg(request.arraySize - 1)});
    }
}

void offerBoost(Diagnostics& found, const Sizing& sizing, const Cluster& cluster) {
    const Request& request = sizing.request;
    if (!request.qos.isEmpty() || request.totalGpus() == 0 || !sizing.chosenFit()->fits())
        return;
    for (const Qos& qos : cluster.qos) {
        Target boosted = sizing.chosenFit()->target;
        boosted.limits = cluster.limitsFor(boosted.tier, boosted.partition, qos.name);
        if (qos.boostsGpuJobs && obstaclesTo(request, boosted).isEmpty()) {
            found.append({Severity::Note,
                          "qos-boost",
                          Field::Job,
                          Tr::tr("The job is short enough for the QOS %1, which starts it sooner.").arg(qos.name),
                          Tr::tr("It also caps the time, so clear it if the job grows."),
                          {{Tr::tr("Use %1").arg(qos.name), {change::Qos{qos.name}}}}});
            return;
        }
    }
}

void checkRecording(Diagnostics& found, const Plan& plan) {
    static const QRegularExpression srun(R"(\bsrun\b)");
    if (plan.recordsPeaks() && plan.job.withoutPlainSrun().contains(srun)) {
        found.append({Severity::Warning, "unrecorded-srun", Field::Job,
                      Tr::tr("What your own srun starts is out of sight, so its peaks will not be recorded."),
                      Tr::tr("Leave srun out: the script adds it where it is needed.")});
    }
}

} // namespace

Diagnostics jobAdvice(const Sizing& sizing, const Plan& plan, const Cluster& cluster) {
    const Request& request = sizing.request;
    Diagnostics found;
    checkText(found, plan.job);
    checkPaths(found, plan.job);
    checkCommand(found, request, plan.job);
    offerBoost(found, sizing, cluster);
    if (request.segments > 1) {
        found.append({Severity::Note,
                      "segments",
                      Field::Hardware,
                      Tr::tr("The job runs in up to %1 segments of %2, and queues again between them.")
                          .arg(QString::number(request.segments), displayText(*request.time)),
                      Tr::tr("The program must resume from its last checkpoint when it starts. It gets the signal "
                             "USR1 %1 before each segment ends, and should then save and exit.")
                          .arg(displayText(*request.warningLead)),
                      {},
                      Resource::Time});
    }
    checkRecording(found, plan);
    return found;
}

} // namespace jobfit
