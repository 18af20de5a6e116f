#!/bin/bash
# Sized by jobfit for Oxford BMRC.
#SBATCH --job-name="my \"first\" job #1"
#SBATCH --output=my-first-job-1-%j.out
#SBATCH --account=gpu_kir.prj
#SBATCH --partition=gpu_a100_40gb
#SBATCH --mail-user=me@example.org
#SBATCH --mail-type=END,FAIL

# Each resource reads: peak -> with headroom -> request (source).
# Cores: 6 cores -> 7.2 cores -> 8 cores (typed)
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=8
# GPU memory: 30 GB -> 36 GB -> 1 × A100 40GB (typed)
#SBATCH --gres=gpu:1
# RAM: 50 GB -> 60 GB -> 60 GB (typed)
#SBATCH --mem=60G
# Storage: 200 GB -> 240 GB -> 250 GB, project space (typed)
# Time: 20 h -> 24 h -> 24 h (typed)
#SBATCH --time=1-00:00:00

# Stop at the first failure, so that the job's state tells the truth.
set -eo pipefail

# Without its GPU, a program may crawl along on the CPU for hours.
nvidia-smi -L | grep '^GPU' || { echo "This job cannot see its GPU." >&2; exit 1; }

# Keep downloaded models and packages out of the small home.
[[ -n $HF_TOKEN_PATH$HF_HOME$XDG_CACHE_HOME ]] || export HF_TOKEN_PATH=~/.cache/huggingface/token
export XDG_CACHE_HOME=${XDG_CACHE_HOME:-"$PWD/cache"}

module load CUDA
export OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"

./program
