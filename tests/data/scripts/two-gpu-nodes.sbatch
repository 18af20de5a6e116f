#!/bin/bash
# Sized by jobfit for Georgia Tech PACE ICE.
#SBATCH --job-name=job
#SBATCH --output=job-%j.out

# Each resource reads: peak -> with headroom -> request (source).
# Cores: 16 cores -> 16 cores -> 16 cores (typed)
#SBATCH --nodes=2
#SBATCH --ntasks=2
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=8
# GPU memory: 30 GB -> 36 GB -> 4 × L40S 48GB (typed)
#SBATCH --gres=gpu:L40S:2
# RAM: 60 GB -> 72 GB -> 72 GB a node (typed)
#SBATCH --mem=72G
# Storage: 20 GB -> 24 GB -> 25 GB, home (typed)
# Time: 1 h -> 1 h 12 min -> 1 h 15 min (typed)
#SBATCH --time=01:15:00

# Stop at the first failure, so that the job's state tells the truth.
set -eo pipefail

# Without its GPU, a program may crawl along on the CPU for hours.
nvidia-smi -L | grep '^GPU' || { echo "This job cannot see its GPU." >&2; exit 1; }

# Keep downloaded models and packages out of the small home.
[[ -n $HF_TOKEN_PATH$HF_HOME$XDG_CACHE_HOME ]] || export HF_TOKEN_PATH=~/.cache/huggingface/token
export XDG_CACHE_HOME=${XDG_CACHE_HOME:-"$HOME/scratch/cache"}
export APPTAINER_CACHEDIR="${APPTAINER_CACHEDIR:-$XDG_CACHE_HOME/apptainer}"
mkdir -p "$XDG_CACHE_HOME"

export OMP_NUM_THREADS=4 # for each GPU's process

# The nodes meet at this one, on a port that follows the job's number.
export MASTER_ADDR="$HOSTNAME" MASTER_PORT="$((20000 + SLURM_JOB_ID % 10000))"
# shellcheck disable=SC2317 # another shell calls it
task() {
torchrun --nproc_per_node=2 --nnodes=2 --rdzv_backend=c10d --rdzv_endpoint="$MASTER_ADDR:$MASTER_PORT" --rdzv_id="$SLURM_JOB_ID" train.py
}
srun --cpus-per-task="$SLURM_CPUS_PER_TASK" --kill-on-bad-exit=1 apptainer exec --nv --bind "$PWD,$XDG_CACHE_HOME" "$HOME/torch.sif" bash -eo pipefail -c "$(declare -f task); task"
