#pragma once

#include "core/base/error.h"
#include "core/plan/usage.h"

#include <functional>

class QIODevice;

namespace jobfit {

inline constexpr Bytes largestEvidence = gibibyte * 2;

/// Told how much has been read so far. Returning false cancels the read.
using ReadProgress = std::function<bool(Bytes)>;

/// Finds every format that jobfit knows in a stream, in one pass and bounded memory. `origin` names it.
/// A failure that gives no amount comes back as a usage without figures.
Result<QList<Usage>> readEvidence(QIODevice& input, const QString& origin, const ReadProgress& progress = {});
/// With the files of the same run.
Result<QList<Usage>> readEvidenceFile(const QString& path, const ReadProgress& progress = {});
Result<QList<Usage>> readEvidenceText(const QString& text, const QString& origin, const ReadProgress& progress = {});

/// For one node's record, `NAME.N`, those of all the step's nodes that lie beside it. For any other file, itself.
QStringList filesOfSameRun(const QString& path);

/// An error, with the failure's cause and the command to run, if none of the usages has a figure.
Result<void> requireFigures(const QList<Usage>& usages);

} // namespace jobfit
