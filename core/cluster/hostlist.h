#pragma once

#include <QStringList>

#include <optional>

namespace jobfit {

/// The most nodes that a description of a cluster may name. The largest clusters have a fifth of it.
inline constexpr qsizetype mostDescribedNodes = 500'000;

/// The names in `cn[01-03,7],r[1-2]n[1-4]`. Empty if Slurm would refuse the list, or it has more than `most`.
std::optional<QStringList> expandHostlist(QStringView list, qsizetype most = mostDescribedNodes);

} // namespace jobfit
