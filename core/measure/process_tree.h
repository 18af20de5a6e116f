#pragma once

#include "core/measure/proc_file.h"

#include <QSet>

namespace jobfit::measure {

/// A process as /proc shows it, without walking its pages.
struct Process {
    pid_t pid = 0;
    pid_t parent = 0;
    /// Tells it from a later process with the same id.
    qint64 startTick = 0;
    QByteArray name;
    bool hasEnded = false;
    /// It has not called exec, so it may share its parent's pages.
    bool isFork = false;
    /// With that of the children that it has waited for.
    Duration cpuTime;
    qint64 faults = 0;
    qint64 childFaults = 0;

    /// All that is resident, and the most that ever was.
    Bytes resident;
    Bytes highWater;
    /// Its own pages, swapped ones included; shared memory; and mapped files, which are page cache.
    Bytes anonymous;
    Bytes shared;
    Bytes files;
};

/// Empty if it has gone. The sizes' details are those of `before` if nothing has touched its memory since.
std::optional<Process> readProcess(pid_t pid, const Process* before = nullptr);

/// The descendants of some processes, which stay members when their parents go.
class ProcessTree {
public:
    explicit ProcessTree(QList<pid_t> roots) : m_roots(std::move(roots)) {}

    void leaveOut(pid_t pid) { m_strangers << pid; }
    /// `isThorough` looks for new processes even if there seem to be none.
    void refresh(bool isThorough);

    /// Parents before their children.
    [[nodiscard]] const QList<Process>& processes() const { return m_processes; }
    /// Those that have not ended.
    [[nodiscard]] QList<pid_t> living() const;

private:
    void discover();

    QList<pid_t> m_roots;
    QList<Process> m_processes;
    QSet<pid_t> m_strangers;
    QByteArray m_newestPid;
};

} // namespace jobfit::measure
