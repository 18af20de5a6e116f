#pragma once

#include "core/measure/surroundings.h"

namespace jobfit::ui {

/// Looked up once, before the window opens, as the path may lead over slow disks.
inline bool isOnCluster() {
    static const bool hasSlurm = measure::hasSlurm();
    return hasSlurm;
}

} // namespace jobfit::ui
