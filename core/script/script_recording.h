#pragma once

#include "core/plan/plan.h"
#include "core/plan/request.h"

namespace jobfit {

/// The record's name, with `jobId` where the job's number goes. Each node's has its number added.
QString recordName(const Plan& plan, const QString& jobId);

/// Lines that set the array `measure` to the words that go before a command to record it. `folders` are shell words.
QStringList recordingLines(const Plan& plan, const Request& request, const QStringList& folders, bool isPerNode);

} // namespace jobfit
