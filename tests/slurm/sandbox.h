#pragma once

#include "tests/support/environment.h"

#include <QTemporaryDir>

namespace jobfit::testing {

/// A real, private Slurm on loopback, for as long as this lives.
class Sandbox {
public:
    /// `topology` is a file of tests/slurm, or empty for the one real node alone.
    explicit Sandbox(const QString& topology = {});
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    /// Empty if it started.
    [[nodiscard]] const QString& problem() const { return m_problem; }

    /// Runs a Slurm client against this Slurm, and no other.
    [[nodiscard]] Finished client(const QString& program, const QStringList& arguments, const QString& input = {},
                                  const QString& folder = {}) const;

    /// One field of a job, by squeue's format letter.
    [[nodiscard]] QString field(const QString& jobId, const QString& format) const;

private:
    // The sandbox needs a short, plain path for its sockets.
    QTemporaryDir m_folder{"/tmp/jobfit-slurm-XXXXXX"};
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QString m_problem;
};

} // namespace jobfit::testing
