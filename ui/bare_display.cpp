#include "ui/bare_display.h"

#include <QDialog>
#include <QEvent>
#include <QPainter>

namespace jobfit::ui {

bool BareDisplay::eventFilter(QObject* watched, QEvent* event) {
    if (auto* dialog = event->type() == QEvent::Paint ? qobject_cast<QDialog*>(watched) : nullptr;
        dialog != nullptr && dialog->parent() != nullptr) {
        QPainter painter(dialog);
        painter.setPen(dialog->palette().color(QPalette::PlaceholderText));
        painter.drawRect(dialog->rect().adjusted(0, 0, -1, -1));
    }
    if (event->type() != QEvent::Show && event->type() != QEvent::WindowUnblocked)
        return false;
    if (auto* dialog = qobject_cast<QDialog*>(watched))
        QMetaObject::invokeMethod(dialog, &QWidget::activateWindow, Qt::QueuedConnection);
    return false;
}

} // namespace jobfit::ui
