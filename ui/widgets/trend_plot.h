#pragma once

#include "core/evidence/scaling.h"

#include <QWidget>

namespace jobfit::ui {

/// The trials of time or RAM against their size, with the line through them. Hidden while there is no trend.
class TrendPlot : public QWidget {
    Q_OBJECT

public:
    explicit TrendPlot(Resource resource, QWidget* parent = nullptr);

    void setTrend(const std::optional<Trend>& trend);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString amountText(double amount) const;

    Resource m_resource;
    Trend m_trend;
};

} // namespace jobfit::ui
