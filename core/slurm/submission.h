#pragma once

#include "core/base/error.h"

#include <QDateTime>

namespace jobfit::slurm {

/// What Slurm said to a script.
struct Verdict {
    enum Kind {
        /// It was not asked, or did not hear.
        NotChecked,
        Accepted,
        Refused,
        /// A submission got no answer, and may be in the queue.
        InDoubt
    };
    Kind kind = NotChecked;
    /// Why not, in plain words.
    QString reason{};
    /// When Slurm expects an accepted job to start, if it says.
    QDateTime start{};
    /// Of a job that was submitted.
    QString jobId{};
};

/// `sbatch --test-only`, which queues nothing.
Verdict testScript(const QString& script, const QString& folder = {});

/// Runs sbatch once, in the script's folder.
Verdict submitScript(const QString& path);

/// After a submission in doubt: the job that has been made of this file since then. Empty if there is none.
Result<QString> findSubmitted(const QString& path, const QDateTime& since, const QStringList& knownIds);

/// The same for a job that is refused and one that waits.
QString allocationSpent();

/// What sbatch's complaint means, and what to do, followed by its own words.
QString explainRefusal(const QString& errors);

/// `now`, `in 3 h`, or `unknown`.
QString startInWords(const QDateTime& start);

} // namespace jobfit::slurm
