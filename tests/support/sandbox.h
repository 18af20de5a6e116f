#pragma once

#include "tests/support/environment.h"

#include <QTemporaryDir>

namespace jobfit::testing {

/// A job's command that lasts long enough for Slurm to sample it.
inline constexpr const char* holding300Megabytes = "perl -e '$a = q(x); $a x= 300e6; sleep 4'";

/// A real, private Slurm on loopback, for as long as this lives.
class Sandbox {
public:
    /// `topology` is a file of tests/slurm, or empty for the one real node alone.
    explicit Sandbox(const QString& topology = {}, bool nodeHasGpus = true);
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    /// Empty if it started.
    [[nodiscard]] const QString& problem() const { return m_problem; }

    /// Runs a Slurm client against this Slurm, and no other.
    [[nodiscard]] Finished client(const QString& program, const QStringList& arguments, const QString& input = {},
                                  const QString& folder = {}) const;

    /// Has this process, and the programs that it starts, take this Slurm for the machine's.
    void enter() const;
    /// Sends a signal to `slurmctld` or `slurmdbd`.
    void signal(const QString& daemon, int number) const;
    /// Runs each line as the arguments of `sacctmgr -i`. Gives what went wrong.
    [[nodiscard]] QString administer(const QStringList& lines) const;

    /// One field of a job, by squeue's format letter.
    [[nodiscard]] QString field(const QString& jobId, const QString& format) const;

private:
    // The sandbox needs a short, plain path for its sockets.
    QTemporaryDir m_folder{"/tmp/jobfit-slurm-XXXXXX"};
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QString m_problem;
};

} // namespace jobfit::testing
