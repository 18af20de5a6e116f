#include "core/measure/cpu_meter.h"

namespace jobfit::measure {

void CpuMeter::add(Duration elapsed, Duration used) {
    const bool falls = used + m_lost < total();
    // A child's time is missing for one reading if it moves to its parent just then.
    if (falls && !std::exchange(m_hasFallen, true))
        return;
    m_hasFallen = false;
    if (falls)
        m_lost = total() - used;
    m_readings.append({elapsed, used + m_lost});
    while (m_readings.at(1).elapsed + window <= elapsed)
        m_readings.removeFirst();
}

std::optional<Cores> CpuMeter::cores(bool isOver) const {
    const Duration span = m_readings.last().elapsed - m_readings.first().elapsed;
    if (span.isZero() || (span < window && !isOver))
        return std::nullopt;
    return amountOf<Cores>((total() - m_readings.first().total) / span * static_cast<double>(core.count()));
}

} // namespace jobfit::measure
