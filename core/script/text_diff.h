#pragma once

#include "core/plan/fix.h"

// Comparing scripts line by line. A line's end does not count.

namespace jobfit {

/// As `diff -u` shows it, without the names of the files. Empty if no line differs.
QString unifiedDiff(QStringView before, QStringView after);

struct Merge {
    QList<TextEdit> edits;
    /// Some of the changes are left out, because the lines that they replace were edited too.
    bool hasConflict = false;
};

/// The edits that make the changes from `base` to `updated` in `edited`, which also began as `base`.
Merge merge(QStringView base, QStringView updated, QStringView edited);

} // namespace jobfit
