#pragma once

#include <QWidget>

#include <optional>

namespace jobfit::ui {

/// How much of a request its peak uses, against the band that is well sized.
class UseBar : public QWidget {
    Q_OBJECT

public:
    explicit UseBar(QWidget* parent = nullptr);

    void setUse(std::optional<double> share);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<double> m_share;
};

} // namespace jobfit::ui
