#pragma once

#include "core/plan/diagnostic.h"

// Evidence in words: what it says, why its run failed, and why its figures deserve doubt.

namespace jobfit {

/// `job.out (sacct, train)`
QString usageTitle(const Usage& usage);

/// `12 runs`, `RAM 20 GB to 38 GB`, `time at least 4 h`, and so on.
QStringList usageInWords(const Usage& usage);

/// `The run was killed for lack of RAM.`
QString failureInWords(Outcome outcome);

/// What is known of the failure, if there was one.
std::optional<Diagnostic> diagnosis(const Usage& usage);

/// One note for each doubt, with what to do about it. Those about no one resource have none set.
Diagnostics doubtsInWords(Doubts doubts);

} // namespace jobfit
