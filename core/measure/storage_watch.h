#pragma once

#include "core/measure/file_scan.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace jobfit::measure {

/// How far some folders have grown. It looks from a thread of its own, as a network file system can stall.
class StorageWatch {
public:
    /// Takes the size that growth is counted from. Folders too large to go through quickly are not watched.
    StorageWatch(const QList<record::Folder>& folders, QByteArray leftOut);
    ~StorageWatch();
    Q_DISABLE_COPY_MOVE(StorageWatch)

    /// The most since the last call, or else the latest. `pids` are searched for deleted files from now on.
    std::optional<Bytes> growth(const QList<pid_t>& pids);
    /// Takes a last look.
    void finish();

private:
    void watch(Duration pause);
    /// Gives the pause that its cost calls for.
    Duration look(const std::function<bool()>& keepGoing);
    void stop();

    QList<QByteArray> m_folders;
    QByteArray m_leftOut;
    bool m_isNetwork = false;

    std::mutex m_mutex;
    std::condition_variable m_stopped;
    std::atomic<bool> m_isStopping = false;
    QList<pid_t> m_pids;
    std::optional<Bytes> m_start;
    Bytes m_latest;
    Bytes m_most;
    std::thread m_thread;
};

} // namespace jobfit::measure
