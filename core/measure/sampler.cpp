#include "core/measure/sampler.h"

#include <unistd.h>

namespace jobfit::measure {
namespace {

/// In some containers nothing tells of new processes, so they are searched for anyway.
constexpr Duration searchPause = second * 2;

Duration durationOf(const timeval& time) {
    return second * time.tv_sec + millisecond * (time.tv_usec / 1000);
}

} // namespace

Sampler::Sampler(const QList<record::Folder>& folders, const QByteArray& recordPath, bool withSiblings)
    : m_tree(withSiblings ? QList<pid_t>{getpid(), getppid()} : QList<pid_t>{getpid()}),
      m_ram(MemoryFiles(folders, recordPath)), m_storage(folders, recordPath) {
    for (const pid_t helper : m_gpus.helpers())
        m_tree.leaveOut(helper);
}

record::Sample Sampler::read(Duration elapsed, bool isLast) {
    const bool searches = elapsed >= m_nextSearch;
    if (searches)
        m_nextSearch = elapsed + searchPause;
    m_tree.refresh(searches);
    if (isLast)
        m_storage.finish();

    record::Sample sample;
    Duration cpuTime = m_endedCpuTime;
    for (const Process& process : m_tree.processes()) {
        cpuTime = cpuTime + process.cpuTime;
        sample.summedRam = sample.summedRam + process.resident;
        sample.isElsewhere = sample.isElsewhere || process.name == "srun" || process.name == "docker";
    }
    m_cpu.add(elapsed, cpuTime);
    sample.elapsed = elapsed;
    sample.cpuTime = m_cpu.total();
    sample.cores = m_cpu.cores(isLast);
    sample.ram = m_ram.read(m_tree, elapsed);
    sample.ram = std::max(sample.ram, m_ram.unseenSpike(std::exchange(m_endedHighWater, Bytes()), m_endedFaults));
    const QList<pid_t> pids = living();
    sample.storage = m_storage.growth(pids);
    sample.gpus = m_gpus.read(pids, elapsed);
    return sample;
}

void Sampler::noteEnded(pid_t pid, const rusage& used) {
    if (m_gpus.noteEnded(pid))
        return;
    m_endedCpuTime = m_endedCpuTime + durationOf(used.ru_utime) + durationOf(used.ru_stime);
    m_endedFaults += used.ru_minflt;
    m_endedHighWater = std::max(m_endedHighWater, kibibyte * used.ru_maxrss);
}

QList<pid_t> Sampler::findLiving() {
    m_tree.refresh(true);
    return living();
}

} // namespace jobfit::measure
