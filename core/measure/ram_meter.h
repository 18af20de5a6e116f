#pragma once

#include "core/measure/memory_files.h"
#include "core/measure/page_sharing.h"

namespace jobfit::measure {

/// The RAM of a tree of processes, with the spikes between readings that the kernel's high-water marks give away.
class RamMeter {
public:
    explicit RamMeter(MemoryFiles files);

    /// The most that was in use since the last reading.
    Bytes read(const ProcessTree& tree, Duration elapsed);

    /// The tree's RAM when one of its processes reached `highWater`, if no reading saw that. It is all that is left of
    /// a child that came and went between two. `faults` are those of all that have ended.
    [[nodiscard]] Bytes unseenSpike(Bytes highWater, qint64 faults) const;

private:
    struct Seen {
        Process process;
        Bytes own;
    };
    /// The reading at which ended children had left the most faults that no reading saw.
    struct Busiest {
        Bytes faulted;
        Bytes parent;
        Bytes others;
    };

    [[nodiscard]] Bytes spikeOf(const Process& process, const Seen& before, Bytes total);

    MemoryFiles m_files;
    Bytes m_hugeAtStart;
    Bytes m_hugeAtSpike;
    PageSharing m_pages;
    QHash<pid_t, Seen> m_seen;
    Bytes m_total;
    Bytes m_peak;
    Process m_largest;
    Busiest m_busiest;
};

} // namespace jobfit::measure
