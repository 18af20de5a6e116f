#include "core/sizing/job_advice.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/plan/launchers.h"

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
    for (const QString& path :
         {job.workFolder, job.inputFolder, job.resultFolder, job.listFile, job.cacheFolder, job.environmentName}) {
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
    const bool hasList = !job.listFile.trimmed().isEmpty();
    if (hasList && !mentions(itemVariable)) {
        found.append({Severity::Warning, "array-index-unused", Field::Job,
                      Tr::tr("Unless the program reads $%1, every task does the same work.").arg(itemVariable),
                      Tr::tr("It holds the task's line of the list.")});
    } else if (!hasList && mentions(itemVariable)) {
        found.append({Severity::Warning, "no-list", Field::Job,
                      Tr::tr("The command reads \"$%1\", but no list is named.").arg(itemVariable),
                      Tr::tr("Name the file that has one input on each line.")});
    } else if (!hasList && request.arraySize > 1 && !mentions(arrayVariable)) {
        found.append(
            {Severity::Warning, "array-index-unused", Field::Job,
             Tr::tr("Unless the program reads $%1, every task does the same work.").arg(arrayVariable),
             Tr::tr("Use it to pick the input. It runs from %1 to %2.").arg(request.arrayStart).arg(request.arrayEnd)});
    }
}

void checkContainer(Diagnostics& found, const JobDetails& job) {
    if (job.environment != Environment::Apptainer)
        return;
    if (job.environmentName.trimmed().isEmpty()) {
        found.append({Severity::Error, "no-image", Field::Job, Tr::tr("Apptainer needs an image."),
                      Tr::tr("Name a .sif file, or an address such as docker://python:3.12.")});
    }
    if (hasWord(job.withoutPlainSrun(), {u"srun"})) {
        found.append({Severity::Warning, "contained-srun", Field::Job,
                      Tr::tr("The command runs inside the container, where there is usually no srun."),
                      Tr::tr("Leave srun out: the script adds it where it is needed.")});
    }
}

void checkGpuLaunch(Diagnostics& found, const Sizing& sizing, const JobDetails& job) {
    const Request& request = sizing.request;
    if (request.tasksPerNode > 1 && hasWord(job.command, {u"torchrun"}) && !launchesTasks(job.command)) {
        found.append({Severity::Warning, "torchrun-tasks", Field::Job,
                      Tr::tr("Each of a node's %1 tasks would start its own torchrun.").arg(*request.tasksPerNode),
                      Tr::tr("Give the number of nodes and GPUs, and leave the tasks at one.")});
    } else if (!usesTorchrun(job, sizing) && !launchesOnManyGpus(job.command) && request.totalGpus() > 1 &&
               !job.command.trimmed().isEmpty() &&
               job.torchrun.value_or(request.nodeCount() > 1 && request.tasksPerNode == 1 &&
                                     hasWord(job.command, {u"python", u"python3"}))) {
        found.append(
            {Severity::Warning, "torchrun-unused", Field::Job,
             Tr::tr("jobfit cannot put torchrun into this command, so it does not start once for each GPU."),
             Tr::tr("Write torchrun in place of python, with one task on each node. jobfit adds its options.")});
    } else if (usesTorchrun(job, sizing) && !job.torchrun && startsPython(job.command)) {
        found.append({Severity::Note, "torchrun", Field::Job,
                      Tr::tr("torchrun starts the program %1 times, once for each GPU.").arg(request.totalGpus()),
                      Tr::tr("That suits DistributedDataParallel, FSDP, Lightning and Hugging Face's Trainer. Turn it "
                             "off for a program that spreads itself.")});
    }
}

void checkSpreading(Diagnostics& found, const Request& request, const JobDetails& job) {
    const QString& command = job.command;
    const bool isAlone = hasWord(command, {u"torchrun"})
                             ? hasWord(torchrunOptions(command), {u"standalone"})
                             : hasWord(command, {u"accelerate launch", u"deepspeed"}) &&
                                   !hasWord(command, {u"machine_rank", u"machine-rank", u"node_rank", u"hostfile",
                                                      u"python", u"python3"});
    if (request.nodeCount() > 1 && isAlone) {
        found.append({Severity::Warning, "no-rendezvous", Field::Job,
                      Tr::tr("The nodes are not told of each other, so each would train by itself."),
                      Tr::tr("Write torchrun and the program, with no options for it. jobfit adds them.")});
    }
    if (request.tasks > 1 && !launchesTasks(command) && overwritesSharedFile(command.trimmed())) {
        found.append({Severity::Warning, "shared-file", Field::Job,
                      Tr::tr("Each of the %1 tasks runs all of the command, so they write over each other's file.")
                          .arg(*request.tasks),
                      Tr::tr("Put srun before the line that is for all tasks, or $SLURM_PROCID in the file's name.")});
    }
}

