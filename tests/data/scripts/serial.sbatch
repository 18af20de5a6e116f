#!/bin/bash
# Sized by jobfit for Georgia Tech PACE ICE.
#SBATCH --job-name=job
#SBATCH --output=job-%j.out

# Each resource reads: peak -> with headroom -> request (source).
# Cores: 1 core -> 1 core -> 1 core (typed)
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=1
# RAM: 3 GB -> 3.6 GB -> 4 GB (typed)
#SBATCH --mem=4G
# Storage: 2 GB -> 2.4 GB -> 3 GB, home (typed)
# Time: 45 min -> 54 min -> 55 min (typed)
#SBATCH --time=00:55:00

# Stop at the first failure, so that the job's state tells the truth.
set -eo pipefail

export MC_CORES="$SLURM_CPUS_PER_TASK" OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"

Rscript fit.R
