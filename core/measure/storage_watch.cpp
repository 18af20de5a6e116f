#include "core/measure/storage_watch.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace jobfit::measure {
namespace {

constexpr double processorShare = 0.002;
/// Of the time on the clock, which is what a file server feels.
constexpr int pauseFactor = 50;
constexpr Duration networkPause = second * 10;
/// The first look delays the program's start, and the last its end.
constexpr Duration longestDelay = second * 10;

std::function<bool()> withinLongestDelay() {
    return [deadline = QDeadlineTimer(longestDelay.count())] { return !deadline.hasExpired(); };
}

} // namespace

StorageWatch::StorageWatch(const QList<record::Folder>& folders, QByteArray leftOut) : m_leftOut(std::move(leftOut)) {
    for (const record::Folder& folder : folders) {
        m_folders << folderPath(folder.path);
        m_isNetwork = m_isNetwork || folder.medium == record::Medium::Network;
    }
    if (m_folders.isEmpty())
        return;
    const Duration pause = look(withinLongestDelay());
    if (m_start)
        m_thread = std::thread(&StorageWatch::watch, this, pause);
}

StorageWatch::~StorageWatch() {
    stop();
}

void StorageWatch::watch(Duration pause) {
    while (true) {
        {
            std::unique_lock lock(m_mutex);
            if (m_stopped.wait_for(lock, std::chrono::milliseconds(pause.count()),
                                   [this] { return m_isStopping.load(); }))
                return;
        }
        pause = look([this] { return !m_isStopping; });
    }
}

Duration StorageWatch::look(const std::function<bool()>& keepGoing) {
    const double start = threadSeconds();
    QElapsedTimer clock;
    clock.start();
    if (std::optional<FileSizes> files = filesUnder(m_folders, m_leftOut, keepGoing)) {
        std::unique_lock lock(m_mutex);
        const QList<pid_t> pids = m_pids;
        lock.unlock();
        files->insert(deletedFiles(pids, m_folders));
        lock.lock();
        const Bytes size = sumOf(*files);
        m_start = m_start.value_or(size);
        m_latest = std::max(Bytes(), size - *m_start);
        m_most = std::max(m_most, m_latest);
    }
    const Duration affordable =
        std::max(secondsOf((threadSeconds() - start) / processorShare), millisecond * clock.elapsed() * pauseFactor);
    return std::max(m_isNetwork ? networkPause : second, affordable);
}

std::optional<Bytes> StorageWatch::growth(const QList<pid_t>& pids) {
    const std::scoped_lock lock(m_mutex);
    m_pids = pids;
    return m_start ? std::optional(std::max(m_latest, std::exchange(m_most, Bytes()))) : std::nullopt;
}

void StorageWatch::stop() {
    {
        const std::scoped_lock lock(m_mutex);
        m_isStopping = true;
    }
    m_stopped.notify_one();
    if (m_thread.joinable())
        m_thread.join();
}

void StorageWatch::finish() {
    stop();
    if (m_start)
        look(withinLongestDelay());
}

} // namespace jobfit::measure
