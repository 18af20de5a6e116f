#pragma once

#include "core/evidence/findings.h"
#include "core/evidence/record.h"

namespace jobfit::record {

/// What a record shows of its run.
evidence::Observation observationOf(const Record& record);

/// Each card's share of the time that it was busy, over the time that the program had it to itself.
QMap<int, Percent> meanBusy(const Record& record);

} // namespace jobfit::record
