#pragma once

#include "core/base/error.h"
#include "core/base/quantity.h"

#include <optional>

// Amounts as people type them. What could mean two things, or is absurd, is an error that says what to write.

namespace jobfit {

inline constexpr Bytes largestSize = pebibyte * 10;
inline constexpr Duration longestTime = day * 365;
inline constexpr Cores mostCores = core * 1'000'000;
inline constexpr Percent largestPercent{500};

/// `38G`, `38 GB`, `1,5 GiB`, `512m`. Units are binary, as in Slurm.
/// A bare number other than 0 needs `bareUnit`, which suits a field that shows its unit.
Result<Bytes> parseSize(const QString& text, std::optional<Bytes> bareUnit = {});

/// `10h`, `1h30m`, `90 min`, `2 days`, `1-12:00:00`.
Result<Duration> parseDuration(const QString& text, std::optional<Duration> bareUnit = {});

/// `11`, `2.5`, `8 cores`.
Result<Cores> parseCores(const QString& text);

/// `20`, `20%`.
Result<Percent> parsePercent(const QString& text);

/// `1200000`, `1,200,000`, `1.2M`, `100k`, `7B`, `1e6`. A count is whole, so a comma before three digits marks
/// thousands.
Result<qint64> parseLargeCount(const QString& text, qint64 least, qint64 most);

/// A whole number from `least` to `most`.
Result<int> parseCount(const QString& text, int least, int most);

} // namespace jobfit
