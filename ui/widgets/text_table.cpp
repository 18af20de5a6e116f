#include "ui/widgets/text_table.h"

#include "ui/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QTextDocument>

namespace jobfit::ui {
namespace {

constexpr int cellPadding = 14;

class FlatHeader : public QHeaderView {
public:
    FlatHeader() : QHeaderView(Qt::Horizontal) {}

protected:
    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        painter->fillRect(box, palette().base());
        painter->fillRect(QRect(box.left(), box.bottom(), box.width(), 1), colorsOf(palette()).line);
        painter->setPen(palette().color(QPalette::PlaceholderText));
        painter->drawText(box.adjusted(3, 0, 0, 0), Qt::AlignVCenter,
                          model()->headerData(section, Qt::Horizontal).toString());
    }
};

} // namespace

TextTable::TextTable(const QString& accessibleName, QWidget* parent) : QTableWidget(parent) {
    setAccessibleName(accessibleName);
    setHorizontalHeader(new FlatHeader);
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
        horizontalHeader()->setSectionResizeMode(column,
                                                 column == wideColumn ? QHeaderView::Stretch : QHeaderView::Fixed);
        if (column != wideColumn)
            setColumnWidth(column, widest + cellPadding);
    }
    setFixedHeight(horizontalHeader()->height() + rowCount() * verticalHeader()->defaultSectionSize());
}

} // namespace jobfit::ui
