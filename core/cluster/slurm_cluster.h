#pragma once

#include "core/cluster/slurm_description.h"

namespace jobfit {

/// The cluster that Slurm describes, with the conventions of its profile if one is installed, the sizes of its cards
/// as far as they have been stated, and its own profile text. `name` stands in where Slurm gives none.
/// `carried` is a profile that a plan brings, which is tried before the installed ones.
Result<Cluster> clusterOf(const SlurmDescription& slurm, const QString& name,
                          const std::optional<Cluster>& carried = {});

/// A profile, or a description of Slurm's, whichever the text is. `origin` names it.
Result<Cluster> parseCluster(const QString& text, const QString& origin);
Result<Cluster> readCluster(const QString& path);

/// Whether two nodes' RAM differs only by what firmware and kernels take.
bool isAboutSameRam(Bytes one, Bytes other);

/// Takes a user's word for the size of a tier's cards, or takes it back.
Result<Cluster> stateGpuMemory(Cluster cluster, const QString& tier, std::optional<Bytes> size);
/// For the next time that this cluster is read.
Result<void> rememberGpuMemory(const Cluster& cluster);

} // namespace jobfit
