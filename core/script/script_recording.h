#pragma once

#include "core/plan/plan.h"

namespace jobfit {

/// The record's name, with `jobId` where the job's number goes. Each node's has its number added.
QString recordName(const Plan& plan, const QString& jobId);

} // namespace jobfit
