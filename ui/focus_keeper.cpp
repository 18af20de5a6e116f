#include "ui/focus_keeper.h"

#include <QDialog>
#include <QEvent>

namespace jobfit::ui {

bool FocusKeeper::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Show && event->type() != QEvent::WindowUnblocked)
        return false;
    if (auto* dialog = qobject_cast<QDialog*>(watched))
        QMetaObject::invokeMethod(dialog, &QWidget::activateWindow, Qt::QueuedConnection);
    return false;
}

} // namespace jobfit::ui
