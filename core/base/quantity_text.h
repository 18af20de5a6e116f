#pragma once

#include "core/base/quantity.h"

#include <QString>

namespace jobfit {

/// Rounded for reading, and translated: `14.4 GB`, `1 h 30 min`, `13.2 cores`, `20%`.
QString displayText(Bytes size);
QString displayText(Duration time);
QString displayText(Cores cores);
QString displayText(Percent share);

/// The shortest text that parses back to exactly this amount, the same in every language.
QString exactText(Bytes size);
QString exactText(Duration time);
QString exactText(Cores cores);
QString exactText(Percent share);

/// `8.03 billion`, `1.2 million`, `30 thousand`.
QString countText(double count);

/// A number with at most `decimals` decimals and no trailing zeros.
QString decimalText(double number, int decimals);

} // namespace jobfit
