#include "ui/widgets/tier_chart.h"

#include "core/base/translation.h"
#include "ui/theme.h"
#include "ui/widgets/outline.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QLegendMarker>
#include <QValueAxis>

namespace jobfit::ui {
namespace {

constexpr double fullShare = 100;
constexpr double axisEnd = 130;
constexpr double margin = 10;
constexpr double markSide = 16;

/// How much of `text` goes on a first line: all, else up to the strongest break that fits.
qsizetype lineBreak(const QString& text, const QFontMetrics& metrics, double width) {
    const auto fits = [&](qsizetype length) { return metrics.horizontalAdvance(text.left(length)) < width; };
    if (fits(text.size()))
        return text.size();
    for (const QChar mark : QStringView(u",: ")) {
        for (qsizetype at = text.lastIndexOf(mark); at > 0; at = text.lastIndexOf(mark, at - 1)) {
            if (fits(at + 1))
                return at + 1;
        }
    }
    return text.size();
}

} // namespace

QList<TierBar> tierBars(const Sizing& sizing, const Plan& plan, const QList<qsizetype>& tiers, Resource resource) {
    QList<TierBar> bars;
    for (const qsizetype index : tiers) {
        const TierFit& fit = sizing.tiers.at(index);
        const QStringList reasons = verdictOn(sizing, index, plan);
        const QString verdict = reasons.size() > 1
                                    ? Tr::tr("%1 (+%2)").arg(reasons.first(), QString::number(reasons.size() - 1))
                                    : reasons.first();
        bars.append({fit.name(), loadOn(fit, sizing, resource), verdict, fit.fits(), index == sizing.chosen});
    }
    return bars;
}

TierChart::TierChart(QWidget* parent)
    : QChartView(parent), m_rows(new QBarCategoryAxis(this)), m_shares(new QValueAxis(this)) {
    setObjectName("chart");
    setAccessibleName(Tr::tr("Chart of the tiers; the table has the same figures"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    // Only the rows that change are painted again.
    setViewportUpdateMode(NoViewportUpdate);
    setMouseTracking(true);
    setRenderHint(QPainter::Antialiasing);

    auto* series = new QHorizontalStackedBarSeries;
    const std::array<QString, PartCount> labels{Tr::tr("Peak"), {}, Tr::tr("Headroom"), {}, Tr::tr("Spare"),
                                                Tr::tr("Over")};
    for (std::size_t part = 0; part < m_sets.size(); ++part) {
        m_sets.at(part) = new QBarSet(labels.at(part));
        m_sets.at(part)->setPen(Qt::NoPen);
        series->append(m_sets.at(part));
    }
    series->setBarWidth(0.46);
    chart()->addSeries(series);
    chart()->addAxis(m_rows, Qt::AlignLeft);
    chart()->addAxis(m_shares, Qt::AlignBottom);
    series->attachAxis(m_rows);
    series->attachAxis(m_shares);
    m_rows->hide();
    // An axis's own labels lag behind a fixed plot area, so drawForeground draws them.
    m_shares->hide();

    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    QLegend* legend = chart()->legend();
    legend->detachFromChart();
    legend->setFont(font());
    legend->layout()->setContentsMargins(0, 0, 0, 0);
    for (QLegendMarker* marker : legend->markers())
        marker->setVisible(!marker->label().isEmpty());
    applyColors();
}

void TierChart::setBars(const QList<TierBar>& bars) {
    if (bars == m_bars)
        return;
    const QList<TierBar> before = std::exchange(m_bars, bars);
    const QRectF plot = chart()->plotArea();
    fillSets();
    setFixedHeight(legendHeight() + static_cast<int>(bars.size()) * rowHeight() + fontMetrics().height() + 6);
    placePlot();
    if (before.size() != bars.size() || plot != chart()->plotArea())
        return viewport()->update();
    for (qsizetype row = 0; row < bars.size(); ++row) {
        const QRect box = rowBox(row).toAlignedRect();
        TierBar asBefore = bars[row];
        asBefore.isChosen = before[row].isChosen;
        if (asBefore != before[row])
            viewport()->update(box);
        else if (bars[row] != before[row])
            viewport()->update(outlineRegion(box) + (plot.toAlignedRect() & box));
    }
}

void TierChart::fillSets() {
    const int count = static_cast<int>(m_bars.size());
    if (m_rows->count() != count) {
        QStringList categories;
        for (int row = 0; row < count; ++row)
            categories << QString::number(row);
        m_rows->setCategories(categories);
        for (QBarSet* set : m_sets) {
            set->remove(0, set->count());
            set->append(QList<qreal>(count, 0));
        }
    }
    for (int row = 0; row < count; ++row) {
        const TierBar& bar = m_bars.at(row);
        std::array<double, PartCount> parts{};
        if (bar.load) {
            const double peak = std::min(bar.load->peak * fullShare, fullShare);
            const double need = std::min(bar.load->need * fullShare, axisEnd);
            parts.at(bar.isChosen ? Peak : PalePeak) = peak;
            parts.at(bar.isChosen ? Headroom : PaleHeadroom) = std::min(need, fullShare) - peak;
            parts.at(need > fullShare ? Overflow : Spare) = std::abs(need - fullShare);
        }
        // Qt Charts counts rows from the bottom.
        for (std::size_t part = 0; part < parts.size(); ++part) {
            if (m_sets.at(part)->at(count - 1 - row) != parts.at(part))
                m_sets.at(part)->replace(count - 1 - row, parts.at(part));
        }
    }
    m_shares->setRange(0, axisEnd);
}

void TierChart::applyColors() {
    const Colors colors = colorsOf(palette());
    const QColor base = palette().color(QPalette::Window);
    const std::array<QColor, PartCount> fills{colors.peak,     mixed(colors.peak, base, 0.4),
                                              colors.headroom, mixed(colors.headroom, base, 0.3),
                                              colors.spare,    colors.overflow};
    for (std::size_t part = 0; part < fills.size(); ++part)
        m_sets.at(part)->setBrush(fills.at(part));
    chart()->legend()->setLabelColor(palette().color(QPalette::PlaceholderText));
    viewport()->update();
}

int TierChart::rowHeight() const {
    return fontMetrics().height() * 2 + 10;
}

int TierChart::legendHeight() const {
    return fontMetrics().height() + 12;
}

void TierChart::placePlot() {
    double names = fontMetrics().averageCharWidth() * 14;
    for (const TierBar& bar : std::as_const(m_bars))
        names = std::max<double>(names, fontMetrics().horizontalAdvance(bar.name));
    const double left = std::min(names, width() * 0.25) + 2 * margin;
    const double right = std::clamp(width() * 0.32, 180.0, 260.0);
    const QRectF plot(left, legendHeight(), width() - left - right, static_cast<double>(m_bars.size()) * rowHeight());
    chart()->setPlotArea(plot);
    chart()->legend()->setGeometry(QRectF(left - 4, 0, width() - left, legendHeight()));
}

QRectF TierChart::rowBox(qsizetype row) const {
    return {0, legendHeight() + static_cast<double>(row) * rowHeight(), static_cast<double>(width()),
            static_cast<double>(rowHeight())};
}

std::optional<int> TierChart::rowAt(QPointF position) const {
    for (int row = 0; row < m_bars.size(); ++row) {
        if (rowBox(row).contains(position))
            return row;
    }
    return std::nullopt;
}

void TierChart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        applyColors();
    QChartView::changeEvent(event);
}

void TierChart::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    placePlot();
}

void TierChart::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(rowAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TierChart::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> row = rowAt(event->position()); row && event->button() == Qt::LeftButton)
        emit barClicked(*row);
}

