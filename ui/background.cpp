#include "ui/background.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace jobfit::ui {
namespace {

QThreadPool* poolOf(int threads) {
    auto* pool = new QThreadPool(QCoreApplication::instance());
    pool->setMaxThreadCount(threads);
    // A thread that expired would wake an idle program.
    pool->setExpiryTimeout(-1);
    return pool;
}

} // namespace

QThreadPool* waitingPool() {
    // Each look at a dead disk keeps one for good.
    static QThreadPool* const pool = poolOf(100);
    return pool;
}

QThreadPool* writingPool() {
    static QThreadPool* const pool = poolOf(1);
    return pool;
}

bool finishBackgroundWork(Duration patience) {
    const QDeadlineTimer deadline(patience.count());
    return std::ranges::all_of(std::array{writingPool(), waitingPool()}, [&](QThreadPool* pool) {
        return pool->waitForDone(static_cast<int>(deadline.remainingTime()));
    });
}

} // namespace jobfit::ui
