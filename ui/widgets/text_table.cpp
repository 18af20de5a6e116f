#include "ui/widgets/text_table.h"

#include "ui/theme.h"
#include "ui/widgets/outline.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace jobfit::ui {
namespace {

constexpr int cellPadding = 14;
constexpr int cellIndent = 6;

class FlatHeader : public QHeaderView {
public:
    FlatHeader() : QHeaderView(Qt::Horizontal) {}

protected:
    [[nodiscard]] QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override { return {}; }

    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        painter->fillRect(box, palette().base());
        painter->fillRect(QRect(box.left(), box.bottom(), box.width(), 1), colorsOf(palette()).line);
        painter->setPen(palette().color(QPalette::PlaceholderText));
        painter->drawText(box.adjusted(cellIndent + 3, 0, 0, 0), Qt::AlignVCenter,
                          model()->headerData(section, Qt::Horizontal).toString());
    }
};

/// Leaves the marking of the current row to the table.
class PlainCell : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool isShaded = option.features.testFlag(QStyleOptionViewItem::Alternate);
        painter->fillRect(option.rect, isShaded ? option.palette.alternateBase() : option.palette.base());
        QStyleOptionViewItem plain = option;
        plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        plain.rect.adjust(cellIndent, 0, 0, 0);
        QStyledItemDelegate::paint(painter, plain, index);
    }
};

} // namespace

TextTable::TextTable(const QString& accessibleName, QWidget* parent) : QTableWidget(parent) {
    setAccessibleName(accessibleName);
    setHorizontalHeader(new FlatHeader);
    setItemDelegate(new PlainCell(this));
    setAutoFillBackground(true);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAutoScroll(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setFixedHeight(fontMetrics().height() + 10);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

void TextTable::setRows(const QStringList& headings, const QList<QStringList>& rows, int wideColumn) {
    setColumnCount(static_cast<int>(headings.size()));
    setRowCount(static_cast<int>(rows.size()));
    setHorizontalHeaderLabels(headings);
    for (int column = 0; column < columnCount(); ++column) {
        int widest = fontMetrics().horizontalAdvance(headings.at(column));
        for (int row = 0; row < rowCount(); ++row) {
            const QString& text = rows.at(row).at(column);
            if (item(row, column) == nullptr)
                setItem(row, column, new QTableWidgetItem);
            item(row, column)->setText(text);
            if (column == wideColumn)
                item(row, column)->setToolTip(Qt::convertFromPlainText(text));
            else
                widest = std::max(widest, fontMetrics().horizontalAdvance(text));
        }
        const QHeaderView::ResizeMode mode = column == wideColumn ? QHeaderView::Stretch : QHeaderView::Fixed;
        if (horizontalHeader()->sectionResizeMode(column) != mode)
            horizontalHeader()->setSectionResizeMode(column, mode);
        if (column != wideColumn)
            setColumnWidth(column, widest + cellPadding);
    }
    setFixedHeight(horizontalHeader()->height() + rowCount() * verticalHeader()->defaultSectionSize());
}

QRect TextTable::rowBox(int row) const {
    return {0, rowViewportPosition(row), viewport()->width(), rowHeight(row)};
}

QRegion TextTable::visualRegionForSelection(const QItemSelection& selection) const {
    return selection.isEmpty() ? QRegion() : outlineRegion(rowBox(selection.first().top()));
}

void TextTable::paintEvent(QPaintEvent* event) {
    QTableWidget::paintEvent(event);
    QPainter painter(viewport());
    if (selectionModel()->hasSelection())
        paintOutline(painter, rowBox(selectionModel()->selection().first().top()), palette(), hasFocus());
}

} // namespace jobfit::ui
