#include "core/base/folder_size.h"

#include "core/base/translation.h"

#include <QDirIterator>
#include <QSet>

namespace jobfit {

Result<Bytes> folderSize(const QString& path, const QStringList& suffixes,
                         const std::function<bool(Bytes)>& keepGoing) {
    Bytes total;
    bool foundAny = false;
    // By its real path, so that a link neither loops nor counts a folder twice.
    QSet<QString> visited;
    QFileInfoList pending{QFileInfo(path)};
    while (!pending.isEmpty()) {
        const QFileInfo folder = pending.takeLast();
        if (!folder.isDir() || !folder.isReadable() || !folder.isExecutable())
            return failure({Tr::tr("This folder cannot be read, so the size would be too low."), folder.filePath()});
        const QString realPath = folder.canonicalFilePath();
        if (visited.contains(realPath))
            continue;
        visited << realPath;
        for (QDirIterator entries(realPath, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
             entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            if (entry.isDir()) {
                pending << entry;
            } else if (suffixes.isEmpty() || suffixes.contains(entry.suffix(), Qt::CaseInsensitive)) {
                total = total + Bytes(entry.size());
                foundAny = true;
            }
            if (keepGoing && !keepGoing(total))
                return failure({Tr::tr("Measuring was cancelled."), path});
        }
    }
    if (!foundAny) {
        return failure({suffixes.isEmpty() ? Tr::tr("This folder holds no files.")
                                           : Tr::tr("This folder holds no .%1 files.").arg(suffixes.first()),
                        path});
    }
    return total;
}

QString localPath(const QString& text) {
    const QString path = text.trimmed();
    return path == "~" || path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

} // namespace jobfit
