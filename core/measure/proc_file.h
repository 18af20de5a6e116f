#pragma once

#include "core/base/quantity.h"

#include <QByteArray>
#include <QList>

#include <optional>
#include <sys/types.h>

// Linux's /proc, read with plain system calls: through QFile a sample would cost several times as much.

namespace jobfit::measure {

/// Empty if it cannot be read, as when its process has gone.
QByteArray readProc(const QByteArray& path);
QByteArray procPath(pid_t pid, const char* name);

/// The number on the line that starts with `key`, which is not the first line.
std::optional<qint64> numberAfter(const QByteArray& text, const char* key);
/// The same for a size in kB, and nothing if there is no such line.
Bytes sizeAfter(const QByteArray& text, const char* key);

/// The entries of a folder whose names are numbers: processes, or one's open files.
QList<int> numberedEntries(const QByteArray& folder);

Bytes pageSize();

/// The processor time that this thread has used, in seconds.
double threadSeconds();

} // namespace jobfit::measure
