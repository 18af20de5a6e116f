#pragma once

#include "core/cluster/cluster.h"

// A detected cluster that a profile also describes. Slurm has the last word on hardware and limits, and the profile on
// all that Slurm does not know.

namespace jobfit {

/// The one of that name, or else one most of whose tiers are there.
std::optional<Cluster> profileOf(const Cluster& detected, const QList<Cluster>& profiles);

/// Takes the profile's name, storage, modules and ways of asking, and lists where the hardware differs from it.
void adoptConventions(Cluster& detected, const Cluster& profile);

} // namespace jobfit
