#pragma once

#include "core/base/quantity.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace jobfit::ui {

/// For work that waits on Slurm or a file system. Qt paints with its global pool, which such work must never fill.
QThreadPool* waitingPool();
/// One thread, so that writes keep their order.
QThreadPool* writingPool();
/// False if some of their work is still waiting after this long.
bool finishBackgroundWork(Duration patience);

/// Runs `work` in another thread, and then gives its result to `take` in this one, unless `owner` is gone.
template <class Work, class Take>
void inBackground(QObject* owner, Work work, Take take, QThreadPool* pool = waitingPool()) {
    auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, take = std::move(take)] {
        watcher->deleteLater();
        take(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(pool, std::move(work)));
}

} // namespace jobfit::ui
