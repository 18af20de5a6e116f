#pragma once

#include "core/sizing/sizing.h"

#include <QWidget>

class QLabel;

namespace jobfit::ui {

class MemoryBar;

/// A recipe's five figures, each with its reasoning.
class EstimateView : public QWidget {
    Q_OBJECT

public:
    explicit EstimateView(QWidget* parent = nullptr);

    /// False for a recipe that estimates nothing.
    bool display(const Sizing& sizing);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QLabel* title = nullptr;
        QLabel* minimum = nullptr;
        QLabel* value = nullptr;
        QLabel* reason = nullptr;
    };

    Row m_headings;
    ByResource<Row> m_rows;
    MemoryBar* m_memory;
};

} // namespace jobfit::ui
