#pragma once

#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

namespace jobfit::testing {

inline constexpr int patienceMs = 90'000;
inline constexpr const char* onLocalDisk = "hardware.storage_place = 'local'";

/// What tests share whose scripts really run, on the sandbox's one real node. Each test has a folder of its own.
class Running : public QObject {
protected:
    [[nodiscard]] static Plan planRunning(const QString& command, const QString& more = {},
                                          const QString& time = "10m");
    /// Gives the job's id.
    [[nodiscard]] QString submit(const Plan& plan) const;

    [[nodiscard]] QString file(const QString& name) const { return contentsOf(m_folder->filePath(name)); }
    [[nodiscard]] bool exists(const QString& name) const { return QFile::exists(m_folder->filePath(name)); }
    [[nodiscard]] QString state(const QString& id) const { return m_slurm.field(id, "%T"); }
    [[nodiscard]] QString exitCode(const QString& id) const;
    [[nodiscard]] bool isQueueEmpty() const { return m_slurm.client("squeue", {"-h"}).output.isEmpty(); }
    /// As Slurm does before the time limit.
    void warn(const QString& id) const;
    /// A program in `bin`, which the job finds first on its path.
    void standIn(const QString& name, const QString& shell) const;

    Sandbox m_slurm;
    std::optional<QTemporaryDir> m_folder;
};

} // namespace jobfit::testing
