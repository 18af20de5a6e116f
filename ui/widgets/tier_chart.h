#pragma once

#include "core/sizing/summary.h"

#include <QChartView>

class QBarCategoryAxis;
class QBarSet;
class QValueAxis;

namespace jobfit::ui {

struct TierBar {
    QString name;
    std::optional<Load> load;
    QString verdict;
    bool fits = false;
    bool isChosen = false;

    bool operator==(const TierBar&) const = default;
};

QList<TierBar> tierBars(const Sizing& sizing, const Plan& plan, const QList<qsizetype>& tiers, Resource resource);

/// Each tier as a bar: peak, headroom and spare as shares of its capacity, with any overflow past the 100% line.
/// This is the only class that knows Qt Charts.
class TierChart : public QChartView {
    Q_OBJECT

public:
    explicit TierChart(QWidget* parent = nullptr);

    void setBars(const QList<TierBar>& bars);
    [[nodiscard]] const QList<TierBar>& bars() const { return m_bars; }
    /// The whole row of a bar, labels included.
    [[nodiscard]] QRectF rowBox(qsizetype row) const;

signals:
    void barClicked(int row);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    /// The parts of a bar from left to right. The other tiers' bars are drawn in paler twins of the first two.
    enum Part { Peak, PalePeak, Headroom, PaleHeadroom, Spare, Overflow, PartCount };

    void fillSets();
    void applyColors();
    void placePlot();
    void drawLabels(QPainter& painter, qsizetype row) const;
    [[nodiscard]] int rowHeight() const;
    [[nodiscard]] int legendHeight() const;
    [[nodiscard]] std::optional<int> rowAt(QPointF position) const;

    QList<TierBar> m_bars;
    std::array<QBarSet*, PartCount> m_sets{};
    QBarCategoryAxis* m_rows;
    QValueAxis* m_shares;
};

} // namespace jobfit::ui
