#pragma once

#include "core/workload/gpu_memory.h"

#include <QWidget>

namespace jobfit::ui {

/// What a GPU's memory is made of, as a stacked bar over a legend in the same order.
class MemoryBar : public QWidget {
    Q_OBJECT

public:
    explicit MemoryBar(QWidget* parent = nullptr);

    void setMemory(const GpuMemory& memory);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QList<MemoryPart> presentParts() const;
    [[nodiscard]] QString legendOf(MemoryPart part) const;

    GpuMemory m_memory;
};

} // namespace jobfit::ui
