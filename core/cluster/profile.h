#pragma once

#include "core/base/data_files.h"
#include "core/cluster/cluster.h"

namespace jobfit {

inline constexpr int profileFormat = 1;
inline constexpr qsizetype mostTiers = 1000;

/// Reads a cluster profile. `file` names it in errors, and gives the cluster its id.
Result<Cluster> parseProfile(const QString& text, const QString& file);
Result<Cluster> readProfile(const QString& path);

/// The profile that reads back as this cluster.
QString writeProfile(Cluster cluster);
/// Its profile, less what holds only for the user who detected it.
QString profileToShare(Cluster cluster);

/// Whether TOML text is meant as a profile, valid or not.
bool looksLikeProfile(const QString& text);

/// The installed profile with this id, and no other.
Result<Cluster> installedCluster(const QString& id);
Collection<Cluster> installedClusters();

/// The id of the cluster that the wizard starts on, from the best `defaults.toml` in the data folders.
Result<QString> defaultClusterId();
/// Whether a user or a site has chosen that, and not merely jobfit.
bool hasChosenDefault();

} // namespace jobfit
