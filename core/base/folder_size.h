#pragma once

#include "core/base/error.h"
#include "core/base/quantity.h"

#include <QStringList>

#include <functional>

namespace jobfit {

/// The sizes of the files under `path`, added up, following links. With `suffixes`, only such files count.
/// It can take long: `keepGoing` is told the sum so far after each file, and cancels by returning false.
Result<Bytes> folderSize(const QString& path, const QStringList& suffixes = {},
                         const std::function<bool(Bytes)>& keepGoing = {});

/// A path that the user typed, with a leading `~` expanded.
QString localPath(const QString& text);

} // namespace jobfit
