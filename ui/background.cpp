#include "ui/background.h"

#include <QCoreApplication>

namespace jobfit::ui {

QThreadPool* waitingPool() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(8);
        // A thread that expired would wake an idle program.
        made->setExpiryTimeout(-1);
        return made;
    }();
    return pool;
}

} // namespace jobfit::ui
