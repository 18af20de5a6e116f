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
    QStringList m_parts;
};

} // namespace jobfit::ui
