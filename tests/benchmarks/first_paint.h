#pragma once

#include <QApplication>
#include <QWidget>

namespace jobfit::testing {

/// Shows a window, and returns once it has been painted.
class FirstPaint : public QObject {
public:
    int show(QWidget& window) {
        window.installEventFilter(this);
        window.show();
        return QApplication::exec();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            QMetaObject::invokeMethod(
                this, [] { QApplication::exit(); }, Qt::QueuedConnection);
        return false;
    }
};

} // namespace jobfit::testing
