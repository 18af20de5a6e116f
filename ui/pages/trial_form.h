#pragma once

#include "core/planner/planner.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;

namespace jobfit::ui {

class TrendPlot;

/// The size of each trial and of the full run, and the trends that several trials show.
class TrialForm : public QWidget {
    Q_OBJECT

public:
    explicit TrialForm(Planner& planner, QWidget* parent = nullptr);

    /// True if it made new controls.
    bool refresh();
    /// The first field whose text is no count, if any.
    [[nodiscard]] QWidget* firstMistake() const;

private:
    /// The full run, the typed peaks, then one for each piece of evidence.
    enum { FullRow, TypedRow, FirstEvidenceRow };
    struct Row {
        QLabel* title = nullptr;
        std::array<QLineEdit*, 3> counts{};
        QComboBox* gpu = nullptr;
    };

    static Run* runOf(Plan& plan, qsizetype row);
    static RunSize& sizeOf(Plan& plan, qsizetype row);
    void addRow();
    void showRow(qsizetype index, Plan& plan);
    void showMistake();

    Planner& m_planner;
    QGridLayout* m_grid;
    QList<Row> m_rows;
    QLabel* m_mistake;
    QCheckBox* m_storageGrows;
    TrendPlot* m_timePlot;
    TrendPlot* m_ramPlot;
};

} // namespace jobfit::ui
