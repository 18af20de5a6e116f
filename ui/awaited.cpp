#include "ui/awaited.h"

#include "core/base/translation.h"

#include <QMessageBox>
#include <QTimer>

#include <future>
#include <thread>

namespace jobfit::ui {

namespace {

using namespace std::chrono_literals;

/// Not in a pool, so that a thread which hangs on a dead file server is never waited for.
std::future<void> started(std::function<void()> work) {
    std::packaged_task<void()> task(std::move(work));
    std::future<void> done = task.get_future();
    std::thread(std::move(task)).detach();
    return done;
}

bool endsWithin(const std::future<void>& done, std::chrono::milliseconds wait = 200ms) {
    return done.wait_for(wait) == std::future_status::ready;
}

} // namespace

bool endsAtOnce(std::function<void()> work) {
    return endsWithin(started(std::move(work)));
}

Result<void> waitFor(QWidget* window, std::function<void()> work) {
    const std::future<void> done = started(std::move(work));
    if (endsWithin(done))
        return {};

    QMessageBox dialog(QMessageBox::NoIcon, QCoreApplication::applicationName(), Tr::tr("Waiting for the disk…"),
                       QMessageBox::Cancel, window);
    dialog.setObjectName("waiting");
    QTimer glance;
    QObject::connect(&glance, &QTimer::timeout, &dialog, [&] {
        if (endsWithin(done, 0ms))
            dialog.accept();
    });
    glance.start(50ms);
    dialog.exec();
    if (endsWithin(done, 0ms))
        return {};
    return failure(Tr::tr("The disk did not answer in time. A file that was being written may yet appear."));
}

Result<void> awaitChange(QWidget* window, Planner& planner, const std::function<Result<void>(Planner&)>& change) {
    const auto copy = std::make_shared<Planner>();
    copy->copyFrom(planner);
    const Plan before = planner.plan();
    return awaited(window, [copy, change] { return change(*copy); }).and_then([&] {
        // A cluster or evidence has arrived meanwhile.
        if (planner.plan() != before)
            return awaitChange(window, planner, change);
        planner.copyFrom(*copy);
        return Result<void>();
    });
}

} // namespace jobfit::ui
