#pragma once

#include "core/cluster/cluster.h"
#include "core/plan/diagnostic.h"
#include "core/sizing/needs.h"

namespace jobfit {

/// Where the job's files go.
struct Placement {
    /// A place that outlasts the job. Empty for local disk, and if the need or the cluster's places are unknown.
    std::optional<StoragePlace> place;
    bool localDisk = false;
    /// The need of all an array's tasks together.
    std::optional<Bytes> total;
    /// The part of `total` that must exist before or after the job, if the storage is itemised.
    std::optional<Bytes> lasting;

    /// Where results go unless the user names a folder. Empty for the folder that the job runs in.
    QString resultRoot;
    /// Where caches go unless the user names a folder; `.` is where the job runs. Empty if the home has room.
    QString cacheRoot;

    /// What a plan calls this place; empty if there is none.
    [[nodiscard]] QString id() const { return place ? place->id : QString(localDisk ? localDiskId : QLatin1String()); }
};

/// Every place that a plan may name.
QList<Placement> placementsOn(const Cluster& cluster);

/// The place the plan names; else the first that holds the job, with node-local disk last.
Placement placeStorage(const Plan& plan, const Needs& needs, const Estimate& estimate, const Cluster& cluster);

/// `scratch (~/scratch)`, or `the node's local disk`.
QString placeText(const Placement& placement);

/// What a user can do when none of their own places holds the job.
QString storageWaysOut(const Cluster& cluster);
QList<Fix> placesOnRequest(const Cluster& cluster);

/// What is wrong with, or unchecked about, the placement. Whether a tier's disk holds it is the tier's matter.
Diagnostics checkPlacement(const Placement& placement, const Plan& plan, const Cluster& cluster);

} // namespace jobfit
