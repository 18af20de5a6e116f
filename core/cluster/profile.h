#pragma once

#include "core/base/data_files.h"
#include "core/cluster/cluster.h"

namespace jobfit {

/// Reads a cluster profile. `file` names it in errors, and gives the cluster its id.
Result<Cluster> parseProfile(const QString& text, const QString& file);
Result<Cluster> readProfile(const QString& path);

/// Whether TOML text is meant as a profile, valid or not.
bool looksLikeProfile(const QString& text);

/// The installed profile with this id, and no other.
Result<Cluster> installedCluster(const QString& id);
Collection<Cluster> installedClusters();

/// The id of the cluster that the wizard starts on, from the best `defaults.toml` in the data folders.
Result<QString> defaultClusterId();

} // namespace jobfit
