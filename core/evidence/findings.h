#pragma once

#include "core/base/error.h"
#include "core/plan/usage.h"

#include <QHash>

namespace jobfit::evidence {

/// What one run used, as a reader found it.
struct Observation {
    std::optional<Duration> elapsed;
    /// Summed over all cores. With `elapsed`, it gives the cores.
    std::optional<Duration> cpuTime;
    std::optional<double> cpuPercent;
    /// Where the cores were followed over time, and so are no average.
    std::optional<Cores> sustainedCores;
    std::optional<Bytes> ram;
    std::optional<Bytes> vram;
    std::optional<Bytes> storage;
    bool ramIsBound = false;
    bool vramIsBound = false;
    Source source = Source::Imported;
    ByResource<History> history;
    std::optional<Bytes> summedRam;
    bool summedRamIsEnforced = false;

    /// What the run was given, where the format says.
    std::optional<int> allocatedCores;
    std::optional<int> nodes;
    std::optional<int> tasks;
    std::optional<int> gpus;
    std::optional<Bytes> ramLimit;
    std::optional<Bytes> vramCapacity;

    std::optional<Outcome> outcome;
    /// Its RAM comes from Slurm's sampling, with all that that misses.
    bool sampledBySlurm = false;
    Doubts doubts;
};

Usage usageOf(const Observation& run);
/// Whether a run used so nearly all its cores that they may have held it back.
bool usesAll(Cores used, int allocated);

/// Collects what the readers find in one input, in memory that does not grow with it.
class Findings {
public:
    /// Runs of the same `format` and `name` are repeats of one thing.
    void add(QLatin1String format, QStringView name, const Observation& run);
    /// A failure that the text reports, which bears on every figure in it.
    void report(Outcome failure);
    /// Why something that looked like evidence told nothing, and what to run. The first such is kept.
    void complain(const QString& cause, const QString& command);
    void doubtAll(Doubt doubt) { m_commonDoubts |= doubt; }
    /// The latest job that the text mentions, for the commands in messages.
    void noteJobId(QStringView id);

    /// One usage for each thing found. A failure without figures is one too. An error if there is neither.
    [[nodiscard]] Result<QList<Usage>> usages(const QString& origin) const;

private:
    QList<Usage> m_usages;
    QHash<QString, qsizetype> m_indices;
    std::optional<Outcome> m_failure;
    std::optional<std::pair<QString, QString>> m_complaint;
    Doubts m_commonDoubts;
    QString m_jobId;
};

/// The sacct call that prints all that jobfit reads. JOBID stands for an unknown id.
QString sacctCommand(const QString& jobId = {});
QString nvidiaSmiCommand();
inline constexpr QLatin1String nvidiaSmiQuery("nvidia-smi --query-gpu=index,memory.used,memory.total --format=csv");

inline constexpr const char* sacctColumns =
    "JobID,JobName,State,Start,Elapsed,TotalCPU,NNodes,NTasks,ReqMem,MaxRSS,AllocTRES,TRESUsageInMax,TRESUsageInTot";

} // namespace jobfit::evidence
