#include "ui/widgets/history_charts.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"
#include "ui/theme.h"

#include <QPainter>

namespace jobfit::ui {
namespace {

constexpr std::array charted{Resource::Cpu, Resource::Vram, Resource::Ram, Resource::Storage};

} // namespace

HistoryCharts::HistoryCharts(int lines, QWidget* parent) : QWidget(parent) {
    setFixedHeight(fontMetrics().height() * lines);
    setAccessibleName(Tr::tr("Use over time"));
}

void HistoryCharts::setUsage(const Usage& usage) {
    if (usage == m_usage)
        return;
    m_usage = usage;
    QStringList peaks;
    for (const Resource resource : charted)
        peaks << Tr::tr("%1: %2").arg(resourceTitle(resource), peakOf(resource));
    setAccessibleDescription(peaks.join(Tr::tr(", ")));
    update();
}

QString HistoryCharts::peakOf(Resource resource) const {
    return visitResource(
        resource, [](const auto& figure) { return figure.value ? displayText(*figure.value) : Tr::tr("none seen"); },
        m_usage.figures);
}

void HistoryCharts::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    constexpr double gap = 6;
    const double each = (width() + gap) / charted.size();
    QRectF box(0, 0, each - gap, height());
    for (const Resource resource : charted) {
        paintChart(painter, box, resource);
        box.translate(each, 0);
    }
}

void HistoryCharts::paintChart(QPainter& painter, const QRectF& box, Resource resource) const {
    const Colors colors = colorsOf(palette());
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    const double line = fontMetrics().height();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.panel);
    painter.drawRoundedRect(box, 6, 6);
    const QRectF inner = box.adjusted(8, 5, -8, -3);
    const QRectF plot = inner.adjusted(0, line * 2 + 4, 0, -line - 1);
    const std::optional<Duration> time = m_usage.figures.time.value;
    const History& history = m_usage.history[resource];
    painter.setPen(quiet);
    painter.drawText(inner, Qt::AlignTop, resourceTitle(resource));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    if (!time)
        return;
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignRight, displayText(time->roundedUp(second)));
    painter.setPen(history.isEmpty() ? quiet : palette().color(QPalette::Text));
    painter.drawText(inner.adjusted(0, line, 0, 0), Qt::AlignTop,
                     history.isEmpty() ? peakOf(resource) : Tr::tr("peak %1").arg(peakOf(resource)));

    QPolygonF outline;
    for (qsizetype step = 0; step < history.size(); ++step) {
        const double each = plot.width() / static_cast<double>(history.size());
        const QPointF start(plot.left() + each * static_cast<double>(step),
                            plot.bottom() - plot.height() * (history.at(step) / Percent(100)));
        outline << start << start + QPointF(each, 0);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.headroom);
    painter.drawPolygon(QPolygonF(outline) << plot.bottomRight() << plot.bottomLeft());
    painter.setPen(QPen(colors.peak, 1.5));
    painter.drawPolyline(outline);
}

} // namespace jobfit::ui
