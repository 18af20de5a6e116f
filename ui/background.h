#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace jobfit::ui {

/// For work that waits on Slurm or a file system, which must not queue behind work that computes.
QThreadPool* waitingPool();

/// Runs `work` in another thread, and then gives its result to `take` in this one, unless `owner` is gone.
template <class Work, class Take>
void inBackground(QObject* owner, Work work, Take take) {
    auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, take] {
        watcher->deleteLater();
        take(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(waitingPool(), std::move(work)));
}

} // namespace jobfit::ui
