#pragma once

#include <QRect>
#include <QRegion>

class QPainter;
class QPalette;

// How the chosen row of a chart or table is marked. A filled row would have all its text sent again to a remote
// display each time that the choice moves.
namespace jobfit::ui {

void paintOutline(QPainter& painter, const QRect& row, const QPalette& palette, bool isStrong = true);
/// All that it paints on.
QRegion outlineRegion(const QRect& row);

} // namespace jobfit::ui