void TierChart::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void TierChart::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed, palette().window());
    for (qsizetype row = 0; row < m_bars.size(); ++row) {
        if (m_bars.at(row).isChosen)
            paintOutline(*painter, rowBox(row).toAlignedRect(), palette());
    }
}

void TierChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const QRectF plot = chart()->plotArea();
    const auto positionOf = [&](double share) {
        return std::round(plot.left() + plot.width() * share / axisEnd) + 0.5;
    };
    painter->setFont(font());
    painter->setPen(palette().color(QPalette::PlaceholderText));
    for (const double share : {0.0, fullShare / 2, fullShare}) {
        painter->drawText(QRectF(positionOf(share) - 40, plot.bottom() + 4, 80, fontMetrics().height()),
                          Qt::AlignCenter, shareText(share / fullShare));
    }
    const double full = positionOf(fullShare);
    painter->setPen(QPen(palette().text(), 1, Qt::DashLine));
    painter->drawLine(QLineF(full, plot.top() - 2, full, plot.bottom() + 3));
    for (qsizetype row = 0; row < m_bars.size(); ++row)
        drawLabels(*painter, row);
}

void TierChart::drawLabels(QPainter& painter, qsizetype row) const {
    const TierBar& bar = m_bars.at(row);
    const QRectF box = rowBox(row);
    const QRectF plot = chart()->plotArea();
    const auto twoLines = [&](double left, double right, const QString& first, const QString& below) {
        const double line = fontMetrics().height();
        QRectF area(left, box.center().y() - (below.isEmpty() ? line / 2 : line), right - left, line);
        for (const bool isFirst : {true, false}) {
            painter.setPen(palette().color(isFirst ? QPalette::Text : QPalette::PlaceholderText));
            painter.drawText(area, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(isFirst ? first : below, Qt::ElideRight,
                                                              static_cast<int>(area.width())));
            area.translate(0, line);
        }
    };
    twoLines(margin, plot.left() - 4, bar.name, bar.load ? bar.load->capacity : QString());
    const double markLeft = plot.right() + margin;
    paintMark(painter, QRectF(markLeft, box.center().y() - markSide / 2, markSide, markSide),
              bar.fits ? Mark::Good : Mark::Error, palette());
    const double textLeft = markLeft + markSide + 7;
    const qsizetype split = lineBreak(bar.verdict, fontMetrics(), box.right() - 4 - textLeft);
    const QString share = bar.load ? Tr::tr("needs %1").arg(shareText(bar.load->need)) : QString();
    // A long verdict takes the second line too.
    twoLines(textLeft, box.right() - 4, bar.verdict.left(split),
             split < bar.verdict.size() ? bar.verdict.mid(split).trimmed() : share);
    if (!bar.load) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(plot.left(), box.top(), plot.width(), box.height()), Qt::AlignVCenter,
                         Tr::tr("unknown"));
    }
}

} // namespace jobfit::ui