void checkCopyTime(Diagnostics& found, const Sizing& sizing) {
    const Demand& demand = sizing.demand;
    const Duration lead = sizing.request.warningLead.value_or(Duration());
    const Duration wanted = timeToSave(demand);
    if (!sizing.request.localDisk || lead >= wanted || wanted <= timeToSave({}))
        return;
    found.append(
        {Severity::Warning,
         "copy-time",
         Field::Storage,
         (demand.resultsAreKnown
              ? Tr::tr("Copying %1 of results back can take %2, and the job keeps only %3 for it.")
              : Tr::tr("If all %1 are results, copying them back can take %2, and the job keeps only %3 for it."))
             .arg(displayText(*demand.results), displayText(wanted), displayText(lead)),
         demand.resultsAreKnown ? Tr::tr("Keep fewer checkpoints, or write them straight to a lasting place.")
                                : Tr::tr("Itemise the storage, and the copy gets the time that it needs."),
         {},
         Resource::Storage});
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
    if (plan.recordsPeaks() && hasWord(plan.job.withoutPlainSrun(), {u"srun"})) {
        found.append({Severity::Warning, "unrecorded-srun", Field::Job,
                      Tr::tr("What your own srun starts is out of sight, so its peaks will not be recorded."),
                      Tr::tr("Leave srun out: the script adds it where it is needed.")});
    }
}

} // namespace

bool suitsTorchrun(const JobDetails& job, const Request& request) {
    return request.totalGpus() > 1 && request.tasksPerNode == 1 &&
           (startsPython(job.command) || hasWord(job.command, {u"torchrun"}));
}

bool usesTorchrun(const JobDetails& job, const Sizing& sizing) {
    if (!suitsTorchrun(job, sizing.request))
        return false;
    const Demand& demand = sizing.demand;
    const bool trains = demand.gpu.use == GpuUse::Training || demand.gpu.use == GpuUse::Light;
    const bool usesAll = demand.shape.usesAllGpus || demand.shape.sharded;
    return !startsPython(job.command) || job.torchrun.value_or(sizing.request.nodeCount() > 1 || (trains && usesAll));
}

Diagnostics jobAdvice(const Sizing& sizing, const Plan& plan, const Cluster& cluster) {
    const Request& request = sizing.request;
    Diagnostics found;
    checkText(found, plan.job);
    checkPaths(found, plan.job);
    checkCommand(found, request, plan.job);
    checkContainer(found, plan.job);
    checkGpuLaunch(found, sizing, plan.job);
    checkSpreading(found, request, plan.job);
    checkCopyTime(found, sizing);
    offerBoost(found, sizing, cluster);
    if (request.arrayThrottle && request.arrayThrottle != plan.shape.arrayThrottle) {
        found.append({Severity::Note, "array-throttled", Field::Job,
                      Tr::tr("%n task(s) will run at once, which is all that one user may have here.", nullptr,
                             *request.arrayThrottle),
                      Tr::tr("The others wait their turn.")});
    }
    if (request.segments > 1) {
        found.append(
            {Severity::Note,
             "segments",
             Field::Hardware,
             Tr::tr("The job runs in up to %1 segments of %2, and queues again between them.")
                 .arg(QString::number(request.segments), displayText(*request.time)),
             Tr::tr("The program must resume from its last checkpoint when it starts. It gets the signal "
                    "USR1 %1 before each segment ends, and should then save and exit.")
                     .arg(displayText(*request.warningLead)) +
                 (usesTorchrun(plan.job, sizing) ? ' ' + Tr::tr("Under torchrun, every rank must.") : QString()),
             {},
             Resource::Time});
    }
    checkRecording(found, plan);
    return found;
}

} // namespace jobfit
