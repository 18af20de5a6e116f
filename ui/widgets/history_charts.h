#pragma once

#include "core/plan/usage.h"

#include <QWidget>

namespace jobfit::ui {

/// A run's cores, GPU memory, RAM and storage over time, side by side.
class HistoryCharts : public QWidget {
    Q_OBJECT

public:
    /// `lines` is its height, in lines of text.
    explicit HistoryCharts(int lines, QWidget* parent = nullptr);

    void setUsage(const Usage& usage);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintChart(QPainter& painter, const QRectF& box, Resource resource) const;
    [[nodiscard]] QString peakOf(Resource resource) const;

    Usage m_usage;
};

} // namespace jobfit::ui
