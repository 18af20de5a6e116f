#pragma once

#include "core/base/error.h"

namespace jobfit::slurm {

struct JobStatus {
    /// Slurm's own word: PENDING, RUNNING, COMPLETED. Of an array, its liveliest or else its worst task's.
    QString state;
    /// Why it waits, or how it ended.
    QString words;
    bool isOver = false;
};

Result<JobStatus> jobStatus(const QString& id);

/// What one of squeue's reasons means.
QString explainWaiting(const QString& reason);

} // namespace jobfit::slurm
