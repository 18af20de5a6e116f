#pragma once

#include "core/planner/planner.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace jobfit::ui {

class HistoryCharts;

/// The plan's evidence, each piece with what it says, to be picked, left out or removed.
class EvidenceList : public QWidget {
    Q_OBJECT

public:
    explicit EvidenceList(Planner& planner, QWidget* parent = nullptr);

    /// True if it made new controls.
    bool refresh();

private:
    struct Row {
        QWidget* whole;
        QCheckBox* picked;
        QLabel* figures;
        HistoryCharts* charts;
    };

    void addRow();

    Planner& m_planner;
    QList<Row> m_rows;
};

} // namespace jobfit::ui
