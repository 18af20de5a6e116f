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
# Time: 30 h -> 36 h -> 3 × 16 h (typed)
#SBATCH --time=16:00:00
# A warning 5 min before the end leaves time to save the work.
#SBATCH --signal=B:USR1@300
#SBATCH --requeue
#SBATCH --open-mode=append

# Stop at the first failure, so that the job's state tells the truth.
set -eo pipefail

# Without its GPU, a program may crawl along on the CPU for hours.
nvidia-smi -L | grep '^GPU' || { echo "This job cannot see its GPU." >&2; exit 1; }

# Keep downloaded models and packages out of the small home.
[[ -n $HF_TOKEN_PATH$HF_HOME$XDG_CACHE_HOME ]] || export HF_TOKEN_PATH=~/.cache/huggingface/token
export XDG_CACHE_HOME=${XDG_CACHE_HOME:-"$HOME/scratch/cache"}

export OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"

program='' warned='' handled='' resume=''
signal_program() { [[ -n $program ]] && kill -"$1" -- "-$program" 2>/dev/null; }
# Stop the program, and queue the next segment if there is one.
finish() {
    status=${1:-$?}
    trap '' TERM USR1 EXIT
    signal_program TERM || :
    [[ -z $resume ]] || scontrol requeue "$SLURM_JOB_ID" || exit 1
    exit "$status"
}
trap finish EXIT
trap 'finish 143' TERM
trap 'warned=yes' USR1
# Pass USR1 to the processes that handle it. It would kill a wrapper or a pipe.
warn() {
    for pid in $(pgrep -P "$1"); do
        if grep -qsE '^Sig(Cgt|Blk):.*[2367abef]..$' "/proc/$pid/status"; then
            kill -USR1 "$pid" && handled=yes
        else
            warn "$pid"
        fi
    done
}

# In the background and in its own group, so that the traps can act on it.
set -m
(
trap exit USR1
./program
) &
program=$!
set +m
status=0
[[ -n $warned ]] || wait "$program" || status=$?
[[ -n $warned ]] || exit "$status"

# The segment's time is up. Unless the program fails as it saves, queue again.
kill -USR1 "$program" || :
warn "$program" || :
[[ -n $handled ]] || signal_program TERM || :
SECONDS=0; while ((SECONDS < 240)) && signal_program 0; do sleep 0.2; done
signal_program TERM || :
wait "$program" || (($? == 138 || $? == 143)) || exit 1
if ((${SLURM_RESTART_COUNT:-0} + 1 >= 3)); then
    echo "Not finished after 3 segments." >&2
    exit 1
fi
resume=yes
