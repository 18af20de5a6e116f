#pragma once

#include "core/cluster/slurm_description.h"

namespace jobfit {

/// Fills in the cluster's partitions, QOS, accounts and limits: every way in which this user may run a job, the
/// preferred first, each with all the limits that then hold.
void addWaysIn(Cluster& cluster, const SlurmDescription& slurm);

} // namespace jobfit
