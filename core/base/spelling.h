#pragma once

#include <QStringList>

namespace jobfit {

/// The letters to add, drop, change or swap to turn one word into the other, whatever their case.
int editDistance(QStringView one, QStringView other);

/// The words that `typed` is most likely a slip for; empty if none is near.
QStringList nearestWords(QStringView typed, const QStringList& words);

} // namespace jobfit
