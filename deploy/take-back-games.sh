#!/bin/sh
# Puts the saved games back as they were before an upgrade, so that the earlier release can write to them.
# The upgraded file is kept as games.newer-N.sqlite. Stop the app first.
set -eu
cd "${1:?usage: take-back-games.sh DATA_FOLDER}"

[ -e before-upgrade/games.sqlite ] || exit 0 # The upgrade did not change them.
exec 9<.
flock --nonblock 9 || { echo "Table Companion is running on $1." >&2 && exit 1; }

number=1
while [ -e games.newer-$number.sqlite ]; do number=$((number + 1)); done
for ending in -wal -shm ""; do
    if [ -e "games.sqlite$ending" ]; then mv "games.sqlite$ending" "games.newer-$number.sqlite$ending"; fi
done
mv before-upgrade/games.sqlite games.sqlite
sync -f .
