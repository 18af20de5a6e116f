#pragma once

#include <QWidget>

namespace jobfit::ui {

/// The request so far, as a row of chips under every page.
class SummaryStrip : public QWidget {
    Q_OBJECT

public:
    explicit SummaryStrip(QWidget* parent = nullptr);

    void setParts(const QStringList& parts);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Item {
        QString text;
        QRect box;
        bool isChip = false;

        bool operator==(const Item&) const = default;
    };

    [[nodiscard]] QList<Item> items() const;

    QStringList m_parts;
};

} // namespace jobfit::ui
