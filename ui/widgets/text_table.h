#pragma once

#include <QTableWidget>

namespace jobfit::ui {

/// Plain text in rows, as tall as its contents, so that only the page scrolls. One column takes the spare width.
class TextTable : public QTableWidget {
    Q_OBJECT

public:
    explicit TextTable(const QString& accessibleName, QWidget* parent = nullptr);

    void setRows(const QStringList& headings, const QList<QStringList>& rows, int wideColumn);

protected:
    [[nodiscard]] QRegion visualRegionForSelection(const QItemSelection& selection) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRect rowBox(int row) const;
};

} // namespace jobfit::ui
