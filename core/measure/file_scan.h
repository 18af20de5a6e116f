#pragma once

#include "core/evidence/record.h"
#include "core/measure/proc_file.h"

#include <QHash>

#include <functional>

namespace jobfit::measure {

/// A file's device and inode, so that one with several names counts once.
using FileId = std::pair<quint64, quint64>;
using FileSizes = QHash<FileId, Bytes>;

/// The space that this user's files take under `folders`, but for the one at `leftOut`. Links are not followed.
/// Empty if `keepGoing` stopped it.
std::optional<FileSizes> filesUnder(const QList<QByteArray>& folders, const QByteArray& leftOut,
                                    const std::function<bool()>& keepGoing);

/// Files that these processes hold open, and that have been deleted from a path with one of these starts.
FileSizes deletedFiles(const QList<pid_t>& pids, const QList<QByteArray>& pathStarts);

Bytes sumOf(const FileSizes& files);

/// The real path of a folder, with a slash at its end.
QByteArray folderPath(const QString& folder);
record::Medium mediumOf(const QString& folder);

} // namespace jobfit::measure
