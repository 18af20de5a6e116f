#include "core/measure/file_scan.h"

#include <QFileInfo>
#include <QStorageInfo>

#include <algorithm>
#include <climits>
#include <fts.h>
#include <sys/stat.h>
#include <unistd.h>

namespace jobfit::measure {
namespace {

void addFile(FileSizes& files, const struct stat& file) {
    constexpr Bytes block{512};
    if (S_ISREG(file.st_mode))
        files[{file.st_dev, file.st_ino}] = block * file.st_blocks;
}

} // namespace

std::optional<FileSizes> filesUnder(const QList<QByteArray>& folders, const QByteArray& leftOut,
                                    const std::function<bool()>& keepGoing) {
    FileSizes files;
    const uid_t user = geteuid();
    for (QByteArray folder : folders) {
        std::array<char*, 2> roots{folder.data(), nullptr};
        const std::unique_ptr<FTS, int (*)(FTS*)> walk(fts_open(roots.data(), FTS_PHYSICAL | FTS_NOCHDIR, nullptr),
                                                       fts_close);
        while (const FTSENT* entry = walk ? fts_read(walk.get()) : nullptr) {
            if (!keepGoing())
                return std::nullopt;
            // Some network file systems give every file to one owner, but then let this user write to it.
            if (entry->fts_info == FTS_F && leftOut != entry->fts_path &&
                (entry->fts_statp->st_uid == user || access(entry->fts_path, W_OK) == 0))
                addFile(files, *entry->fts_statp);
        }
    }
    return files;
}

FileSizes deletedFiles(const QList<pid_t>& pids, const QList<QByteArray>& pathStarts) {
    FileSizes files;
    std::array<char, PATH_MAX> buffer{};
    for (const pid_t pid : pids) {
        const QByteArray folder = procPath(pid, "fd/");
        for (const int number : numberedEntries(folder)) {
            const QByteArray link = folder + QByteArray::number(number);
            const QByteArrayView path(buffer.data(),
                                      std::max<ssize_t>(0, readlink(link.constData(), buffer.data(), buffer.size())));
            struct stat file{};
            if (path.endsWith(" (deleted)") &&
                std::ranges::any_of(pathStarts, [path](const QByteArray& start) { return path.startsWith(start); }) &&
                stat(link.constData(), &file) == 0)
                addFile(files, file);
        }
    }
    return files;
}

Bytes sumOf(const FileSizes& files) {
    return std::ranges::fold_left(files, Bytes(), std::plus());
}

QByteArray folderPath(const QString& folder) {
    const QByteArray path = QFile::encodeName(QFileInfo(folder).canonicalFilePath());
    return path.endsWith('/') ? path : path + '/';
}

record::Medium mediumOf(const QString& folder) {
    using record::Medium;
    const QStorageInfo volume(folder);
    const QList<QByteArray> network{"nfs",  "nfs4",       "cifs",           "smb3",          "lustre",
                                    "gpfs", "beegfs",     "ceph",           "panfs",         "wekafs",
                                    "afs",  "fuse.sshfs", "fuse.glusterfs", "fuse.ceph-fuse"};
    if (network.contains(volume.fileSystemType()))
        return Medium::Network;
    if (volume.fileSystemType() == "tmpfs")
        return Medium::Memory;
    const QString device = QFileInfo(QFileInfo(QFile::decodeName(volume.device())).canonicalFilePath()).fileName();
    // A virtual disk claims to spin, whatever is behind it.
    if (device.isEmpty() || device.startsWith("vd") || device.startsWith("xvd"))
        return Medium::Unknown;
    // A partition's queue is its disk's.
    const QByteArray block = "/sys/class/block/" + QFile::encodeName(device);
    const QByteArray spins = readProc(block + "/queue/rotational") + readProc(block + "/../queue/rotational");
    if (spins.isEmpty())
        return Medium::Unknown;
    return spins.startsWith('1') ? Medium::Spinning : Medium::Ssd;
}

} // namespace jobfit::measure
