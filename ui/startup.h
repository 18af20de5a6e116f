#pragma once

#include "core/base/data_files.h"
#include "core/cluster/cluster.h"

#include <QHash>

namespace jobfit::ui {

/// All that a window needs from the disk before it opens. One that takes over from another reads none of it again.
struct Startup {
    struct Choice {
        /// Empty for a worksheet alone.
        std::optional<Cluster> cluster;
        bool isInstalled = true;
    };

    Collection<Cluster> installed;
    /// The user's or the site's default. Empty where the cluster is to be detected.
    Result<std::optional<Choice>> usual;
    /// The cluster of the last run, and whether it was chosen over the detected one.
    std::optional<Choice> last;
    bool isLastOverDetected = false;
    /// By the key of a cluster's id.
    QHash<QString, QString> accounts;
};

/// It surveys the machine too.
Startup readStartup();

/// Keeps what the next start reads as `last`. It waits for the disk.
void writeLastCluster(const QString& id, const QString& carriedProfile, bool isOverDetected);

inline constexpr QLatin1String accountsGroup("accounts");

} // namespace jobfit::ui
