#include "core/measure/ram_meter.h"

#include <unistd.h>

namespace jobfit::measure {
namespace {

constexpr Percent noise{1};
/// Mapped files beyond this are data, and not just the program's code.
constexpr Bytes codeSize = mebibyte * 32;

} // namespace

RamMeter::RamMeter(MemoryFiles files) : m_files(std::move(files)) {
    // The command starts as a copy of this process, and keeps that mark.
    m_largest.highWater = readProcess(getpid()).value_or(Process()).highWater;
}

Bytes RamMeter::read(const ProcessTree& tree, Duration elapsed) {
    m_pages.update(tree.processes(), elapsed);
    const auto sum = [this] { return m_pages.anonymous() + m_files.with(m_pages.sharedMemory()); };
    // A new peak must not rest on files that have since been deleted or mapped.
    m_files.update(tree.living(), elapsed, !m_files.isEmpty() && sum() > increasedBy(m_peak, noise));
    const Bytes total = sum();

    Bytes most = total;
    QHash<pid_t, Seen> seen;
    for (const Process& process : tree.processes()) {
        const Seen before = m_seen.value(process.pid);
        most = std::max(most, spikeOf(process, before, total));
        if (process.highWater > m_largest.highWater)
            m_largest = process;
        if (const Bytes faulted = pageSize() * (process.childFaults - before.process.childFaults);
            faulted > m_busiest.faulted)
            m_busiest = {faulted, std::max(process.anonymous, before.process.anonymous), std::min(total, m_total)};
        seen[process.pid] = {process, m_pages.own(process)};
    }
    m_seen = seen;
    m_total = total;
    m_peak = std::max(m_peak, total);
    return most;
}

Bytes RamMeter::spikeOf(const Process& process, const Seen& before, Bytes total) const {
    // A fork is born with its parent's mark, and an unmapped file leaves one that was only page cache.
    const bool isNewFork = process.isFork && before.process.pid == 0;
    if (isNewFork || process.highWater <= before.process.highWater || before.process.files > process.files + codeSize)
        return {};
    const Bytes gone = process.highWater - process.anonymous - std::max(process.files, before.process.files) -
                       std::max(process.shared, before.process.shared);
    const Bytes own = m_pages.own(process);
    return std::min(total - own, m_total - before.own) + own + gone;
}

Bytes RamMeter::unseenSpike(Bytes highWater) const {
    if (highWater <= increasedBy(m_largest.highWater, noise) ||
        m_largest.files > std::max(codeSize, m_largest.anonymous))
        return {};
    const Bytes whole = highWater - m_largest.files;
    // If it was a fork, its mark includes its parent's pages, for which it had no faults.
    return std::max(whole, m_busiest.others + std::clamp(m_busiest.faulted, whole - m_busiest.parent, whole));
}

} // namespace jobfit::measure
