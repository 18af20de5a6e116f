#pragma once

#include "core/base/enum_ids.h"
#include "core/base/quantity.h"

namespace jobfit {

/// The options of sbatch that jobfit manages. Their ids are their long names.
enum class SbatchOption {
    JobName,
    Output,
    Account,
    Partition,
    Qos,
    Constraint,
    Nodes,
    Tasks,
    TasksPerNode,
    CpusPerTask,
    Gres,
    GpusPerNode,
    Gpus,
    Memory,
    Tmp,
    Time,
    Array,
    Signal,
    Requeue,
    OpenMode,
    MailUser,
    MailType,
    IgnorePbs,
};
constexpr auto idsOf(SbatchOption) {
    return std::array{"job-name",      "output",    "account",
                      "partition",     "qos",       "constraint",
                      "nodes",         "ntasks",    "ntasks-per-node",
                      "cpus-per-task", "gres",      "gpus-per-node",
                      "gpus",          "mem",       "tmp",
                      "time",          "array",     "signal",
                      "requeue",       "open-mode", "mail-user",
                      "mail-type",     "ignore-pbs"};
}

/// Those from the account to the time say what is allocated, and salloc takes them too.
constexpr bool shapesAllocation(SbatchOption option) {
    return option >= SbatchOption::Account && option <= SbatchOption::Time;
}

/// One `#SBATCH` line, with its value quoted as sbatch reads it. An empty value gives the option alone.
QString directive(SbatchOption option, const QString& value = {});

/// A whole number and a unit, which is all that Slurm takes: `48G`, `1536M`.
QString slurmSize(Bytes size);

/// `12:00:00`, or `2-12:00:00` from a day up.
QString slurmTime(Duration time);

} // namespace jobfit
