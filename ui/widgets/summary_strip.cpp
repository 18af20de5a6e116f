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
    const QList<Item> before = items();
    m_parts = parts;
    setAccessibleDescription(parts.join(", "));
    const QList<Item> after = items();
    for (const Item& item : before + after) {
        if (!before.contains(item) || !after.contains(item))
            update(item.box);
    }
}

QSize SummaryStrip::sizeHint() const {
    return {0, fontMetrics().height() + 10};
}

QList<SummaryStrip::Item> SummaryStrip::items() const {
    const QString lead = m_parts.isEmpty() ? Tr::tr("Your request will show here.") : accessibleName();
    const auto widthOf = [this](const QString& text) { return fontMetrics().horizontalAdvance(text); };
    const int chips = static_cast<int>(m_parts.size());
    const int chipText = widthOf(m_parts.join(QString()));
    QList<Item> all;
    int left = 0;
    // Short of room, the word goes first, and then the padding.
    if (widthOf(lead) + 10 + chipText + chips * 21 <= width()) {
        left = widthOf(lead) + 10;
        all.append({lead, QRect(0, 0, left, height()), false});
    }
    const int padding = std::clamp((width() - left - chipText) / std::max(1, chips) - 5, 4, 16);
    for (const QString& part : m_parts) {
        all.append({part, QRect(left, 0, widthOf(part) + padding, height()), true});
        left += widthOf(part) + padding + 5;
    }
    return all;
}

void SummaryStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(mixed(palette().color(QPalette::Window), colorsOf(palette()).peak, 0.14));
    for (const Item& item : items()) {
        painter.setPen(Qt::NoPen);
        if (item.isChip)
            painter.drawRoundedRect(item.box, 6, 6);
        painter.setPen(palette().color(item.isChip ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(item.box, item.isChip ? Qt::AlignCenter : Qt::AlignVCenter, item.text);
    }
}

} // namespace jobfit::ui
