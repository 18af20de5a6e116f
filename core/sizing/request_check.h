#pragma once

#include "core/plan/diagnostic.h"
#include "core/sizing/obstacle.h"

namespace jobfit {

/// What is known of the program behind a request.
struct Intent {
    /// It can use every GPU it is given.
    bool usesAllGpus = false;
};

Diagnostic diagnosticFor(const Obstacle& obstacle);

// These hold whether jobfit or a person wrote the request.

/// Several GPUs that would sit idle or starve, on any cluster.
Diagnostics checkGpuUse(const Request& request, Intent intent);
/// The account, partition and QOS.
Diagnostics checkAddress(const Request& request, const Cluster& cluster);
/// What the target's nodes have and its limits allow.
Diagnostics checkOnTarget(const Request& request, const Target& target, const Cluster& cluster);
Diagnostics checkStorageConsidered(const Request& request);

/// All of those.
Diagnostics checkRequest(const Request& request, const Cluster& cluster, const Target& target, Intent intent = {});

} // namespace jobfit
