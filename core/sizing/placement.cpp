#include "core/sizing/placement.h"

#include "core/base/quantity_text.h"
#include "core/base/translation.h"

namespace jobfit {
namespace {

bool holds(const StoragePlace& place, Bytes size) {
    return !place.quota || size <= *place.quota;
}

bool hasLocalDisk(const Cluster& cluster) {
    return std::ranges::any_of(cluster.tiers, [](const NodeTier& tier) { return tier.localDisk.has_value(); });
}

const StoragePlace* firstHolding(const Cluster& cluster, Bytes size) {
    const auto found = std::ranges::find_if(
        cluster.storage, [size](const StoragePlace& place) { return !place.onRequest && holds(place, size); });
    return found == cluster.storage.end() ? nullptr : &*found;
}

StoragePlace largestPlace(const Cluster& cluster) {
    return std::ranges::max(cluster.storage, {}, &StoragePlace::quota);
}

/// `home (30 GB), scratch (300 GB)`
QString quotasBelow(const Cluster& cluster, Bytes size) {
    QStringList places;
    for (const StoragePlace& place : cluster.storage) {
        if (!holds(place, size))
            places << Tr::tr("%1 (%2)").arg(translateData(place.title), displayText(*place.quota));
    }
    return places.join(Tr::tr(" or "));
}

void addUpArray(Placement& placement, const JobShape& shape, const Needs& needs) {
    const int others = shape.arraySize - 1;
    const Bytes each = *needs.storage.value;
    if (!needs.storageItems) {
        // With no items to go by, all of it may be output.
        placement.total = each * shape.arraySize;
        return;
    }
    const StorageItems& items = *needs.storageItems;
    const auto withHeadroom = [&](Bytes size) { return increasedBy(size, needs.storage.headroom); };
    const int othersAtOnce = std::min(others, shape.arrayThrottle.value_or(shape.arraySize) - 1);
    placement.total = each + withHeadroom(items.lasting() * others + items.temporary.value_or(Bytes()) * othersAtOnce);
    placement.lasting = withHeadroom(items.inputs.value_or(Bytes()) + items.lasting() * shape.arraySize);
}

/// A folder in the place that holds the results, unless that is the first one, where people work anyway.
QString resultRootFor(const Placement& placement, const Cluster& cluster) {
    const std::optional<Bytes> lasting = placement.lasting ? placement.lasting : placement.total;
    if (cluster.storage.isEmpty() || (!placement.place && !lasting))
        return {};
    const StoragePlace* holding = placement.place ? &*placement.place : firstHolding(cluster, *lasting);
    const StoragePlace place = holding != nullptr ? *holding : largestPlace(cluster);
    return place == cluster.storage.first() || place.path.contains('<') ? QString() : place.path;
}

/// The first place after a home with a quota. One whose path differs from user to user is where they work.
QString cacheRootOn(const Cluster& cluster) {
    if (cluster.storage.isEmpty() || !cluster.storage.first().quota)
        return {};
    for (const StoragePlace& place : cluster.storage.sliced(1)) {
        if (!place.onRequest && !place.path.isEmpty())
            return place.path.contains('<') ? "." : place.path;
    }
    return {};
}

Diagnostic aboutStorage(Severity severity, const QString& code, const QString& message, const QString& remedy,
                        const QList<Fix>& fixes = {}) {
    return {severity, code, Field::Storage, message, remedy, fixes, Resource::Storage};
}

Diagnostics checkLocalDisk(const Placement& placement, const Cluster& cluster) {
    const std::optional<Bytes> lasting = placement.lasting ? placement.lasting : placement.total;
    if (!lasting || cluster.storage.isEmpty() || firstHolding(cluster, *lasting) != nullptr) {
        return {aboutStorage(Severity::Note, "local-disk",
                             Tr::tr("The job works on the node's local disk, which is erased when the job ends."),
                             Tr::tr("The script copies any inputs that you name there, and $JOB_OUTPUT back."))};
    }
    const QString message =
        placement.lasting ? Tr::tr("The inputs and results, %1, do not fit %2, and local disk is erased after the job.")
                          : Tr::tr("%1 does not fit %2, so the job works on the node's local disk, which is erased "
                                   "when the job ends.");
    return {aboutStorage(
        Severity::Warning, "no-lasting-home", message.arg(displayText(*lasting), quotasBelow(cluster, *lasting)),
        Tr::tr("Inputs and results need a lasting home.") + ' ' + storageWaysOut(cluster), placesOnRequest(cluster))};
}

Diagnostics checkLastingPlace(const Placement& placement, const Plan& plan, const Cluster& cluster) {
    const StoragePlace& place = *placement.place;
    const Bytes total = *placement.total;
    const QString advice =
        (Tr::tr("Keep the job's files there, and submit it from there.") + ' ' + translateData(place.note)).trimmed();
    if (!holds(place, total)) {
        QList<Fix> fixes = placesOnRequest(cluster);
        if (!plan.storagePlace.isEmpty())
            fixes.prepend({Tr::tr("Let jobfit choose the place"), {change::StoragePlace{}}});
        return {aboutStorage(Severity::Error, "storage-quota",
                             Tr::tr("The job needs %1 of storage, %2 more than %3 holds.")
                                 .arg(displayText(total), displayText(total - *place.quota), placeText(placement)),
                             storageWaysOut(cluster), fixes)};
    }
    if (!place.quota) {
        return {aboutStorage(Severity::Note, "storage-unchecked",
                             Tr::tr("The job needs %1 in %2. Its size is unknown, so this is unchecked.")
                                 .arg(displayText(total), placeText(placement)),
                             advice)};
    }
    if (const QString smaller = quotasBelow(cluster, total); !smaller.isEmpty()) {
        // A job writes where it runs, unless it is told otherwise.
        const bool isDirected = !plan.job.workFolder.trimmed().isEmpty() || plan.job.mentions(outputVariable);
        return {aboutStorage(
            isDirected ? Severity::Note : Severity::Warning, "storage-place",
            Tr::tr("%1 does not fit %2, but fits %3.").arg(displayText(total), smaller, placeText(placement)), advice)};
    }
    return {};
}

} // namespace

QList<Placement> placementsOn(const Cluster& cluster) {
    QList<Placement> placements;
    for (const StoragePlace& place : cluster.storage)
        placements.emplace_back().place = place;
    if (hasLocalDisk(cluster))
        placements.emplace_back().localDisk = true;
    return placements;
}

Placement placeStorage(const Plan& plan, const Needs& needs, const Estimate& estimate, const Cluster& cluster) {
    Placement placement;
    if (needs.storage.value)
        addUpArray(placement, estimate.shape, needs);
    if (estimate.needsLocalSsd || plan.storagePlace.compare(localDiskId, Qt::CaseInsensitive) == 0) {
        placement.localDisk = true;
    } else if (const StoragePlace* named = cluster.findPlace(plan.storagePlace)) {
        placement.place = *named;
    } else if (placement.total && !cluster.storage.isEmpty()) {
        if (const StoragePlace* first = firstHolding(cluster, *placement.total))
            placement.place = *first;
        else if (hasLocalDisk(cluster))
            placement.localDisk = true;
        else
            placement.place = largestPlace(cluster);
    }
    placement.resultRoot = resultRootFor(placement, cluster);
    placement.cacheRoot = cacheRootOn(cluster);
    return placement;
}

QString placeText(const Placement& placement) {
    if (!placement.place)
        return placement.localDisk ? Tr::tr("the node's local disk") : QString();
    const QString title = translateData(placement.place->title);
    return placement.place->path.size() <= 1 ? title : Tr::tr("%1 (%2)").arg(title, placement.place->path);
}

QString storageWaysOut(const Cluster& cluster) {
    for (const StoragePlace& place : cluster.storage) {
        if (place.onRequest)
            return Tr::tr("Ask for %1 or a quota increase, or keep fewer files.").arg(translateData(place.title));
    }
    return Tr::tr("Ask for a shared directory or a quota increase, or keep fewer files.");
}

QList<Fix> placesOnRequest(const Cluster& cluster) {
    QList<Fix> fixes;
    for (const StoragePlace& place : cluster.storage) {
        if (place.onRequest)
            fixes.append({Tr::tr("Use %1").arg(translateData(place.title)), {change::StoragePlace{place.id}}});
    }
    return fixes;
}

Diagnostics checkPlacement(const Placement& placement, const Plan& plan, const Cluster& cluster) {
    Diagnostics found;
    if (!plan.storagePlace.isEmpty() && !placement.localDisk && cluster.findPlace(plan.storagePlace) == nullptr) {
        found << aboutStorage(Severity::Error, "unknown-place",
                              Tr::tr("%1 has no storage called “%2”.").arg(cluster.title, plan.storagePlace),
                              Tr::tr("Choose another place."),
                              {{Tr::tr("Let jobfit choose the place"), {change::StoragePlace{}}}});
    }
    if (placement.localDisk) {
        found << checkLocalDisk(placement, cluster);
    } else if (placement.place && placement.total) {
        found << checkLastingPlace(placement, plan, cluster);
    } else if (placement.total) {
        found << aboutStorage(Severity::Note, "storage-unchecked",
                              Tr::tr("The quotas of %1 are unknown, so storage is unchecked.").arg(cluster.title),
                              Tr::tr("Make sure that you have %1 free.").arg(displayText(*placement.total)));
    }
    if (plan.shape.arraySize > 1 && !plan.shape.trial && placement.total && !placement.lasting) {
        found << aboutStorage(Severity::Note, "array-storage",
                              Tr::tr("All of the storage is counted once for each input, %1 in total.")
                                  .arg(displayText(*placement.total)),
                              Tr::tr("Itemise it, and what the tasks share is counted once."));
    }
    return found;
}

} // namespace jobfit
