#pragma once

#include <QApplication>
#include <QWidget>

#include <cstdlib>

namespace jobfit::testing {

/// Shows a window, and ends the program once it has been painted. Taking it down again is no part of a launch.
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
            QMetaObject::invokeMethod(this, [] { std::_Exit(0); }, Qt::QueuedConnection);
        return false;
    }
};

} // namespace jobfit::testing
