#pragma once

#include "core/measure/gpu_readings.h"

#include <array>

namespace jobfit::measure {

/// Runs nvidia-smi beside the program, if there is one. Its loops stay running, as each start costs far more than a
/// round.
class GpuWatch {
public:
    GpuWatch();
    ~GpuWatch();
    Q_DISABLE_COPY_MOVE(GpuWatch)

    /// Its nvidia-smi processes, which are no part of the measured program.
    [[nodiscard]] QList<pid_t> helpers() const;
    /// True if the child that has been collected was one of them.
    bool noteEnded(pid_t pid);

    /// By the index of each card.
    QMap<int, record::GpuSample> read(const QList<pid_t>& pids, Duration elapsed);

private:
    struct Loop {
        std::optional<pid_t> pid;
        int output = -1;
        QByteArray pending;

        void start(const QByteArrayList& command);
        QStringList newLines();
    };

    std::array<Loop, 2> m_loops;
    GpuReadings m_readings;
};

} // namespace jobfit::measure
