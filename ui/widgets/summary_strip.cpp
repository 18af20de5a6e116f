#include "ui/widgets/summary_strip.h"

#include "core/base/translation.h"
#include "ui/theme.h"

#include <QPainter>

namespace jobfit::ui {

SummaryStrip::SummaryStrip(QWidget* parent) : QWidget(parent) {
    setObjectName("summary");
    setAccessibleName(Tr::tr("Request"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void SummaryStrip::setParts(const QStringList& parts) {
    if (parts == m_parts)
        return;
    m_parts = parts;
    setAccessibleDescription(parts.join(", "));
    update();
}

QSize SummaryStrip::sizeHint() const {
    return {0, fontMetrics().height() + 10};
}

void SummaryStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QString lead = m_parts.isEmpty() ? Tr::tr("Your request will show here.") : accessibleName();
    const auto widthOf = [this](const QString& text) { return fontMetrics().horizontalAdvance(text); };
    const int chips = static_cast<int>(m_parts.size());
    const int chipText = widthOf(m_parts.join(QString()));
    int left = 0;
    // Short of room, the word goes first, and then the padding.
    if (widthOf(lead) + 10 + chipText + chips * 21 <= width()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignVCenter, lead);
        left = widthOf(lead) + 10;
    }
    const int padding = std::clamp((width() - left - chipText) / std::max(1, chips) - 5, 4, 16);
    for (const QString& part : std::as_const(m_parts)) {
        const QRectF chip(left, 0, widthOf(part) + padding, height());
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(palette().color(QPalette::Window), colorsOf(palette()).peak, 0.14));
        painter.drawRoundedRect(chip, 6, 6);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(chip, Qt::AlignCenter, part);
        left += widthOf(part) + padding + 5;
    }
}

} // namespace jobfit::ui
