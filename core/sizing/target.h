#pragma once

#include "core/cluster/cluster.h"
#include "core/plan/request.h"
#include "core/plan/resource.h"

namespace jobfit {

/// One way to run on a cluster: a tier, the partition that reaches it, and the limits that then hold.
struct Target {
    NodeTier tier;
    Partition partition;
    Limits limits;

    /// The cores that count towards a limit, which on whole nodes is more than were asked for.
    [[nodiscard]] qint64 chargedCores(const Request& request) const;

    /// The most that a job of this shape can have: cores, RAM and local disk on a node, a GPU's memory, and time.
    /// An empty figure is unknown or unlimited.
    [[nodiscard]] Amounts ceilings(const Request& request) const;
};

/// Each way to reach `tier`, best first. Naming a partition or QOS that the profile knows leaves only its ways.
QList<Target> targetsFor(const Cluster& cluster, const NodeTier& tier, const QString& partition, const QString& qos);

} // namespace jobfit
