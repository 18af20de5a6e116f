#pragma once

#include "core/cluster/gpu_model.h"
#include "core/cluster/limits.h"

#include <QDate>
#include <QStringList>

// A cluster as its profile describes it. docs/profiles.md says what each part means to the people who write one.

namespace jobfit {

enum class Architecture { X86, Arm };
constexpr auto idsOf(Architecture) {
    return std::array{"x86", "arm"};
}

enum class DiskKind { Unknown, Nvme, Ssd, Hdd };
constexpr auto idsOf(DiskKind) {
    return std::array{"unknown", "nvme", "ssd", "hdd"};
}

/// The option that asks for GPUs.
enum class GpuOption { Gres, GpusPerNode, Gpus };
constexpr auto idsOf(GpuOption) {
    return std::array{"gres", "gpus-per-node", "gpus"};
}

/// A node's own disk, and how a job asks for it and finds it.
struct LocalDisk {
    std::optional<Bytes> size;
    DiskKind kind = DiskKind::Unknown;
    /// A fixed folder. If empty, the environment variable names it.
    QString path;
    QString variable = "TMPDIR";
    /// Whether `--tmp` is written.
    bool tmpOption = false;
    /// A generic resource, counted in GB, that reserves the space.
    QString gres;
    QString constraint;

    bool operator==(const LocalDisk&) const = default;
};

struct TierGpus {
    GpuModel model;
    int perNode = 1;
    /// Slurm's name for the type. Empty where the partition picks the card.
    QString type;
    /// The newest major CUDA version the driver runs, if that is what holds the tier back.
    std::optional<int> newestCuda;
    /// Slurm does not tell the cards' size. Until someone states it, the model is the smallest of its name.
    bool asksMemory = false;
    std::optional<Bytes> statedMemory;
    /// Nothing keeps a job from getting another tier's card, which is this small.
    std::optional<Bytes> leastMemory;

    [[nodiscard]] bool isSizeInDoubt() const { return asksMemory && !statedMemory; }
    /// What a job can count on.
    [[nodiscard]] std::optional<Bytes> memory() const { return lowerOf(model.memory, leastMemory); }

    bool operator==(const TierGpus&) const = default;
};

inline constexpr int mostCoresInNode = 100'000;

/// Identical nodes. Capacities are what a job can ask for on one of them.
struct NodeTier {
    QString name;
    int nodes = 1;
    int cores = 1;
    Bytes ram;
    /// Slurm hands out this many of `cores` together.
    int threadsPerCore = 1;
    Architecture architecture = Architecture::X86;
    std::optional<TierGpus> gpus;
    std::optional<LocalDisk> localDisk;
    /// Ids of the partitions that reach it, the preferred one first.
    QStringList partitions;
    /// By name, the partitions that hold only some of its nodes.
    QMap<QString, int> nodesIn;
    QString constraint;
    /// What else --constraint can name on these nodes.
    QStringList features;
    Limits limits;
    /// Among equally adequate tiers, a lower rank goes first.
    int rank = 0;
    QString note;
    /// Which of its figures the sources do not state.
    QString assumed;

    /// Slurm gives a node 1 MB where it does not count memory.
    [[nodiscard]] bool isRamKnown() const { return ram > mebibyte; }
    bool operator==(const NodeTier&) const = default;
};

struct Partition {
    /// The name, unless one partition is described several times, once for each QOS.
    QString id;
    QString name;
    QString qos;
    /// Where not all of the user's accounts may use it, those that may.
    QStringList accounts;
    /// It is used only when a job names it or its QOS, or nothing else reaches the tier.
    bool onRequest = false;
    /// A running job can be stopped to make room for another.
    bool preemptible = false;
    /// The cluster routes jobs here by itself, so scripts leave the name out.
    bool automatic = false;
    /// A job gets its nodes whole, and is charged for all their cores.
    bool wholeNodes = false;
    bool omitMemory = false;
    bool omitCores = false;
    std::optional<double> chargeFactor;
    Limits limits;

    bool operator==(const Partition&) const = default;
};

struct Qos {
    QString name;
    QString note;
    Limits limits;
    /// Its limits replace the usual ones, and so can be higher.
    bool liftsLimits = false;
    /// It starts GPU jobs sooner, so it is offered to those that fit it.
    bool boostsGpuJobs = false;

    bool operator==(const Qos&) const = default;
};

/// A file system that outlasts the job.
struct StoragePlace {
    QString id;
    QString title;
    QString path;
    std::optional<Bytes> quota;
    /// Not everyone has it, so it is used only when the user says so.
    bool onRequest = false;
    QString constraint;
    QString note;

    bool operator==(const StoragePlace&) const = default;
};

struct AccountRule {
    bool required = false;
    /// What such an account looks like, with the part that varies in angle brackets: `gpu_<group>.prj`.
    QString form;

    /// Whether `account` has the parts of the form that stand outside its angle brackets.
    [[nodiscard]] bool hasForm(const QString& account) const;
    bool operator==(const AccountRule&) const = default;
};

struct Cluster {
    QString id;
    QString title;
    QString summary;
    /// Its ClusterName, by which it is known when it is detected.
    QString slurmName;
    QDate checked;
    QStringList sources;
    QStringList notes;
    /// Where a detected cluster differs from its profile.
    QStringList changes;
    QStringList modules;
    /// The host that people log in to.
    QString login;
    /// It names every partition, GPU type and feature, as Slurm's own description does.
    bool isComplete = false;
    GpuOption gpuOption = GpuOption::Gres;
    /// Slurm kills a job by a sum that counts shared pages for each process.
    bool enforcesSummedRam = false;
    AccountRule cpuAccount;
    AccountRule gpuAccount;
    /// Those that this user may charge, if they are known.
    QStringList accounts;
    QString defaultAccount;
    Limits limits;
    QList<NodeTier> tiers;
    QList<Partition> partitions;
    /// Where a job goes that names none. Empty if that is unknown, or the cluster routes jobs.
    QString defaultPartition;
    /// Partitions that exist, but whose nodes and limits the profile does not know.
    QStringList otherPartitions;
    QList<Qos> qos;
    /// In the order in which they are tried.
    QList<StoragePlace> storage;
    /// The profile as written, comments included.
    QString profileText;

    /// Ignores case, as a tier's name is jobfit's own. Slurm's names below are case-sensitive.
    [[nodiscard]] const NodeTier* findTier(const QString& name) const;
    [[nodiscard]] const Partition* findPartition(const QString& partitionId) const;
    [[nodiscard]] const Qos* findQos(const QString& name) const;
    [[nodiscard]] const StoragePlace* findPlace(const QString& placeId) const;

    [[nodiscard]] QStringList tierNames() const;
    [[nodiscard]] QStringList partitionNames() const;
    [[nodiscard]] QStringList qosNames() const;
    [[nodiscard]] const AccountRule& accountRule(bool usesGpu) const { return usesGpu ? gpuAccount : cpuAccount; }

    /// Every limit on a job that runs on `tier` through `partition`, with the QOS of this name, if any.
    [[nodiscard]] Limits limitsFor(const NodeTier& tier, const Partition& partition, const QString& qosName = {}) const;

    bool operator==(const Cluster&) const = default;
};

/// The id under which a plan asks for node-local disk, beside the ids of the lasting places.
inline constexpr QLatin1String localDiskId("local");

} // namespace jobfit
