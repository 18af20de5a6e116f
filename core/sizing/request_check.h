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

/// Everything wrong with a request on one of a cluster's targets, whether jobfit or a person wrote it.
Diagnostics checkRequest(const Request& request, const Cluster& cluster, const Target& target, Intent intent = {});

} // namespace jobfit
