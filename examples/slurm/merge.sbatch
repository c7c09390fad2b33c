#!/usr/bin/env bash
# Adds up the shards in a folder: merge.sbatch FOLDER [SHARDS [ANSWER]]
# It runs however they ended, because `pavage merge` names those that are missing and then writes no answer.
#SBATCH --job-name=pavage-merge
#SBATCH --time=00:10:00
set -euo pipefail

folder=$1 shards=${2:-} answer=${3:-answer.txt}

parts=()
for part in "$folder"/*.json; do
    if [[ ${part##*/} =~ ^([1-9][0-9]*)\.json$ ]] && [[ -z $shards || ${BASH_REMATCH[1]} -le $shards ]]; then
        parts+=("$part")
    fi
done
if [[ ${#parts[@]} -eq 0 ]]; then
    echo "error: no shard has finished; their logs in $folder say why" >&2
    exit 2
fi
exec "${PAVAGE:-pavage}" merge --output="$folder/$answer" -- "${parts[@]}"
