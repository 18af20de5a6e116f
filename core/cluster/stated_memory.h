#pragma once

#include "core/base/error.h"
#include "core/base/quantity.h"

#include <QMap>

// What users have said of the cards whose size Slurm does not tell. It is kept in gpu-memory/CLUSTER.toml.

namespace jobfit {

/// By tier. A user's own file, or else the site's.
QMap<QString, Bytes> statedGpuMemory(const QString& clusterId);
Result<void> writeStatedGpuMemory(const QString& clusterId, const QMap<QString, Bytes>& sizes);

} // namespace jobfit
