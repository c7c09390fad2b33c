#!/usr/bin/env bash
# One task of a job array: shard.sbatch [--offset K] SHARDS FOLDER COMMAND..
# It counts the shard whose number is K plus its index in the array, on the cores that Slurm gave it.
# It keeps a checkpoint, so it goes on where it was after preemption, a failed node or its time limit.
#SBATCH --job-name=pavage
#SBATCH --cpus-per-task=1
#SBATCH --time=04:00:00
#SBATCH --requeue
#SBATCH --signal=B:USR1@120
#SBATCH --open-mode=append
set -euo pipefail

offset=0
[[ $1 != --offset ]] || { offset=$2 && shift 2; }
shard=$((offset + ${SLURM_ARRAY_TASK_ID:-1}))
shards=$1 name=$2/$shard
shift 2

threads=(--threads "${SLURM_CPUS_PER_TASK:-1}")
for word in "$@"; do
    [[ $word != --threads && $word != --threads=* ]] || threads=()
done

# If this run fails, an earlier result must not pass for its own.
rm -f -- "$name.json"

# Slurm sends USR1 to this script shortly before the time limit. When it stops a job, it sends TERM to all its
# processes. On TERM pavage saves and ends, and this script stays until it has.
is_out_of_time=''
trap 'is_out_of_time=yes; kill -TERM $! 2>/dev/null || true' USR1
trap : TERM

# Bash runs a trap during `wait`, but not during a command in the foreground.
"${PAVAGE:-pavage}" "$@" --shard "$shard/$shards" ${threads[@]+"${threads[@]}"} \
    --checkpoint="$name.checkpoint" --output="$name.json" &
counter=$!

# A signal ends `wait` early, and the last save must not be cut short.
while kill -0 "$counter" 2>/dev/null; do
    wait "$counter" || true
done
status=0
wait "$counter" || status=$?

if [[ $status -ne 0 && -n $is_out_of_time ]]; then
    # Outside an array the job has only a number. In one, the last task shares its number with the whole array.
    scontrol requeue "${SLURM_ARRAY_JOB_ID:-$SLURM_JOB_ID}${SLURM_ARRAY_TASK_ID:+_$SLURM_ARRAY_TASK_ID}"
fi
exit "$status"
