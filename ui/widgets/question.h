#pragma once

#include <QMessageBox>

namespace jobfit::ui {

/// A message box whose text stays text. Gives the button pressed.
int ask(QWidget* window, QMessageBox::Icon icon, const QString& text, QMessageBox::StandardButtons buttons,
        QMessageBox::StandardButton usual = QMessageBox::NoButton);

} // namespace jobfit::ui
