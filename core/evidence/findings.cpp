#include "core/evidence/findings.h"

#include "core/base/quantity_parser.h"
#include "core/base/translation.h"
#include "core/evidence/combining.h"

namespace jobfit::evidence {
namespace {

/// More than this many things in one input are too many to pick from, so the rest count as one.
constexpr qsizetype mostParts = 40;
constexpr qsizetype longestName = 60;
/// Slurm samples every 30 s unless told otherwise, and a peak needs more than one look.
constexpr Duration shortRun = minute * 2;
constexpr double nearlyAll = 0.9;
/// vLLM takes 90% of a card by default, less what it leaves for its context.
constexpr double nearlyWholeGpu = 0.88;

/// What is absurd is as good as unknown, and no plan could hold it.
template <class Value>
std::optional<Value> within(std::optional<Value> value, Value most) {
    return value > Value() && value <= most ? value : std::nullopt;
}

std::optional<Cores> coresOf(const Observation& run) {
    if (run.sustainedCores)
        return within(run.sustainedCores, mostCores);
    const double cores = run.cpuTime && run.elapsed ? *run.cpuTime / *run.elapsed : run.cpuPercent.value_or(0) / 100;
    return cores > 0 && cores <= mostCores / core
               ? std::optional(amountOf<Cores>(cores * static_cast<double>(core.count())))
               : std::nullopt;
}

Doubts doubtsOn(const Observation& run, std::optional<Cores> cores) {
    Doubts doubts = run.doubts;
    const bool isCapped = cores && run.allocatedCores && usesAll(*cores, *run.allocatedCores);
    if (cores && !run.sustainedCores)
        doubts |= isCapped ? Doubt::CpuCapped : Doubt::CpuAverage;
    if (run.sampledBySlurm && run.elapsed && *run.elapsed < shortRun)
        doubts |= Doubt::ShortRun;
    if (run.sampledBySlurm && run.ramLimit && run.ram > run.ramLimit && run.outcome == Outcome::Completed)
        doubts |= Doubt::ForksCounted;
    if (run.vram && run.vramCapacity && *run.vram / *run.vramCapacity >= nearlyWholeGpu)
        doubts |= Doubt::WholeGpu;
    return doubts;
}

} // namespace

bool usesAll(Cores used, int allocated) {
    return used / core >= nearlyAll * allocated;
}

Usage usageOf(const Observation& run) {
    Usage usage;
    const Amounts amounts{coresOf(run), within(run.vram, largestSize), within(run.ram, largestSize),
                          within(run.storage, largestSize), within(run.elapsed, longestTime)};
    forEachResource(
        [&](Resource resource, auto& figure, const auto& amount) {
            if (!amount)
                return;
            figure = {amount, run.source, usualScope(resource)};
            usage.history[resource] = run.history[resource];
        },
        usage.figures, amounts);
    if (run.ramIsBound && run.ram)
        usage.figures.ram.kind = FigureKind::LowerBound;
    if (run.vramIsBound && run.vram)
        usage.figures.vram.kind = FigureKind::LowerBound;
    usage.gpus = within(run.gpus, mostTasks);
    usage.nodes = within(run.nodes, mostNodes);
    usage.tasks = within(run.tasks, mostTasks);
    usage.ramLimit = within(run.ramLimit, largestSize);
    usage.summedRam = within(run.summedRam, largestSize);
    usage.summedRamIsEnforced = run.summedRamIsEnforced;
    usage.hasState = run.outcome.has_value();
    usage.doubts = doubtsOn(run, amounts.cores);
    // Without control groups, Slurm kills a job that is over its limit and calls it FAILED.
    const bool wasKilled =
        run.outcome == Outcome::Stopped && run.sampledBySlurm && run.ramLimit && run.ram > run.ramLimit;
    markOutcome(usage, wasKilled ? Outcome::OutOfRam : run.outcome.value_or(Outcome::Completed));
    return usage;
}

void Findings::add(QLatin1String format, QStringView name, const Observation& run) {
    Usage usage = usageOf(run);
    if (!usage.hasFigures()) {
        if (run.outcome && resourceAtFault(*run.outcome))
            report(*run.outcome);
        return;
    }
    const QString part = name.isEmpty() ? QString(format) : format + ", " + name.left(longestName).toString();
    usage.part = m_usages.size() < mostParts || m_indices.contains(part) ? part : format + QStringLiteral(", …");
    if (const auto known = m_indices.constFind(usage.part); known != m_indices.cend()) {
        merge(m_usages[*known], usage);
    } else {
        m_indices.insert(usage.part, m_usages.size());
        m_usages << usage;
    }
}

void Findings::report(Outcome failure) {
    // The first cause is the real one: what follows is the job being cleared away.
    if (!m_failure || m_failure == Outcome::Stopped)
        m_failure = failure;
}

void Findings::complain(const QString& cause, const QString& command) {
    if (!m_complaint)
        m_complaint = {cause, command};
}

void Findings::noteJobId(QStringView id) {
    const QStringView digits(id.begin(),
                             std::ranges::find_if_not(id, [](QChar next) { return next >= '0' && next <= '9'; }));
    if (!digits.isEmpty() && digits.size() <= 10)
        m_jobId = digits.toString();
}

Result<QList<Usage>> Findings::usages(const QString& origin) const {
    QList<Usage> found = m_usages;
    if (found.isEmpty() && m_failure && resourceAtFault(*m_failure))
        found.emplace_back().part = m_jobId;
    for (Usage& usage : found) {
        usage.origin = origin;
        usage.doubts |= m_commonDoubts;
        if (m_failure)
            blame(usage, *m_failure);
    }
    if (!found.isEmpty())
        return found;
    const auto [cause, command] =
        m_complaint.value_or(std::pair(Tr::tr("It holds nothing that jobfit knows: its own record, sacct, seff, "
                                              "jobstats, PACE's summary, time, nvidia-smi, du, a "
                                              "Snakemake or Nextflow table, or an out-of-memory message."),
                                       sacctCommand()));
    return failure(
        {Tr::tr("%1 Run: %2").arg(cause, m_jobId.isEmpty() ? command : QString(command).replace("JOBID", m_jobId)),
         origin});
}

QString sacctCommand(const QString& jobId) {
    return "sacct -j " + (jobId.isEmpty() ? "JOBID" : jobId) + " -P -o " + sacctColumns;
}

QString nvidiaSmiCommand() {
    return nvidiaSmiQuery + QString(" -l 5 > gpu.csv");
}

} // namespace jobfit::evidence
