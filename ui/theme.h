#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

class QPainter;

namespace jobfit {
enum class Severity;
} // namespace jobfit

namespace jobfit::ui {

/// The colours that a palette has no role for. Blue and orange stay apart for colour-blind users.
struct Colors {
    QColor peak;
    QColor headroom;
    QColor spare;
    QColor overflow;
    QColor good;
    QColor warning;
    QColor error;
    QColor line;
    /// Sets an area off from the page.
    QColor panel;
};

QPalette paletteOf(bool dark);
bool isDark(const QPalette& palette);
Colors colorsOf(const QPalette& palette);

/// The setting that holds the choice of theme, once the user has made one.
inline constexpr QLatin1String darkThemeSetting("dark");
inline constexpr QLatin1String languageSetting("language");

/// As the desktop was when this was first asked, which must be before any theme is applied.
bool isSystemDark();

/// Fusion with jobfit's light or dark palette, for the whole application.
void applyTheme(bool dark);

/// `share` of the way from one colour to another.
QColor mixed(const QColor& from, const QColor& to, double share);

QFont scaled(QFont font, double factor, bool bold = false);
QFont codeFont();

/// Each has its own shape, so that none is told by colour alone.
enum class Mark { Good, Error, Warning, Note };
Mark markOf(Severity severity);
QColor colorOf(Mark mark, const QPalette& palette);
void paintMark(QPainter& painter, const QRectF& box, Mark mark, const QPalette& palette);

/// The chart in miniature.
void paintLogo(QPainter& painter, const QRectF& box);

} // namespace jobfit::ui
