#!/bin/bash
# Sized by jobfit for Georgia Tech PACE ICE.
#SBATCH --job-name=job
#SBATCH --output=job-%j.out

# Each resource reads: peak -> with headroom -> request (source).
# Cores: 72 cores -> 72 cores -> 72 cores (typed)
#SBATCH --nodes=3
#SBATCH --ntasks=12
#SBATCH --ntasks-per-node=4
#SBATCH --cpus-per-task=6
# RAM: 40 GB -> 48 GB -> 48 GB a node (typed)
#SBATCH --mem=48G
# Storage: 5 GB -> 6 GB -> 6 GB, home (typed)
# Time: 2 h -> 2 h 24 min -> 2 h 30 min (typed)
#SBATCH --time=02:30:00

# Stop at the first failure, so that the job's state tells the truth.
set -eo pipefail

set -a # so that the command's own shell has what these lines define
module load gcc
module load openmpi
set +a
export OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"

# Where Slurm has no default way to start MPI, each rank would run alone.
if [[ -z ${SLURM_MPI_TYPE:-} && $(scontrol show config) =~ MpiDefault\ +=\ (none|.null.) ]]; then
    export SLURM_MPI_TYPE=pmi2
    if [[ $(command -v ompi_info) && $(srun --mpi=list 2>&1) == *pmix* ]]; then SLURM_MPI_TYPE=pmix; fi
fi
srun --cpus-per-task="$SLURM_CPUS_PER_TASK" ./solver in.dat
