#pragma once

#include "core/measure/process_tree.h"

#include <QHash>

namespace jobfit::measure {

/// Counts the pages of a tree of processes, shared ones once.
///
/// Only a walk over every page tells what is shared, and it takes milliseconds for each gigabyte. So a fork is taken to
/// share what its parent had, and pages are walked only when page faults put that in doubt.
class PageSharing {
public:
    void update(const QList<Process>& processes, Duration elapsed);

    [[nodiscard]] Bytes anonymous() const { return m_anonymous; }
    [[nodiscard]] Bytes sharedMemory() const { return m_sharedMemory; }
    /// The anonymous pages that no other process has.
    [[nodiscard]] Bytes own(const Process& process) const;

private:
    struct Account {
        bool isFork = false;
        /// The anonymous pages that others have too, and this process's part of those.
        Bytes common;
        Bytes part;
        Bytes sharedMemoryPart;
        /// When that was found.
        qint64 faults = 0;
        Bytes mapped;
        Bytes sharedMemory;
    };

    void follow(const QList<Process>& processes);
    void open(const Process& process, const Process* parent);
    void addUp(const QList<Process>& processes);
    [[nodiscard]] Bytes doubt(const QList<Process>& processes) const;
    void walk(const QList<Process>& processes);

    QHash<pid_t, Account> m_accounts;
    Bytes m_anonymous;
    Bytes m_sharedMemory;
    Bytes m_lastDoubt;
    Duration m_lastCertain;
    Duration m_nextWalk;
};

} // namespace jobfit::measure
