#include "core/measure/ram_meter.h"

#include <unistd.h>

namespace jobfit::measure {
namespace {

constexpr Percent noise{1};
/// Mapped files beyond this are data, and not just the program's code.
constexpr Bytes codeSize = mebibyte * 32;

/// All that the machine has handed out in huge pages, each of which takes only one fault.
Bytes hugePages() {
    static const Bytes each(readProc("/sys/kernel/mm/transparent_hugepage/hpage_pmd_size").trimmed().toLongLong());
    return each * numberAfter(readProc("/proc/vmstat"), "thp_fault_alloc ").value_or(0);
}

} // namespace

RamMeter::RamMeter(MemoryFiles files)
    : m_files(std::move(files)), m_hugeAtStart(hugePages()), m_hugeAtSpike(m_hugeAtStart) {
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
    Busiest now{{}, {}, std::min(total, m_total)};
    for (const Process& process : tree.processes()) {
        const Seen before = m_seen.take(process.pid);
        most = std::max(most, spikeOf(process, before, total));
        if (process.highWater > m_largest.highWater)
            m_largest = process;
        if (process.childFaults > before.process.childFaults) {
            now.faulted = now.faulted + pageSize() * (process.childFaults - before.process.childFaults);
            now.parent = std::max({now.parent, process.anonymous, before.process.anonymous});
        }
        seen[process.pid] = {process, m_pages.own(process)};
    }
    for (const Seen& ended : std::as_const(m_seen))
        now.faulted = now.faulted - pageSize() * (ended.process.faults + ended.process.childFaults);
    if (now.faulted > m_busiest.faulted)
        m_busiest = now;
    m_seen = seen;
    m_total = total;
    m_peak = std::max(m_peak, total);
    return most;
}

Bytes RamMeter::spikeOf(const Process& process, const Seen& before, Bytes total) {
    // A fork is born with its parent's mark, and an unmapped file leaves one that was only page cache.
    const bool isNewFork = process.isFork && before.process.pid == 0;
    if (isNewFork || process.highWater <= before.process.highWater || before.process.files > process.files + codeSize)
        return {};
    Bytes gone = process.highWater - process.anonymous - std::max(process.files, before.process.files) -
                 std::max(process.shared, before.process.shared);
    // A file that no reading saw mapped gives itself away too: each of its faults maps many pages.
    Bytes faulted =
        before.process.anonymous - process.anonymous + pageSize() * (process.faults - before.process.faults);
    if (gone > faulted + mebibyte) {
        const Bytes huge = hugePages();
        faulted = faulted + (huge - std::exchange(m_hugeAtSpike, huge));
    }
    gone = std::min(gone, faulted);
    const Bytes own = m_pages.own(process);
    return std::min(total - own, m_total - before.own) + own + gone;
}

Bytes RamMeter::unseenSpike(Bytes highWater, qint64 faults) const {
    if (highWater <= increasedBy(m_largest.highWater, noise) ||
        m_largest.files > std::max(codeSize, m_largest.anonymous))
        return {};
    const Bytes whole = std::min(highWater - m_largest.files, pageSize() * faults + (hugePages() - m_hugeAtStart));
    // If it was a fork, its mark includes its parent's pages, for which it had no faults.
    const Bytes least = std::max(Bytes(), whole - m_busiest.parent);
    // With no unseen child to account for it, it is that of a known process, which grew just before it ended.
    if (m_busiest.faulted < std::max(least, whole / 4) / 2)
        return whole;
    return std::max(whole, m_busiest.others + std::clamp(m_busiest.faulted, least, whole));
}

} // namespace jobfit::measure
