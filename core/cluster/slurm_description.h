#pragma once

#include "core/cluster/cluster.h"
#include "core/cluster/slurm_values.h"

#include <QHash>

// What Slurm says of itself, in its own terms, before it is made into a Cluster.

namespace jobfit {

struct SlurmNode {
    /// Empty for a row of sinfo's that only counts its nodes.
    QString name;
    int count = 1;
    /// What a job can ask for.
    int cores = 1;
    Bytes ram;
    int threadsPerCore = 1;
    std::optional<Bytes> disk;
    /// A node that is down does not say.
    std::optional<Architecture> architecture;
    QList<Gres> gres;
    QStringList features;
    QStringList partitions;
    /// Slurm does not count its memory, so `ram` is what was free on it, or 1 MB.
    bool isRamUncounted = false;

    /// At the moment of asking.
    bool takesJobs = true;
    int busyCores = 0;
    Bytes busyRam;
    std::optional<QList<Gres>> busyGres;
};

/// Who may use something: those allowed if any are named, and else all but those denied.
struct Admission {
    QStringList allowed;
    QStringList denied;

    /// `names` are one thing's, such as an account and those above it.
    [[nodiscard]] bool admits(const QStringList& names) const;
};

struct SlurmPartition {
    QString name;
    bool isDefault = false;
    /// It starts jobs now, with no reservation.
    bool isOpen = true;
    bool isHidden = false;
    bool isRootOnly = false;
    bool wholeNodes = false;
    bool allowsPreemption = false;
    int priorityTier = 1;
    /// Its own QOS, whose limits hold for all its jobs.
    QString qos;
    Admission groups;
    Admission accounts;
    Admission jobQos;
    Limits limits;
};

/// The limits of a QOS or an association, by how they combine with others.
struct SlurmLimits {
    /// In each of these, the first that is set holds. A zero, but for GPUs, lets no job run.
    Limits perJob;
    Limits perUser;
    Limits perAccount;
    Limits group;
    /// It also limits something that jobfit cannot count, such as billing.
    bool hasOthers = false;
};

struct SlurmQos {
    QString name;
    QStringList flags;
    QStringList preempts;
    double usageFactor = 1;
    /// It multiplies an association's limits on resources.
    double limitFactor = 1;
    SlurmLimits limits;
};

struct SlurmAssociation {
    QString account;
    /// Empty for every partition.
    QString partition;
    QStringList qos;
    QString defaultQos;
    SlurmLimits limits;
};

struct SlurmAccount {
    QString parent;
    /// What all its users and all the accounts below it may have together.
    Limits group;
};

/// The person asking.
struct SlurmUser {
    bool isRoot = false;
    QStringList groups;
    QString defaultAccount;
    /// Empty where there is no accounting.
    QList<SlurmAssociation> associations;
    QList<SlurmQos> qos;
    /// Every account, the user's and those above them.
    QHash<QString, SlurmAccount> accounts;
};

struct SlurmDescription {
    QList<SlurmNode> nodes;
    QList<SlurmPartition> partitions;
    /// From slurm.conf or `scontrol show config`, with keys in lower case.
    QHash<QString, QString> settings;
    /// Known only to the cluster itself.
    std::optional<SlurmUser> user;
    /// What the source leaves in doubt.
    QStringList notes;
    /// It names every GPU type, feature and partition.
    bool isComplete = false;

    [[nodiscard]] bool settingHas(const char* key, const char* word) const {
        return settings.value(key).contains(word, Qt::CaseInsensitive);
    }
};

/// Whether, with these JobAcctGather settings, Slurm kills jobs by a sum that counts shared pages for each process.
bool enforcesSummedRam(const QString& type, const QString& parameters);

inline constexpr qsizetype mostPartitions = 1000;
inline constexpr Bytes largestDescription = mebibyte * 100;

/// Whether text is meant as the output of scontrol or sinfo, or as a slurm.conf.
bool looksLikeSlurmDescription(const QString& text);

/// Reads `scontrol show nodes` with any of its partitions and its config, a slurm.conf, or a table of sinfo's.
Result<SlurmDescription> readSlurmDescription(const QString& text);

// The readers of each kind, and what they share.
namespace slurm_text {

Result<SlurmDescription> readRecords(const QString& text);
Result<SlurmDescription> readSinfo(const QString& text);

/// The items between commas; none for `(null)` or `N/A`.
QStringList listIn(QStringView text);
/// A node's generic resources: `gpu:a100:2(S:0),gpu_mem:no_consume:80G`.
std::optional<QList<Gres>> nodeGresIn(QStringView text);
/// Empty for no limit.
std::optional<Duration> timeLimitIn(QStringView text);
std::optional<Bytes> sizeLimitIn(QStringView text);
inline constexpr const char* describingCommand = "scontrol show config; scontrol show partitions; scontrol show nodes";
/// The sentence that says what to run for a description that jobfit can use.
QString whatToRun();
QString tooManyNodes();

} // namespace slurm_text
} // namespace jobfit
