#pragma once

#include <QGridLayout>
#include <QHash>

class QLabel;

namespace jobfit::ui {

/// Labelled controls, each with the sentence that explains it below.
class Form : public QGridLayout {
    Q_OBJECT

public:
    Form();

    /// A control with no label of its own, such as a check box, takes an empty one.
    /// Gives the hint's label, which is hidden if there is no hint.
    QLabel* addRow(const QString& label, QWidget* control, const QString& hint = {});
    void setRowShown(QWidget* control, bool isShown);

private:
    QMultiHash<QWidget*, QWidget*> m_rowWidgets;
};

} // namespace jobfit::ui
