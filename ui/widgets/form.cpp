#include "ui/widgets/form.h"

#include "ui/widgets/controls.h"

#include <QApplication>

namespace jobfit::ui {

Form::Form() {
    setContentsMargins(0, 0, 0, 0);
    setHorizontalSpacing(12);
    setVerticalSpacing(11);
    setColumnMinimumWidth(0, QFontMetrics(QApplication::font()).averageCharWidth() * 17);
    setColumnStretch(1, 1);
}

QLabel* Form::addRow(const QString& label, QWidget* control, const QString& hint) {
    const int row = rowCount();
    auto* cell = new QWidget;
    auto* column = new QVBoxLayout(cell);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(control);
    QLabel* explanation = hintLabel(hint);
    column->addWidget(explanation);
    explanation->setVisible(!hint.isEmpty());
    addWidget(cell, row, 1);
    m_rowWidgets.insert(control, cell);
    if (label.isEmpty())
        return explanation;

    QWidget* focused = control->focusProxy() != nullptr ? control->focusProxy() : control;
    focused->setAccessibleName(label);
    auto* title = new QLabel(withoutMnemonic(label));
    title->setTextFormat(Qt::PlainText);
    title->setBuddy(focused);
    // Level with the first line of the control.
    title->setFixedHeight(std::min(control->sizeHint().height(), title->fontMetrics().height() + 12));
    addWidget(title, row, 0, Qt::AlignTop);
    m_rowWidgets.insert(control, title);
    return explanation;
}

void Form::setRowShown(QWidget* control, bool isShown) {
    for (QWidget* widget : m_rowWidgets.values(control))
        widget->setVisible(isShown);
}

} // namespace jobfit::ui
