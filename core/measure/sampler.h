#pragma once

#include "core/measure/cpu_meter.h"
#include "core/measure/gpu_watch.h"
#include "core/measure/ram_meter.h"
#include "core/measure/storage_watch.h"

#include <sys/resource.h>

namespace jobfit::measure {

/// Reads all that the descendants of this process use, or with `withSiblings` those of its parent.
class Sampler {
public:
    /// The record's own file is left out of the storage.
    Sampler(const QList<record::Folder>& folders, const QByteArray& recordPath, bool withSiblings);

    record::Sample read(Duration elapsed, bool isLast);
    /// Takes what a child that has been collected used, with its own children.
    void noteEnded(pid_t pid, const rusage& used);

    /// As of the last reading, or afresh.
    [[nodiscard]] QList<pid_t> living() const { return m_tree.living(); }
    QList<pid_t> findLiving();

private:
    GpuWatch m_gpus;
    ProcessTree m_tree;
    CpuMeter m_cpu;
    RamMeter m_ram;
    StorageWatch m_storage;
    Duration m_endedCpuTime;
    Bytes m_endedHighWater;
    qint64 m_endedFaults = 0;
    Duration m_nextSearch;
};

} // namespace jobfit::measure
