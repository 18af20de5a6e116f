#pragma once

#include "core/base/error.h"
#include "core/evidence/record.h"

#include <QByteArrayList>

namespace jobfit::measure {

struct Options {
    QByteArrayList command;
    QString recordPath;
    QStringList folders;
    /// When the whole tree is ended, if it is still running.
    std::optional<Duration> limit;
    /// Also watch the other tasks that srun started on this node.
    bool isPerNode = false;
    /// However the run ends, end the whole tree.
    bool leavesNothing = false;
};

struct Measurement {
    record::Record record;
    /// The command's, as waitpid gives it.
    int waitStatus = 0;
    bool reachedLimit = false;
    Result<void> saved;
};

/// What `measure` exits with at its limit, as timeout(1) does.
inline constexpr int limitStatus = 124;

/// Runs the command and waits for it. An error means that it was not started.
/// This takes over the process's signals and children for good, so it suits only a process that does nothing else.
Result<Measurement> run(const Options& options);

} // namespace jobfit::measure
