#!/bin/bash
# Sized by jobfit for Georgia Tech PACE ICE.
#SBATCH --job-name=job
#SBATCH --output=job-%A_%a.out
#SBATCH --array=0-39

# Each resource reads: peak -> with headroom -> request (source).
# Cores: 4 cores -> 4.8 cores -> 5 cores (typed)
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=5
# RAM: 6 GB -> 7.2 GB -> 8 GB (typed)
#SBATCH --mem=8G
# Storage: 100 MB -> 120 MB -> 1 GB, home (typed)
# Time: 20 min -> 24 min -> 25 min (typed)
#SBATCH --time=00:25:00

# Stop at the first failure, so that the job's state tells the truth.
set -eo pipefail

# Each task takes one line of the list, as $JOB_ITEM. Blank lines do not count.
mapfile -t items < <(LC_ALL=C sed '1s/^\xef\xbb\xbf//; s/\r$//; /^\s*$/d' "$PWD/sites.txt")
if ((${#items[@]} != 40)); then
    echo "The job is sized for a list of 40 lines. This one has:" "${#items[@]}" >&2
    exit 1
fi
export JOB_ITEM="${items[SLURM_ARRAY_TASK_ID]}"

module load r
export MC_CORES="$SLURM_CPUS_PER_TASK" OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"

Rscript fit.R "$JOB_ITEM"
