#include "ui/widgets/question.h"

#include <QCoreApplication>

namespace jobfit::ui {

int ask(QWidget* window, QMessageBox::Icon icon, const QString& text, QMessageBox::StandardButtons buttons,
        QMessageBox::StandardButton usual) {
    QMessageBox box(icon, QCoreApplication::applicationName(), text, buttons, window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    return box.exec();
}

} // namespace jobfit::ui
