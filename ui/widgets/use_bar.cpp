#include "ui/widgets/use_bar.h"

#include "core/sizing/peak_advice.h"
#include "core/sizing/summary.h"
#include "ui/theme.h"

#include <QPainter>

namespace jobfit::ui {

UseBar::UseBar(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void UseBar::setUse(std::optional<double> share) {
    if (share == m_share)
        return;
    m_share = share;
    setAccessibleDescription(share ? shareText(*share) : QString());
    update();
}

QSize UseBar::sizeHint() const {
    return {180, fontMetrics().height() + 10};
}

QSize UseBar::minimumSizeHint() const {
    return {110, sizeHint().height()};
}

void UseBar::paintEvent(QPaintEvent* /*event*/) {
    if (!m_share)
        return;
    QPainter painter(this);
    const Colors colors = colorsOf(palette());
    const double length = width() - fontMetrics().horizontalAdvance(shareText(1)) - 8;
    const double from = length * (leastGoodUse / Percent(100));
    const double to = length * (mostGoodUse / Percent(100));
    painter.fillRect(QRectF(from, 0, to - from, height()), mixed(palette().color(QPalette::Window), colors.good, 0.22));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter, shareText(*m_share));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QRectF bar(0, height() / 2.0 - 4, length, 8);
    painter.setBrush(colors.spare);
    painter.drawRoundedRect(bar, 4, 4);
    bar.setWidth(length * std::min(*m_share, 1.0));
    painter.setBrush(*m_share > 1 ? colors.overflow : colors.peak);
    painter.drawRoundedRect(bar, 4, 4);
}

} // namespace jobfit::ui
