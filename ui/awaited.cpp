#include "ui/awaited.h"

#include "core/base/translation.h"

#include <QMessageBox>
#include <QTimer>

#include <future>
#include <thread>

namespace jobfit::ui {

Result<void> waitFor(QWidget* window, std::function<void()> work) {
    using namespace std::chrono_literals;
    std::packaged_task<void()> task(std::move(work));
    const std::future<void> done = task.get_future();
    // A thread that hangs on a dead file server must not keep the program from ending.
    std::thread(std::move(task)).detach();
    const auto isDone = [&](std::chrono::milliseconds wait) {
        return done.wait_for(wait) == std::future_status::ready;
    };
    if (isDone(200ms))
        return {};
    QMessageBox dialog(QMessageBox::NoIcon, QCoreApplication::applicationName(), Tr::tr("Waiting for the disk…"),
                       QMessageBox::Cancel, window);
    dialog.setObjectName("waiting");
    QTimer glance;
    QObject::connect(&glance, &QTimer::timeout, &dialog, [&] {
        if (isDone(0ms))
            dialog.accept();
    });
    glance.start(50ms);
    dialog.exec();
    if (isDone(0ms))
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
