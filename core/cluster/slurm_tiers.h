#pragma once

#include "core/cluster/slurm_description.h"

namespace jobfit {

/// Groups identical nodes into the cluster's tiers, which its partitions must be there for. A node with two types of
/// GPU is in a tier for each. Where it is known who is asking, nodes that they cannot reach are left out.
Result<void> addTiers(Cluster& cluster, const SlurmDescription& slurm);

} // namespace jobfit
