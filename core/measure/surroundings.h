#pragma once

#include "core/evidence/record.h"

namespace jobfit::measure {

/// What this process has been given. With `isPerNode`, what its node has been given in a step of srun's.
record::Header describeSurroundings(bool isPerNode);

/// Whether this is the first task of its step on its node, or in no step at all.
bool isFirstTaskOnNode();

/// Whether this machine belongs to a cluster, going by its configuration and by where `client` is. Nothing is run.
bool hasSlurm(const QString& client = "sbatch");
bool isInJob();

/// Whether a slurm.conf has Slurm kill jobs by a sum that counts shared pages for each process.
bool enforcesSummedRam(const QString& configuration);

/// The jobfit-cli beside this program, or else on the path. Empty if there is none.
QString findCli();

} // namespace jobfit::measure
