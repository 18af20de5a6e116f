#pragma once

#include "core/planner/planner.h"

#include <functional>

class QWidget;

// Work on files, which on a cluster's shared disks can take any time. The window goes on painting meanwhile, and after
// a moment says what it waits for. The user can stop waiting, so the work must own all that it uses.

namespace jobfit::ui {

/// Waits only for that moment, and leaves the work to itself after it.
bool endsAtOnce(std::function<void()> work);

/// An error if the user stopped waiting.
Result<void> waitFor(QWidget* window, std::function<void()> work);

/// The same for work that gives a Result.
template <class Work>
std::invoke_result_t<Work> awaited(QWidget* window, Work work) {
    using Outcome = std::invoke_result_t<Work>;
    const auto outcome = std::make_shared<std::optional<Outcome>>();
    return waitFor(window, [outcome, work = std::move(work)] { *outcome = work(); }).and_then([&] {
        return **outcome;
    });
}

/// Makes a change to the planner that reads files.
Result<void> awaitChange(QWidget* window, Planner& planner, const std::function<Result<void>(Planner&)>& change);

} // namespace jobfit::ui
