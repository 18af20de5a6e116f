#pragma once

#include "core/base/enum_ids.h"

#include <span>

namespace jobfit {

/// The options of sbatch that jobfit writes or reasons about. Their ids are their long names.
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
    // jobfit reads the rest, and never writes them.
    ErrorLog,
    Input,
    Chdir,
    MemoryPerCpu,
    MemoryPerGpu,
    CpusPerGpu,
    GpusPerTask,
    TasksPerGpu,
    Exclusive,
    Comment,
    Wrap,
    TimeMin,
    Overcommit,
};
constexpr auto idsOf(SbatchOption) {
    return std::array{"job-name",       "output",       "account",
                      "partition",      "qos",          "constraint",
                      "nodes",          "ntasks",       "ntasks-per-node",
                      "cpus-per-task",  "gres",         "gpus-per-node",
                      "gpus",           "mem",          "tmp",
                      "time",           "array",        "signal",
                      "requeue",        "open-mode",    "mail-user",
                      "mail-type",      "ignore-pbs",   "error",
                      "input",          "chdir",        "mem-per-cpu",
                      "mem-per-gpu",    "cpus-per-gpu", "gpus-per-task",
                      "ntasks-per-gpu", "exclusive",    "comment",
                      "wrap",           "time-min",     "overcommit"};
}

/// Those from the account to the time say what is allocated, and salloc takes them too.
constexpr bool shapesAllocation(SbatchOption option) {
    return option >= SbatchOption::Account && option <= SbatchOption::Time;
}

/// What an option's value must look like. From `OptionalText` on, it may be left out, and so must be attached.
enum class ValueKind {
    None,
    Text,
    Count,
    Size,
    Time,
    Nodes,
    Gres,
    Gpus,
    Array,
    Signal,
    MailType,
    OpenMode,
    Distribution,
    Hint,
    OptionalText,
    Sharing
};

struct OptionSpec {
    QStringView name;
    ValueKind kind = ValueKind::Text;
    char letter = 0;
    /// The first Slurm that has it, if that is later than 22.05.
    QStringView since{};

    [[nodiscard]] bool needsValue() const { return kind != ValueKind::None && kind < ValueKind::OptionalText; }
};

/// Every option of sbatch, from Slurm 22.05 to 24.11.
std::span<const OptionSpec> sbatchOptions();

/// `--mem=48G`, with the value quoted as sbatch reads it. An empty value gives the option alone.
QString optionText(SbatchOption option, const QString& value = {});
/// The same as a `#SBATCH` line.
QString directive(SbatchOption option, const QString& value = {});

} // namespace jobfit
