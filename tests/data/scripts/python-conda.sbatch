#!/bin/bash
# Sized by jobfit for Georgia Tech PACE ICE.
#SBATCH --job-name=job
#SBATCH --output=job-%j.out

# Each resource reads: peak -> with headroom -> request (source).
# Cores: 6 cores -> 7.2 cores -> 8 cores (typed)
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=8
# GPU memory: 9 GB -> 10.8 GB -> 1 × V100 16GB (typed)
#SBATCH --gres=gpu:V100:1
# RAM: 12 GB -> 14.4 GB -> 15 GB (typed)
#SBATCH --mem=15G
# Storage: 20 GB -> 24 GB -> 25 GB, home (typed)
# Time: 3 h -> 3 h 36 min -> 4 h (typed)
#SBATCH --time=04:00:00

# Stop at the first failure, so that the job's state tells the truth.
set -eo pipefail

# Without its GPU, a program may crawl along on the CPU for hours.
nvidia-smi -L | grep '^GPU' || { echo "This job cannot see its GPU." >&2; exit 1; }

# Keep downloaded models and packages out of the small home.
[[ -n $HF_TOKEN_PATH$HF_HOME$XDG_CACHE_HOME ]] || export HF_TOKEN_PATH=~/.cache/huggingface/token
export XDG_CACHE_HOME=${XDG_CACHE_HOME:-"$HOME/scratch/cache"}

module load miniforge
eval "$("${CONDA_EXE:-conda}" shell.bash hook)"
conda activate vision
export OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"

python train.py
