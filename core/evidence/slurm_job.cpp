#include "core/evidence/slurm_job.h"

#include "core/cluster/limits.h"

#include <algorithm>
#include <map>
#include <span>

namespace jobfit::evidence {

void SlurmJob::addStep(const SlurmRecord& step, bool isLaunched) {
    const SlurmRecord job = m_own.value_or(step);
    const int nodes = step.nodes.value_or(isLaunched ? job.nodes.value_or(1) : 1);
    const int tasks = step.tasks.value_or(nodes);
    // MaxRSS is one task's. No node holds more than its share of such tasks, nor more than all of them hold.
    std::optional<Bytes> ram = step.totalRam ? std::optional(*step.totalRam / nodes) : std::nullopt;
    if (step.largestRam)
        ram = step.tasks || !step.totalRam
                  ? lowerOf<Bytes>(*step.largestRam * divideRoundingUp(tasks, nodes), step.totalRam)
                  : std::max(ram, step.largestRam);
    if (ram > m_steps.ram) {
        m_steps.ram = ram;
        m_steps.doubts.setFlag(Doubt::OneTask, isLaunched && !step.tasks && !step.totalRam && job.cores != 1);
    }
    if (isLaunched)
        m_steps.tasks = std::max(m_steps.tasks, step.tasks);
    // Slurm's usual limit on a job's steps.
    constexpr std::size_t mostSteps = 40'000;
    if (isLaunched && ram && step.elapsed && m_launched.size() < mostSteps)
        m_launched.push_back({step.start, *step.elapsed, *ram * nodes});

    // Slurm adds gres/gpumem over every GPU that a task uses.
    const int gpus = step.gpus.value_or(divideRoundingUp(job.gpus.value_or(1), isLaunched ? 1 : job.nodes.value_or(1)));
    const int sharing = step.largestVram ? divideRoundingUp(gpus, tasks) : gpus;
    const std::optional<Bytes> summed = step.largestVram ? step.largestVram : step.totalVram;
    if (summed && *summed / sharing > m_steps.vram) {
        m_steps.vram = *summed / sharing;
        m_steps.vramIsBound = sharing > 1;
        m_steps.doubts.setFlag(Doubt::GpusSummed, sharing > 1);
    }

    if (step.cpuTime)
        m_steps.cpuTime = m_steps.cpuTime.value_or(Duration()) + *step.cpuTime;
    m_steps.elapsed = std::max(m_steps.elapsed, step.elapsed);
    m_steps.gpus = std::max(m_steps.gpus, step.gpus);
    m_steps.nodes = std::max(m_steps.nodes, step.nodes);
    if (m_steps.outcome != Outcome::OutOfRam &&
        (!m_steps.outcome || (step.outcome && step.outcome != Outcome::Completed)))
        m_steps.outcome = step.outcome;
}

Bytes SlurmJob::ramAtOnce(std::optional<Duration> elapsed) const {
    Duration busy;
    std::vector<Bytes> sizes;
    std::map<Duration, Bytes> changes;
    for (const Launched& step : m_launched) {
        busy = busy + step.elapsed;
        sizes.push_back(step.ram);
        if (step.start) {
            changes[*step.start] = changes[*step.start] + step.ram;
            changes[*step.start + step.elapsed] = changes[*step.start + step.elapsed] - step.ram;
        }
    }
    Bytes held;
    Bytes most;
    for (const auto& change : changes)
        most = std::max(most, held = held + change.second);
    if (!changes.empty() || !elapsed)
        return most;
    // With no starts to go by, as many ran at once as their times call for. Each time is rounded to seconds.
    const qint64 atOnce =
        std::clamp<qint64>((busy - second * std::ssize(sizes)).covering(*elapsed), 1, std::ssize(sizes));
    std::ranges::sort(sizes, std::greater());
    return std::ranges::fold_left(std::span(sizes).first(atOnce), Bytes(), std::plus());
}

Observation SlurmJob::observation() const {
    Observation run = m_steps;
    run.sampledBySlurm = true;
    if (!m_own)
        return run;
    const auto prefer = [](auto& target, const auto& own) { target = own ? own : target; };
    prefer(run.elapsed, m_own->elapsed);
    prefer(run.cpuTime, m_own->cpuTime);
    prefer(run.gpus, m_own->gpus);
    prefer(run.nodes, m_own->nodes);
    run.allocatedCores = m_own->cores;
    if (m_launched.size() > 1)
        run.ram = std::max(*run.ram, ramAtOnce(run.elapsed) / run.nodes.value_or(1));
    // A step can be killed for its memory while the script goes on and completes.
    if (run.outcome != Outcome::OutOfRam)
        prefer(run.outcome, m_own->outcome);
    if (m_own->memory)
        run.ramLimit = *m_own->memory / run.nodes.value_or(1);
    prefer(run.ramLimit, m_own->memoryPerNode);
    return run;
}

} // namespace jobfit::evidence
