#pragma once

#include "core/sizing/placement.h"
#include "core/sizing/target.h"

namespace jobfit {

/// What a job takes on any tier, before rounding. A trial's stand-ins replace unknown cores, RAM and time.
struct Demand {
    JobShape shape;
    int gpusPerNode = 0;
    GpuWants gpu;
    qint64 coresPerTask = 1;
    bool coresAreFixed = false;
    /// On each GPU.
    std::optional<Bytes> vram;
    /// For a node or for the job, as `ramScope` says.
    Bytes ram;
    Scope ramScope = Scope::Node;
    /// For each task of an array.
    std::optional<Bytes> storage;
    Duration time;
    /// The time without its headroom, which a warning signal must not cut into.
    Duration busyTime;
    /// What is copied back from local disk: all of the storage, unless that is itemised.
    std::optional<Bytes> results;
    bool resultsAreKnown = false;
    /// A recipe's guess, which may be held to a limit.
    bool timeIsGuess = false;
    /// Where set, the least that a recipe's recommendation may be cut to.
    Amounts minimum;
    Placement placement;
    bool needsLocalSsd = false;
};

Demand demandOf(const Needs& needs, const Estimate& estimate, const Placement& placement);

/// How long before its end a job on local disk must stop, for its program to exit and its results to be copied.
Duration timeToSave(const Demand& demand);

/// Cuts what has a minimum down to the target's ceilings, as far as that minimum. Gives the smallest share kept.
double shrinkToFit(Demand& demand, const Target& target);

/// The least that holds the demand, in whole cores, megabytes and minutes, laid out over the target's nodes if any.
Request leastRequest(const Demand& demand, const Target* target);

/// `request` cut into segments that the target's time limits allow; empty if they would be too short or too many.
std::optional<Request> inSegments(Request request, const Target& target);

/// Rounds a least request up to practical values, stopping at each edge of the target that it is within.
Request roundedRequest(Request request, const Demand& demand, const Target* target);

} // namespace jobfit
