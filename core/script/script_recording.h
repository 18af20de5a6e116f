#pragma once

#include "core/script/script_parts.h"

namespace jobfit {

/// The record of the first segment and the first node, with JOBID for the job's number.
QString firstRecordName(const script::Job& job);

} // namespace jobfit
