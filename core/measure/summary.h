#pragma once

#include "core/evidence/record.h"

#include <QStringList>

namespace jobfit::measure {

/// A row for each of the five resources: its title, its peak, and what else the record tells of it.
QList<QStringList> summaryOf(const record::Record& record);

} // namespace jobfit::measure
