#pragma once

#include "core/plan/usage.h"

#include <QMap>

namespace jobfit {

/// A recipe's settings by id. One that is absent has its default.
using Settings = QMap<QString, QString>;

struct Headroom {
    Percent usual{20};
    /// Where set, in place of the usual.
    ByResource<std::optional<Percent>> own;

    [[nodiscard]] Percent of(Resource resource) const { return own[resource].value_or(usual); }
    bool operator==(const Headroom&) const = default;
};

/// What one task's storage is for.
struct StorageItems {
    std::optional<Bytes> inputs;
    std::optional<Bytes> caches;
    std::optional<Bytes> temporary;
    std::optional<Bytes> outputs;
    std::optional<Bytes> checkpoint;
    /// One if empty.
    std::optional<int> checkpointsKept;

    /// Empty if no item is known.
    [[nodiscard]] std::optional<Bytes> total() const;
    /// Results, logs and checkpoints: what outlasts the task, and what an array multiplies.
    [[nodiscard]] Bytes lasting() const;
    /// These items, with those of `guesses` where they are unknown.
    [[nodiscard]] StorageItems completedBy(const StorageItems& guesses) const;
    bool operator==(const StorageItems&) const = default;
};

/// The items that are sizes, by their ids.
inline constexpr std::array storageItemIds{
    std::pair{"inputs", &StorageItems::inputs}, std::pair{"caches", &StorageItems::caches},
    std::pair{"temporary", &StorageItems::temporary}, std::pair{"outputs", &StorageItems::outputs},
    std::pair{"checkpoint", &StorageItems::checkpoint}};

struct JobShape {
    /// Processes that srun starts, such as MPI ranks.
    int tasks = 1;
    /// A fixed number of threads or workers in each task.
    std::optional<int> threads;
    /// If empty, as few as hold the tasks.
    std::optional<int> nodes;
    /// On each node. If empty, one for a job that uses GPU memory.
    std::optional<int> gpus;
    /// The user has confirmed that the code uses every GPU asked for.
    bool usesAllGpus = false;
    /// One model is spread over the GPUs.
    bool sharded = false;
    /// Independent inputs. More than one makes an array, sized for each.
    int arraySize = 1;
    /// The first task's number, in an array over a range.
    int arrayStart = 0;
    std::optional<int> arrayThrottle;
    /// The program resumes from checkpoints, so a job over the time limit may run in segments.
    bool segments = false;
    /// A short first run, to find the real peaks.
    bool trial = false;

    /// Each node runs one at least.
    [[nodiscard]] int tasksOnItsNodes() const { return std::max(tasks, nodes.value_or(1)); }

    bool operator==(const JobShape&) const = default;
};

/// The variables through which a script tells the command where its local files are, and which input is its own.
inline constexpr QLatin1String inputVariable("JOB_INPUT");
inline constexpr QLatin1String outputVariable("JOB_OUTPUT");
inline constexpr QLatin1String arrayVariable("SLURM_ARRAY_TASK_ID");
inline constexpr QLatin1String itemVariable("JOB_ITEM");

/// Where the command's software comes from, beyond the modules.
enum class Environment { None, Conda, Venv, Uv, Apptainer };
constexpr auto idsOf(Environment) {
    return std::array{"none", "conda", "venv", "uv", "apptainer"};
}

/// What the script says and runs. Only `setup` and `command` are shell; the rest stays text.
struct JobDetails {
    QString name;
    QString account;
    QString partition;
    QString qos;
    QString mail;
    QStringList modules;
    Environment environment = Environment::None;
    /// A conda environment's name or folder, the folder of a venv or a uv project, or an image.
    QString environmentName;
    QString setup;
    QString command;
    /// Whether torchrun starts a Python command, once for each GPU. If empty, it does for training.
    std::optional<bool> torchrun;
    /// If empty, the folder that the script is submitted from.
    QString workFolder;
    /// What the command knows as $JOB_INPUT and $JOB_OUTPUT. On node-local disk they are copied there and back.
    QString inputFolder;
    QString resultFolder;
    /// An array's inputs, one on each line. A task finds its own in $JOB_ITEM.
    QString listFile;
    /// For downloaded models and packages. If empty, a place with more room than the home.
    QString cacheFolder;
    /// The script measures its own run, as a trial always does.
    bool recordsPeaks = false;
    /// Where jobfit-cli is on the cluster, if not on the path.
    QString recorder;

    [[nodiscard]] bool mentions(QLatin1String word) const { return setup.contains(word) || command.contains(word); }
    /// The command, less a leading `srun` that has no options and starts all of it.
    [[nodiscard]] QString withoutPlainSrun() const;
    bool operator==(const JobDetails&) const = default;
};

/// A folder on the cluster, trimmed, with a leading `$HOME` written as `~`.
QString withTilde(const QString& path);

/// A script that is kept as text, because the user edited or opened it.
struct KeptScript {
    /// Empty while the script is jobfit's own.
    QString text;
    /// What jobfit wrote for the plan when the text was last edited. What it writes differently now is patched in.
    QString base;
    /// The file as it was opened, if the script is not jobfit's. The plan then says nothing of its commands.
    QString original;

    [[nodiscard]] bool isKept() const { return !text.isEmpty(); }
    [[nodiscard]] bool isOpened() const { return isKept() && !original.isEmpty(); }
    bool operator==(const KeptScript&) const = default;
};

/// Everything the user has said, and nothing derived from it. It holds ids, never translated text.
struct Plan {
    /// Empty for a worksheet without a cluster.
    QString clusterId;
    /// The profile's text, if the cluster is not an installed one.
    QString clusterProfile;
    QString workload = "custom";
    Settings settings;

    Amounts typed;
    Run typedRun;
    QList<Usage> evidence;
    /// What trials are scaled to, where the recipe does not say.
    RunSize fullRun;
    StorageItems storageItems;
    Headroom headroom;
    JobShape shape;

    /// Empty for the recommended tier, and the first storage place that holds the job.
    QString tier;
    QString storagePlace;
    /// The user has builds of their software for these.
    bool allowAmd = false;
    bool allowArm = false;

    JobDetails job;
    KeptScript script;

    [[nodiscard]] bool recordsPeaks() const { return job.recordsPeaks || shape.trial; }
    bool operator==(const Plan&) const = default;
};

} // namespace jobfit
