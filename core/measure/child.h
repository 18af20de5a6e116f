#pragma once

#include <QByteArrayList>

#include <csignal>
#include <optional>
#include <sys/types.h>

namespace jobfit::measure {

/// Starts a program that cannot outlive this thread, with `blocked` as its blocked signals. With `output` it is a
/// helper: it writes there, has no other streams, and the terminal's keys do not reach it.
/// QProcess would not do, as it collects its children itself. Empty if there is no room for another process.
std::optional<pid_t> startChild(QByteArrayList command, const sigset_t& blocked, std::optional<int> output = {});

/// Replaces this process. Returns only on failure.
void becomeProgram(QByteArrayList command);

/// What a shell gives for a program that it cannot run.
inline constexpr int cannotRunStatus = 127;

} // namespace jobfit::measure
