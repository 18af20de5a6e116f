#include "ui/widgets/outline.h"

#include "ui/theme.h"

#include <QPainter>

namespace jobfit::ui {
namespace {

constexpr int thickness = 2;
constexpr int radius = 6;

} // namespace

void paintOutline(QPainter& painter, const QRect& row, const QPalette& palette, bool isStrong) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isStrong ? colorsOf(palette).peak : colorsOf(palette).headroom, thickness));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(row).adjusted(1, 1, -1, -1), radius - 1, radius - 1);
    painter.restore();
}

QRegion outlineRegion(const QRect& row) {
    return QRegion(row) - row.adjusted(radius, thickness, -radius, -thickness);
}

} // namespace jobfit::ui
