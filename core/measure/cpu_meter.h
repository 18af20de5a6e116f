#pragma once

#include "core/base/quantity.h"

#include <QList>

#include <optional>

namespace jobfit::measure {

/// Turns readings of processor time into the cores that were in use over the last two seconds.
class CpuMeter {
public:
    static constexpr Duration window = second * 2;

    /// `used` may fall, when a process ends that nobody in the tree waits for.
    void add(Duration elapsed, Duration used);

    [[nodiscard]] Duration total() const { return m_readings.last().total; }
    /// Empty until the window is full, unless the run is over.
    [[nodiscard]] std::optional<Cores> cores(bool isOver) const;

private:
    struct Reading {
        Duration elapsed;
        Duration total;
    };

    QList<Reading> m_readings{Reading()};
    Duration m_lost;
    bool m_hasFallen = false;
};

} // namespace jobfit::measure
