#!/bin/bash
# Sized by jobfit for Georgia Tech PACE ICE.
#SBATCH --job-name=job
#SBATCH --output=job-%j.out

# Each resource reads: peak -> with headroom -> request (source).
# Cores: 4 cores -> 4.8 cores -> 5 cores (typed)
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=5
# GPU memory: 9 GB -> 10.8 GB -> 1 × V100 16GB (typed)
#SBATCH --gres=gpu:V100:1
# RAM: 8 GB -> 9.6 GB -> 10 GB (typed)
#SBATCH --mem=10G
# Storage: 9 GB -> 10.8 GB -> 12 GB, home (typed)
# Time: 30 h -> 36 h -> 1 h for a trial (typed)
#SBATCH --time=01:00:00

# Stop at the first failure, so that the job's state tells the truth.
set -eo pipefail

# Without its GPU, a program may crawl along on the CPU for hours.
nvidia-smi -L | grep '^GPU' || { echo "This job cannot see its GPU." >&2; exit 1; }

# Keep downloaded models and packages out of the small home.
[[ -n $HF_TOKEN_PATH$HF_HOME$XDG_CACHE_HOME ]] || export HF_TOKEN_PATH=~/.cache/huggingface/token
export XDG_CACHE_HOME=${XDG_CACHE_HOME:-"$HOME/scratch/cache"}

export OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"

# Record the peaks. Without jobfit, log what other tools see, to paste back.
measure=()
if jobfit-cli --version >/dev/null 2>&1; then
    measure=(jobfit-cli measure -o "$SLURM_SUBMIT_DIR/job-$SLURM_JOB_ID.jobfit" --dir . --for 59min --)
else
    [[ ! -x /usr/bin/time ]] || measure=(/usr/bin/time -v)
    nvidia-smi --query-gpu=index,memory.used,memory.total --format=csv -l 30 &
fi

# shellcheck disable=SC2317 # another shell calls it
measured_task() {
./program
}
export -f measured_task
"${measure[@]}" bash -eo pipefail -c measured_task || exit $(($? == 124 ? 0 : $?))
