#pragma once

#include "core/cluster/slurm_description.h"

namespace jobfit::slurm {

/// What stands for the cluster that this machine belongs to, where a profile's name would.
inline constexpr QLatin1String detectId("detect");

/// Asks scontrol and sacctmgr what this cluster has, and what this user may have of it. At most seven calls.
Result<SlurmDescription> describeCluster();
Result<Cluster> detectCluster();

/// The nodes alone, with what is in use on each.
Result<QList<SlurmNode>> nodesNow();

} // namespace jobfit::slurm
