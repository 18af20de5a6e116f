#include "ui/widgets/trend_plot.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "ui/theme.h"

#include <QPainter>

namespace jobfit::ui {

TrendPlot::TrendPlot(Resource resource, QWidget* parent) : QWidget(parent), m_resource(resource) {
    setObjectName(idOf(resource) + "Trend");
    setFixedHeight(fontMetrics().height() * 11);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    hide();
}

QString TrendPlot::amountText(double amount) const {
    return m_resource == Resource::Time ? displayText(amountOf<Duration>(amount))
                                        : displayText(amountOf<Bytes>(amount));
}

void TrendPlot::setTrend(const std::optional<Trend>& trend) {
    setVisible(trend.has_value());
    if (!trend || *trend == m_trend)
        return;
    m_trend = *trend;
    setAccessibleName(
        Tr::tr("%1: %2 for the full run").arg(resourceTitle(m_resource), amountText(m_trend.at(m_trend.fullSize))));
    update();
}

void TrendPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Colors colors = colorsOf(palette());
    const double line = fontMetrics().height();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.panel);
    painter.drawRoundedRect(rect(), 8, 8);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(rect().adjusted(10, 6, -10, 0), Qt::AlignTop, accessibleName());

    // The full run is usually too far off to show with the trials apart.
    const double widest = m_trend.points.last().size * 1.25;
    const double highest = m_trend.at(widest) * 1.2;
    const QRectF plot = QRectF(rect()).adjusted(14, line * 2.2, -12, -line * 1.8);
    const auto place = [&](double size, double amount) {
        return QPointF(plot.left() + plot.width() * size / widest,
                       plot.bottom() - plot.height() * std::max(0.0, amount) / highest);
    };
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawPolyline(QPolygonF({plot.topLeft(), plot.bottomLeft(), plot.bottomRight()}));
    painter.setPen(QPen(colors.peak, 1.5, Qt::DashLine));
    const double first = m_trend.start < 0 ? -m_trend.start / m_trend.slope : 0;
    painter.drawLine(place(first, m_trend.at(first)), place(widest, m_trend.at(widest)));
    for (const Trend::Point& point : std::as_const(m_trend.points)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors.peak);
        painter.drawEllipse(place(point.size, point.amount), 4, 4);
    }
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (const Trend::Point& point : {m_trend.points.first(), m_trend.points.last()}) {
        const QPointF centre = place(point.size, point.amount);
        const auto label = [&](double top, const QString& text) {
            const double length = fontMetrics().horizontalAdvance(text);
            const double left = std::max(plot.left() + 3, std::min(centre.x() - length / 2, plot.right() - length));
            painter.drawText(QRectF(left, top, length + 2, line), text);
        };
        label(centre.y() - line - 11, amountText(point.amount));
        label(plot.bottom() + 3, point.size == m_trend.points.last().size
                                     ? Tr::tr("%1 samples").arg(countText(point.size))
                                     : countText(point.size));
    }
}

} // namespace jobfit::ui
