#pragma once

#include "core/plan/usage.h"

namespace jobfit {

/// Marks what a run that ended this way leaves unknown, and what it ran out of.
/// After a kill for lack of RAM, RAM is at least the limit, whatever was sampled.
void markOutcome(Usage& usage, Outcome outcome);

/// Lets a failure that one source reports explain another source's figures, unless that one knows better.
void blame(Usage& usage, Outcome outcome);

/// Makes `usage` stand for the runs of `other` too: the largest of each figure, and the smallest.
void merge(Usage& usage, const Usage& other);

/// Those that are picked, with any failure that gave no figure of its own blamed on the rest.
QList<Usage> pickedUsages(const QList<Usage>& usages);

/// Adds `more`, of which any that is there already, from the same file read again, is left as it is.
Result<void> addEvidence(QList<Usage>& evidence, const QList<Usage>& more);

/// The picked usages as one.
Usage combined(const QList<Usage>& usages);

} // namespace jobfit
