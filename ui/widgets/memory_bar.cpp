#include "ui/widgets/memory_bar.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"

#include <QPainter>

namespace jobfit::ui {
namespace {

constexpr int barHeight = 18;
constexpr int legendColumns = 4;

/// Okabe and Ito's colours, which colour-blind users can tell apart, then greys for what is not tensors.
QColor colorOf(MemoryPart part) {
    constexpr std::array<QRgb, allMemoryParts.size()> colors{0x0072b2, 0x56b4e9, 0x009e73, 0xe69f00,
                                                             0xd55e00, 0xcc79a7, 0x7d8694, 0xb9c0ca};
    return colors.at(static_cast<std::size_t>(part));
}

} // namespace

MemoryBar::MemoryBar(QWidget* parent) : QWidget(parent) {
    setObjectName("memoryBar");
    setAccessibleName(Tr::tr("What the GPU memory is made of"));
    setFixedHeight(barHeight + 4 + 2 * (fontMetrics().height() + 2));
}

void MemoryBar::setMemory(const GpuMemory& memory) {
    if (memory == m_memory)
        return;
    m_memory = memory;
    QStringList legends;
    for (const MemoryPart part : presentParts())
        legends << legendOf(part);
    setAccessibleDescription(legends.join(", "));
    update();
}

QList<MemoryPart> MemoryBar::presentParts() const {
    QList<MemoryPart> parts(allMemoryParts.begin(), allMemoryParts.end());
    parts.removeIf([this](MemoryPart part) { return m_memory[part].isZero(); });
    return parts;
}

QString MemoryBar::legendOf(MemoryPart part) const {
    return Tr::tr("%1 %2").arg(memoryPartTitle(part), displayText(m_memory[part].roundedUp(mebibyte)));
}

void MemoryBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = fontMetrics().height() + 2;
    const double columnWidth = static_cast<double>(width()) / legendColumns;
    double left = 0;
    int index = 0;
    for (const MemoryPart part : presentParts()) {
        const double length = width() * (m_memory[part] / m_memory.onDevice());
        const int row = index / legendColumns;
        const QRectF entry(index % legendColumns * columnWidth, barHeight + 4 + row * line, columnWidth, line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colorOf(part));
        painter.drawRoundedRect(QRectF(left, 0, std::max(1.0, length - 1.5), barHeight), 3, 3);
        painter.drawRoundedRect(QRectF(entry.left(), entry.center().y() - 4.5, 9, 9), 2, 2);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(entry.adjusted(13, 0, 0, 0), Qt::AlignVCenter, legendOf(part));
        left += length;
        ++index;
    }
}

} // namespace jobfit::ui
