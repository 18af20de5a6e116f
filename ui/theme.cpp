#include "ui/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOptionButton>

namespace jobfit::ui {
namespace {

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        // Without an icon theme, Qt's own are from another age.
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (element != PE_IndicatorCheckBox || button == nullptr || !isDark(button->palette)) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        // Fusion outlines the box in a shade of the window's colour, which is lost on a dark one.
        QStyleOptionButton outlined = *button;
        outlined.palette.setBrush(QPalette::Window, button->palette.placeholderText());
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

/// Maps a 16 by 16 grid onto `box`, until the painter is restored.
void useGrid(QPainter& painter, const QRectF& box) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / 16, box.height() / 16);
    painter.setPen(Qt::NoPen);
}

} // namespace

QPalette paletteOf(bool dark) {
    const auto pick = [dark](QRgb light, QRgb night) { return QColor(dark ? night : light); };
    const QColor window = pick(0xffffff, 0x2a2e36);
    const QColor base = pick(0xffffff, 0x191c21);
    const QColor text = pick(0x1c2330, 0xe6e9ee);
    QPalette palette(pick(0xf1f3f6, 0x363c46), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Disabled, QPalette::Base, pick(0xeceef2, 0x2a2e36));
    palette.setColor(QPalette::AlternateBase, pick(0xf6f7f9, 0x20242a));
    palette.setColor(QPalette::Highlight, pick(0x2563d4, 0x5b9bf8));
    palette.setColor(QPalette::HighlightedText, pick(0xffffff, 0x10141a));
    palette.setColor(QPalette::Link, palette.color(QPalette::Highlight));
    palette.setColor(QPalette::PlaceholderText, pick(0x5f6979, 0xa3acba));
    palette.setColor(QPalette::ToolTipBase, window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(text, window, 0.55));
    }
    return palette;
}

Mark markOf(Severity severity) {
    constexpr std::array marks{Mark::Error, Mark::Warning, Mark::Note};
    return marks.at(std::to_underlying(severity));
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

Colors colorsOf(const QPalette& palette) {
    if (isDark(palette))
        return {0x5b9bf8, 0x3d65a0, 0x3d434e, 0xf5a25d, 0x58c48b, 0xe8b44c, 0xf58a7c, 0x454c58, 0x20232a};
    return {0x2563d4, 0x9dc0f7, 0xe6e9ef, 0xd9620f, 0x17794a, 0x9a6400, 0xc23423, 0xd9dde4, 0xf1f3f6};
}

bool isSystemDark() {
    static const bool isSo =
        isDark(QApplication::palette()) || qEnvironmentVariable("GTK_THEME").contains(u"dark", Qt::CaseInsensitive);
    return isSo;
}

void applyTheme(bool dark) {
    isSystemDark();
    // Text with coloured fringes takes twice the traffic on a remote display, and blurs in 16-bit colour.
    if (QFont font = QApplication::font(); font.styleStrategy() != QFont::NoSubpixelAntialias) {
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        QApplication::setFont(font);
    }
    if (dynamic_cast<Style*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new Style);
    QApplication::setPalette(paletteOf(dark));
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto between = [share](int start, int end) { return start + qRound((end - start) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QFont scaled(QFont font, double factor, bool bold) {
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    else
        font.setPixelSize(qRound(font.pixelSize() * factor));
    font.setBold(bold);
    return font;
}

QFont codeFont() {
    QFont font = QApplication::font();
    font.setFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    font.setStyleHint(QFont::Monospace, font.styleStrategy());
    return font;
}

QColor colorOf(Mark mark, const QPalette& palette) {
    const Colors colors = colorsOf(palette);
    switch (mark) {
    case Mark::Good: return colors.good;
    case Mark::Error: return colors.error;
    case Mark::Warning: return colors.warning;
    case Mark::Note: break;
    }
    return colors.peak;
}

void paintMark(QPainter& painter, const QRectF& box, Mark mark, const QPalette& palette) {
    useGrid(painter, box);
    painter.setBrush(colorOf(mark, palette));
    if (mark == Mark::Warning)
        painter.drawPolygon(QPolygonF({{8, 0.3}, {16, 15}, {0, 15}}));
    else
        painter.drawEllipse(QRectF(0.5, 0.5, 15, 15));
    painter.setPen(QPen(palette.window(), 1.9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    switch (mark) {
    case Mark::Good: painter.drawPolyline(QPolygonF({{4.6, 8.3}, {7, 10.7}, {11.4, 5.6}})); break;
    case Mark::Error: painter.drawLines({QLineF(5.3, 5.3, 10.7, 10.7), QLineF(10.7, 5.3, 5.3, 10.7)}); break;
    case Mark::Warning: painter.drawLines({QLineF(8, 6, 8, 9.6), QLineF(8, 12.5, 8, 12.6)}); break;
    case Mark::Note: painter.drawLines({QLineF(8, 7.5, 8, 11.5), QLineF(8, 4.5, 8, 4.6)}); break;
    }
    painter.restore();
}

void paintLogo(QPainter& painter, const QRectF& box) {
    useGrid(painter, box);
    painter.setBrush(QColor(0x2563d4));
    painter.drawRoundedRect(QRectF(0, 0, 16, 16), 3.6, 3.6);
    double top = 3.4;
    for (const double length : {7.6, 5.2, 3.0}) {
        painter.setBrush(QColor(0x7faaf2));
        painter.drawRoundedRect(QRectF(3, top, 10, 2.2), 0.7, 0.7);
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(QRectF(3, top, length, 2.2), 0.7, 0.7);
        top += 3.5;
    }
    painter.restore();
}

} // namespace jobfit::ui
