#include "app/cli/plan_options.h"

#include "app/cli/evidence_options.h"
#include "core/base/folder_size.h"
#include "core/base/quantity_parser.h"
#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "core/plan/input_list.h"
#include "core/script/quoting.h"

#include <functional>

namespace jobfit::cli {
namespace {

using Apply = std::function<Result<void>(Plan&, const QString&)>;

struct PlanOption {
    QString name;
    QString valueName;
    QString help;
    Apply apply;
};

constexpr QLatin1String automatic("auto");

Apply peak(Resource resource) {
    return [resource](Plan& plan, const QString& text) {
        return setPeak(plan.typed, resource, text, BareNumber::Refused);
    };
}

template <class Member>
Apply count(Member JobShape::* member, int least, int most) {
    return [=](Plan& plan, const QString& text) {
        return parseCount(text, least, most).transform([&](int value) { plan.shape.*member = value; });
    };
}

Apply flag(bool JobShape::* member, bool value = true) {
    return [=](Plan& plan, const QString&) {
        plan.shape.*member = value;
        return Result<void>();
    };
}

Apply detail(QString JobDetails::* member) {
    return [member](Plan& plan, const QString& text) {
        plan.job.*member = text;
        return Result<void>();
    };
}

Apply choice(QString Plan::* member) {
    return [member](Plan& plan, const QString& text) {
        plan.*member = text == automatic ? QString() : text;
        return Result<void>();
    };
}

Error notOneOf(const QString& text, const QStringList& choices) {
    return {Tr::tr("“%1” is not one of: %2.").arg(text, choices.join(", "))};
}

Result<void> setSetting(Plan& plan, const QString& text) {
    if (!text.contains('='))
        return failure(Tr::tr("Write it as KEY=VALUE."));
    plan.settings[text.section('=', 0, 0).trimmed().toLower()] = text.section('=', 1);
    return {};
}

Result<void> setHeadroom(Plan& plan, const QString& text) {
    if (!text.contains('='))
        return parsePercent(text).transform([&](Percent percent) { plan.headroom.usual = percent; });
    const std::optional<Resource> resource = enumFromId<Resource>(text.section('=', 0, 0));
    if (!resource)
        return failure(notOneOf(text.section('=', 0, 0), allIds<Resource>()));
    return parsePercent(text.section('=', 1)).transform([&](Percent percent) {
        plan.headroom.own[*resource] = percent;
    });
}

Result<void> setItem(Plan& plan, const QString& text) {
    const QString kind = text.section('=', 0, 0);
    const QString value = text.section('=', 1);
    if (kind == "kept")
        return parseCount(value, 1, mostTasks).transform([&](int count) { plan.storageItems.checkpointsKept = count; });
    QStringList kinds;
    for (const auto& entry : storageItemIds) {
        if (kind == entry.first)
            return parseSize(value).transform([&](Bytes size) { plan.storageItems.*entry.second = size; });
        kinds << entry.first;
    }
    return failure(notOneOf(kind, kinds << "kept"));
}

Result<void> setOutcome(Plan& plan, const QString& text) {
    const std::optional<Outcome> outcome = enumFromId<Outcome>(text);
    if (!outcome)
        return failure(notOneOf(text, allIds<Outcome>()));
    plan.typedRun.outcome = *outcome;
    return {};
}

Result<void> setSmallerBatch(Plan& plan, const QString& /*text*/) {
    plan.typedRun.smallerBatch = true;
    return {};
}

Result<void> allowBuild(Plan& plan, const QString& text) {
    if (text != "amd" && text != "arm")
        return failure(notOneOf(text, {"amd", "arm"}));
    (text == "amd" ? plan.allowAmd : plan.allowArm) = true;
    return {};
}

Result<void> setEnvironment(Plan& plan, const QString& text) {
    const std::optional<Environment> kind = enumFromId<Environment>(text.section('=', 0, 0));
    if (!kind)
        return failure(notOneOf(text.section('=', 0, 0), allIds<Environment>()));
    plan.job.environment = *kind;
    plan.job.environmentName = text.section('=', 1);
    return {};
}

Apply torchrun(bool isOn) {
    return [isOn](Plan& plan, const QString&) {
        plan.job.torchrun = isOn;
        return Result<void>();
    };
}

Result<void> dropEdits(Plan& plan, const QString& /*text*/) {
    plan.script = {};
    return {};
}

/// Unless the array's size is given, it is the number of lines in the list, which must then be at hand.
Result<void> countList(const QCommandLineParser& parser, Plan& plan) {
    if (!parser.isSet("list") || parser.isSet("array") || plan.settings.contains("inputs"))
        return {};
    return countInputs(localPath(plan.job.listFile))
        .transform([&](int count) { plan.shape.arraySize = count; })
        .transform_error([](const Error& error) {
            return Error{error.toString() + ' ' +
                         Tr::tr("If the list is on the cluster, give its length with --array.")};
        });
}

Result<void> addModule(Plan& plan, const QString& text) {
    plan.job.modules << text.split(' ', Qt::SkipEmptyParts);
    plan.job.modules.removeDuplicates();
    return {};
}

QList<PlanOption> planOptions() {
    return {
        {"set", "KEY=VALUE", Tr::tr("A setting of the workload."), setSetting},
        {"cpus", "N", Tr::tr("Peak cores in use."), peak(Resource::Cpu)},
        {"vram", "SIZE", Tr::tr("Peak memory on each GPU; 0 for a CPU job."), peak(Resource::Vram)},
        {"ram", "SIZE", Tr::tr("Peak RAM on a node."), peak(Resource::Ram)},
        {"storage", "SIZE", Tr::tr("Peak storage."), peak(Resource::Storage)},
        {"item", "KIND=SIZE", Tr::tr("Storage by item: inputs, caches, temporary, outputs, checkpoint, or kept=N."),
         setItem},
        {"time", "DURATION", Tr::tr("How long the full run takes."), peak(Resource::Time)},
        {"failed", "CAUSE", Tr::tr("The peaks are from a run that ended early: vram, ram, storage, time or other."),
         setOutcome},
        {"smaller-batch", {}, Tr::tr("The peaks are from a run with a smaller batch."), setSmallerBatch},
        {"headroom", "PERCENT", Tr::tr("Headroom, 20 unless given. ram=30 sets one resource's."), setHeadroom},
        {"gpus", "N", Tr::tr("GPUs on each node."), count(&JobShape::gpus, 0, mostGpusPerNode)},
        {"uses-all-gpus", {}, Tr::tr("The code uses every GPU asked for."), flag(&JobShape::usesAllGpus)},
        {"sharded", {}, Tr::tr("One model is spread over the GPUs."), flag(&JobShape::sharded)},
        {"tasks", "N", Tr::tr("Processes for srun to start, such as MPI ranks."),
         count(&JobShape::tasks, 1, mostTasks)},
        {"threads", "N", Tr::tr("A fixed number of threads or workers in each task."),
         count(&JobShape::threads, 1, mostTasks)},
        {"nodes", "N", Tr::tr("Nodes; as few as hold the tasks unless given."), count(&JobShape::nodes, 1, mostNodes)},
        {"array", "N", Tr::tr("Independent inputs, run as an array."), count(&JobShape::arraySize, 1, mostTasks)},
        {"first", "N", Tr::tr("The array's first number; 0 unless given."), count(&JobShape::arrayStart, 0, mostTasks)},
        {"list", "PATH", Tr::tr("An array over this file's lines. A task finds its own in $JOB_ITEM."),
         detail(&JobDetails::listFile)},
        {"throttle", "N", Tr::tr("Array tasks at once."), count(&JobShape::arrayThrottle, 1, mostTasks)},
        {"segments",
         {},
         Tr::tr("The program resumes from checkpoints, so it may run in segments."),
         flag(&JobShape::segments)},
        {"trial", {}, Tr::tr("Write a short trial, to find the real peaks."), flag(&JobShape::trial)},
        {"full-run", {}, Tr::tr("Turn a saved trial back into the full run."), flag(&JobShape::trial, false)},
        {"tier", "NAME", Tr::tr("A tier, or auto for the recommended one."), choice(&Plan::tier)},
        {"place", "ID", Tr::tr("Where the files go: a place of the cluster, local, or auto."),
         choice(&Plan::storagePlace)},
        {"allow", "BUILD", Tr::tr("Your software is built for amd cards or arm nodes too."), allowBuild},
        {"name", "TEXT", Tr::tr("The job's name."), detail(&JobDetails::name)},
        {"account", "TEXT", Tr::tr("The account to charge."), detail(&JobDetails::account)},
        {"partition", "NAME", Tr::tr("A partition, in place of the usual one."), detail(&JobDetails::partition)},
        {"qos", "NAME", Tr::tr("A quality of service."), detail(&JobDetails::qos)},
        {"record",
         {},
         Tr::tr("Have the script record its own peaks."),
         [](Plan& plan, const QString&) -> Result<void> {
             plan.job.recordsPeaks = true;
             return {};
         }},
        {"recorder", "PATH", Tr::tr("Where jobfit-cli is on the cluster, if not on the path."),
         detail(&JobDetails::recorder)},
        {"mail", "ADDRESS", Tr::tr("Whom to tell when the job ends."), detail(&JobDetails::mail)},
        {"module", "NAME", Tr::tr("A module to load."), addModule},
        {"env", "KIND[=NAME]", Tr::tr("conda=NAME, venv=FOLDER, uv=FOLDER or apptainer=IMAGE."), setEnvironment},
        {"cache", "PATH", Tr::tr("Where downloaded models and packages go."), detail(&JobDetails::cacheFolder)},
        {"torchrun", {}, Tr::tr("Start a Python command with torchrun, once for each GPU."), torchrun(true)},
        {"no-torchrun", {}, Tr::tr("Start it once, even for training."), torchrun(false)},
        {"drop-edits", {}, Tr::tr("Write the script afresh, without the plan's edits to it."), dropEdits},
        {"setup", "SHELL", Tr::tr("Shell lines to run before the command."), detail(&JobDetails::setup)},
        {"command", "SHELL", Tr::tr("What the job runs."), detail(&JobDetails::command)},
        {"folder", "PATH", Tr::tr("The folder to run in, on the cluster."), detail(&JobDetails::workFolder)},
        {"inputs", "PATH", Tr::tr("The inputs, which the command finds at $JOB_INPUT."),
         detail(&JobDetails::inputFolder)},
        {"results", "PATH", Tr::tr("Where $JOB_OUTPUT ends up."), detail(&JobDetails::resultFolder)},
    };
}

/// A name that the cluster lacks is a slip in the call, and no fault of the job.
Result<void> checkNames(const QCommandLineParser& parser, const Plan& plan, const Cluster& cluster) {
    const auto unknown = [&](const QString& option, const QStringList& known) {
        return failure({notOneOf(parser.value(option), known).message, {}, 0, "--" + option});
    };
    if (parser.isSet("tier") && !plan.tier.isEmpty() && cluster.findTier(plan.tier) == nullptr)
        return unknown("tier", cluster.tierNames());
    QStringList places;
    std::ranges::transform(placementsOn(cluster), std::back_inserter(places), &Placement::id);
    if (parser.isSet("place") && !plan.storagePlace.isEmpty() &&
        !places.contains(plan.storagePlace, Qt::CaseInsensitive))
        return unknown("place", places);
    return {};
}

} // namespace

void addPlanOptions(QCommandLineParser& parser) {
    parser.addOptions(
        {{"cluster",
          Tr::tr(
              "A profile's name or file, a file of Slurm's output, or detect. With none, the result is the worksheet."),
          "C"},
         {"workload", Tr::tr("A recipe; custom unless given."), "ID"}});
    for (const PlanOption& option : planOptions())
        parser.addOption({option.name, option.help, option.valueName});
    addEvidenceOptions(parser);
}

Result<void> applyPlanOptions(const QCommandLineParser& parser, Planner& planner) {
    Result<void> chosen = parser.isSet("cluster") ? planner.chooseCluster(parser.value("cluster")) : Result<void>();
    // A new plan has no earlier answers to put aside, so it is sized only once, with all its options.
    const bool isNew = parser.positionalArguments().isEmpty();
    if (chosen && parser.isSet("workload") && !isNew)
        chosen = planner.chooseWorkload(parser.value("workload"));
    const bool describesJob = !isNew || parser.isSet("workload") || parser.isSet("command");
    if (chosen)
        chosen = learnFromJobs(parser, planner, !describesJob);
    if (!chosen)
        return chosen;

    Plan plan = planner.plan();
    if (parser.isSet("workload") && isNew)
        plan.workload = parser.value("workload").toLower();
    for (const PlanOption& option : planOptions()) {
        if (!parser.isSet(option.name))
            continue;
        for (const QString& value : option.valueName.isEmpty() ? QStringList{QString()} : parser.values(option.name)) {
            if (const Result<void> applied = option.apply(plan, value); !applied)
                return failure({applied.error().message, {}, 0, "--" + option.name});
        }
    }
    const Result<void> named =
        planner.cluster() != nullptr ? checkNames(parser, plan, *planner.cluster()) : Result<void>();
    return named.and_then([&] { return countList(parser, plan); })
        .and_then([&] { return applyEvidenceOptions(parser, plan); })
        .and_then([&] { return planner.setPlan(plan); });
}

QString optionsFor(const Fix& fix) {
    const auto named = [](const QString& name) { return name.isEmpty() ? QString(automatic) : shellWord(name); };
    const Overloaded option{
        [&](const change::Tier& tier) -> QString { return "--tier " + named(tier.name); },
        [](const change::Setting& setting) -> QString {
            return "--set " + setting.id + '=' + shellWord(setting.value);
        },
        [](const change::Headroom& headroom) -> QString {
            return "--headroom " + idOf(headroom.resource) + '=' + exactText(headroom.percent);
        },
        [](const change::Gpus& gpus) -> QString { return "--gpus " + QString::number(gpus.perNode); },
        [&](const change::StoragePlace& place) -> QString { return "--place " + named(place.id); },
        [](const change::Qos& qos) -> QString { return "--qos " + shellWord(qos.name); },
        [](const change::Trial& trial) -> QString { return trial.isOn ? "--trial" : "--full-run"; },
        [](const change::ClearPeak& peak) -> QString {
            return "--" + (peak.resource == Resource::Cpu ? "cpus" : idOf(peak.resource)) + " ''";
        },
        [](const change::ConfirmAllGpus&) -> QString { return "--uses-all-gpus"; },
        [](const change::AllowSegments&) -> QString { return "--segments"; },
        [](const change::AllowAmd&) -> QString { return "--allow amd"; },
        [](const change::AllowArm&) -> QString { return "--allow arm"; },
        [](const change::ResetScript&) -> QString { return "--drop-edits"; },
        [](const change::ScriptBase&) { return QString(); },
    };
    QStringList options;
    for (const PlanChange& change : fix.changes)
        options << std::visit(option, change);
    return options.join(' ');
}

} // namespace jobfit::cli
