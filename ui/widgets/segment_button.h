#pragma once

#include <QAbstractButton>

namespace jobfit::ui {

/// One of a row of exclusive views, filled when it is the one showing.
class SegmentButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit SegmentButton(const QString& title, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace jobfit::ui
