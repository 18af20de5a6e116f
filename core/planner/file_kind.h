#pragma once

#include "core/cluster/cluster.h"

// What a name or a file that the user gives stands for.

namespace jobfit {

enum class FileKind { Plan, Cluster, Script, Evidence };

/// What a file is meant as, going by its contents. Whether it is a valid one shows when it is opened.
FileKind kindOfFile(const QString& path);

/// Whether a cluster is named by a file's path, and not by an installed profile's id.
bool namesClusterFile(const QString& idOrFile);
/// An installed cluster's id, a profile, a file of Slurm's description, or `detect`, which waits for Slurm.
Result<Cluster> findCluster(const QString& idOrFile);

} // namespace jobfit
