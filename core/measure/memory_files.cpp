#include "core/measure/memory_files.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QSet>

namespace jobfit::measure {
namespace {

constexpr double lookingShare = 0.001;
constexpr Duration shortestPause = millisecond * 500;

/// The inodes of the shared mappings. A line is: addresses, permissions, offset, device, inode, path.
QSet<quint64> mappedInodes(const QList<pid_t>& pids) {
    QSet<quint64> inodes;
    for (const pid_t pid : pids) {
        for (const QByteArray& line : readProc(procPath(pid, "maps")).split('\n')) {
            if (line.mid(line.indexOf(' ') + 4, 1) == "s")
                inodes << line.split(' ').value(4).toULongLong();
        }
    }
    return inodes;
}

} // namespace

MemoryFiles::MemoryFiles(const QList<record::Folder>& folders, QByteArray leftOut) : m_leftOut(std::move(leftOut)) {
    QStringList candidates{"/dev/shm", "/tmp", QDir::tempPath()};
    for (const record::Folder& folder : folders)
        candidates << folder.path;
    for (const QString& folder : std::as_const(candidates)) {
        if (!m_folders.contains(folderPath(folder)) && mediumOf(folder) == record::Medium::Memory)
            m_folders << folderPath(folder);
    }
    if (const std::optional<FileSizes> before = scan())
        m_before = *before;
    else
        m_folders.clear();
}

std::optional<FileSizes> MemoryFiles::scan() const {
    const QDeadlineTimer deadline((second * 10).count());
    return filesUnder(m_folders, m_leftOut, [&] { return !deadline.hasExpired(); });
}

void MemoryFiles::update(const QList<pid_t>& pids, Duration elapsed, bool isUrgent) {
    if (elapsed < m_nextLook && !isUrgent)
        return;
    const double start = threadSeconds();
    FileSizes files = scan().value_or(FileSizes());
    files.insert(deletedFiles(pids, m_folders + QList<QByteArray>{"/memfd:"}));
    for (auto file = files.begin(); file != files.end(); ++file)
        *file = std::max(Bytes(), *file - m_before.value(file.key()));
    const QSet<quint64> mapped = sumOf(files) > mebibyte ? mappedInodes(pids) : QSet<quint64>();
    m_mapped = m_unmapped = Bytes();
    for (auto file = files.cbegin(); file != files.cend(); ++file) {
        Bytes& sum = mapped.contains(file.key().second) ? m_mapped : m_unmapped;
        sum = sum + *file;
    }
    m_nextLook = elapsed + std::max(shortestPause, secondsOf((threadSeconds() - start) / lookingShare));
}

} // namespace jobfit::measure
