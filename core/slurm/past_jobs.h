#pragma once

#include "core/base/error.h"
#include "core/plan/usage.h"

#include <QDateTime>

namespace jobfit::slurm {

struct JobListing {
    QString id;
    QString name;
    QString state;
    QDateTime start;
};

/// The user's jobs that ran in the last two weeks, the latest first, and an array once. At most 100.
Result<QList<JobListing>> recentJobs();

struct PastJob {
    QString id;
    QString name;
    QList<Usage> usages;
    /// Cores in all, RAM on a node, and time.
    Amounts asked;
    /// Empty if neither Slurm nor its folder has it any more.
    QString script;
    QString folder;
};

/// `id` is a job's, an array's, or one task's.
Result<PastJob> pastJob(const QString& id);

/// One resource, as it was requested and used.
struct UseOfRequest {
    Resource resource = Resource::Cpu;
    QString requested;
    QString used;
    std::optional<double> share{};
    /// Where the share is against the band that is well sized.
    QString verdict{};
};

QList<UseOfRequest> useOfRequest(const PastJob& job);

} // namespace jobfit::slurm
