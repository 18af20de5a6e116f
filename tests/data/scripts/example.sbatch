#!/bin/bash
# Sized by jobfit for Georgia Tech PACE ICE.
#SBATCH --job-name=train-resnet
#SBATCH --output=train-resnet-%j.out

# Each resource reads: peak -> with headroom -> request (source).
# Cores: 11 cores -> 13.2 cores -> 16 cores (typed)
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=16
# GPU memory: 12 GB -> 14.4 GB -> 1 × V100 16GB (typed)
#SBATCH --gres=gpu:V100:1
# RAM: 38 GB -> 45.6 GB -> 48 GB (typed)
#SBATCH --mem=48G
# Storage: 310 GB -> 372 GB -> 400 GB, local disk (typed)
#SBATCH --tmp=400G
# Time: 10 h -> 12 h -> 12 h (typed)
#SBATCH --time=12:00:00
# A warning 56 min before the end leaves time to save the work.
#SBATCH --signal=B:USR1@3360

# Stop at the first failure, so that the job's state tells the truth.
set -eo pipefail

# Without its GPU, a program may crawl along on the CPU for hours.
nvidia-smi -L | grep '^GPU' || { echo "This job cannot see its GPU." >&2; exit 1; }

# Keep downloaded models and packages out of the small home.
[[ -n $HF_TOKEN_PATH$HF_HOME$XDG_CACHE_HOME ]] || export HF_TOKEN_PATH=~/.cache/huggingface/token
export XDG_CACHE_HOME=${XDG_CACHE_HOME:-"$HOME/scratch/cache"}

module load anaconda3
export OMP_NUM_THREADS="$SLURM_CPUS_PER_TASK"

# Work on the node's local disk. Only $JOB_OUTPUT is copied back.
JOB_RESULTS="$HOME/scratch/results-$SLURM_JOB_ID"
mkdir -p "$JOB_RESULTS"
JOB_DISK=$(realpath "$(mktemp -d -p "$TMPDIR")")
readonly JOB_RESULTS JOB_DISK
export TMPDIR="$JOB_DISK" JOB_INPUT="$JOB_DISK/input" JOB_OUTPUT="$JOB_DISK/output"
mkdir "$JOB_OUTPUT"

program='' staged='' patience=10
signal_program() { [[ -n $program ]] && kill -"$1" -- "-$program" 2>/dev/null; }
# A link into the local disk would lead nowhere, so its file takes its place.
keep_links() {
    find "$JOB_OUTPUT" -type l -print0 | while IFS='' read -rd '' link; do
        target=$(readlink -e "$link") && case $target/ in
        "$JOB_OUTPUT"/*) ln -sfnr "$target" "$link" ;;
        "$JOB_INPUT"/*) ;;
        "$JOB_DISK"/?*) rm "$link" && { cp -RlT "$target" "$link" || cp -RT "$target" "$link"; } ;;
        esac
    done
}
# However the job ends, stop the program and copy its results back.
finish() {
    status=${1:-$?}
    trap '' TERM USR1 EXIT
    signal_program TERM || :
    SECONDS=0; while ((SECONDS < patience)) && signal_program 0; do sleep 0.2; done
    keep_links || :
    if [[ -n $staged ]] && ! cp -Rf --preserve=timestamps "$JOB_OUTPUT/." "$JOB_RESULTS"; then
        echo "The copy failed. The results are still in" "$HOSTNAME:$JOB_OUTPUT" >&2
        exit 1
    fi
    rm -rf "$JOB_DISK" || :
    exit "$status"
}
trap finish EXIT
trap 'finish 143' TERM
trap 'patience=150; finish 138' USR1

# Other jobs share this disk, so check that there is room.
if (($(df -m --output=avail "$JOB_DISK" | tail -n 1) < 317440)); then
    echo "The local disk has less than 310 GB free." >&2
    exit 1
fi
links=-L; [[ -z $(find -L "$HOME/my-course/images" -type l) ]] || links=-H # a broken link cannot be followed
cp -R "$links" "$HOME/my-course/images" "$JOB_INPUT"
staged=yes

# In the background and in its own group, so that the traps can act on it.
set -m
(
python train.py --data "$JOB_INPUT" --out "$JOB_OUTPUT"
) &
program=$!
set +m
wait "$program"
