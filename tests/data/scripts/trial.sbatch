#!/bin/bash
# Sized by jobfit for Georgia Tech PACE ICE.
#SBATCH --job-name=job
#SBATCH --output=job-%j.out

# Each resource reads: peak -> with headroom -> request (source).
# Cores: unknown -> 4 cores for a trial
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=4
# GPU memory: 9 GB -> 10.8 GB -> 1 × V100 16GB (typed)
#SBATCH --gres=gpu:V100:1
# RAM: unknown -> 16 GB for a trial
#SBATCH --mem=16G
# Storage: not considered
# Time: unknown -> 1 h for a trial
#SBATCH --time=01:00:00

# Stop at the first failure, so that the job's state tells the truth.
set -eo pipefail

# Without its GPU, a program may crawl along on the CPU for hours.
nvidia-smi -L | grep '^GPU' || { echo "This job cannot see its GPU." >&2; exit 1; }

# Keep downloaded models and packages out of the small home.
[[ -n $HF_TOKEN_PATH$HF_HOME$XDG_CACHE_HOME ]] || export HF_TOKEN_PATH=~/.cache/huggingface/token
export XDG_CACHE_HOME=${XDG_CACHE_HOME:-"$HOME/scratch/cache"}

export OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"

# Put your command here, in place of the next line.
echo "This script has no command yet." >&2 && false
