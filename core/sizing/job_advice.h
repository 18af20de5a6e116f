#pragma once

#include "core/sizing/sizing.h"

namespace jobfit {

/// Whether torchrun could start the command: one task on each node has several GPUs, or there are several nodes.
bool suitsTorchrun(const JobDetails& job, const Request& request);
/// Whether it does: the command calls it, the user says so, or the work is training that uses every GPU.
bool usesTorchrun(const JobDetails& job, const Sizing& sizing);

/// What is wrong with the job's name, command and the like, and what its program must do.
Diagnostics jobAdvice(const Sizing& sizing, const Plan& plan, const Cluster& cluster);

} // namespace jobfit
