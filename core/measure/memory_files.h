#pragma once

#include "core/measure/file_scan.h"

namespace jobfit::measure {

/// Files that live in RAM: what has been added to /dev/shm and other tmpfs folders, and memfds.
class MemoryFiles {
public:
    /// Those of `folders` that are in memory are watched, with the usual temporary ones.
    MemoryFiles(const QList<record::Folder>& folders, QByteArray leftOut);

    /// Looks again if it is time to, or if `isUrgent`.
    void update(const QList<pid_t>& pids, Duration elapsed, bool isUrgent);

    [[nodiscard]] bool isEmpty() const { return (m_mapped + m_unmapped).isZero(); }
    /// The files and the tree's shared memory together. A mapped file is in both.
    [[nodiscard]] Bytes with(Bytes sharedMemory) const { return m_unmapped + std::max(m_mapped, sharedMemory); }

private:
    [[nodiscard]] std::optional<FileSizes> scan() const;

    QList<QByteArray> m_folders;
    QByteArray m_leftOut;
    FileSizes m_before;
    Bytes m_mapped;
    Bytes m_unmapped;
    Duration m_nextLook;
};

} // namespace jobfit::measure
