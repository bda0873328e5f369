#!/bin/bash
# Boots the installed system in QEMU, where systemd, udev, seatd, cage and polkit are real.
# guest.py does the checking. STORIES names those to run.
set -euo pipefail
TRIAL=boot GUEST=guest.py SCREEN=xres=720,yres=1280
# shellcheck source=deploy/trials/machine.sh
. "$(dirname "$0")/machine.sh"

PYTHON=${1:?usage: boot.sh PYTHON_WITH_HATCHLING}
STORIES=${STORIES:-update cuts no-screen table}
CUTS=(copied unpacking restarting starting confirmed)
OFFLINE="systemd.mask=NetworkManager.service systemd.mask=wpa_supplicant.service" # They only cost time here.

# release VERSION [A LINE FOR ui/app.py]. Each also changes the format of the saved games.
release() {
    local source=$WORK/source-$1
    rm -rf "$source" && cp -r "$ROOT/src" "$source"
    sed -i "s/^__version__ = .*/__version__ = \"$1\"/" "$source/companion/__init__.py"
    { echo "## $1" && grep -m 9 '^- ' "$REPO/CHANGELOG.md"; } >"$source/CHANGELOG.md"
    echo "MIGRATIONS += (\"CREATE TABLE trial_${1//./_} (x);\",)" >>"$source/companion/storage/schema.py"
    if [ -n "${2:-}" ]; then
        echo 'MIGRATIONS += ("CREATE TABLE trial_more (x);",)' >>"$source/companion/storage/schema.py"
        echo "$2" >>"$source/companion/ui/app.py"
    fi
    (cd "$REPO" && "$PYTHON" -c 'import sys, pathlib, deploy.make_release as m
m.build(pathlib.Path(sys.argv[1]), [], pathlib.Path(sys.argv[2]))' "$source" "$WORK/releases")
}

prepare_machine
release 90.0
release 91.0 'CompanionApp.build = lambda self: 1 / 0'
for story in $STORIES; do
    case $story in
        update | cut-*) boot "$story" "$OFFLINE $NO_GPU" ;;
        cuts) for cut in "${CUTS[@]}"; do boot "cut-$cut" "$OFFLINE $NO_GPU"; done ;;
        no-screen)
            boot no-screen "$OFFLINE"
            mtype -i "$WORK/no-screen/boot.img" ::table-companion-failure.txt >"$PICTURES/$SUITE-boot-failure.txt"
            expect "the boot partition has the reason" grep -q EGL "$PICTURES/$SUITE-boot-failure.txt"
            expect "and the doctor's findings" grep -q 'saved games' "$PICTURES/$SUITE-boot-failure.txt"
            ;;
        table)
            run_machine table "$OFFLINE $NO_GPU"
            expect "the guest got as far as tapping Shut down" grep -q '^tapping Shut down' "$WORK/table/report"
            expect "which switched it off in good order" grep -aq 'Reached target.*Power Off' "$WORK/table/console"
            expect "the backup is on the stick" mdir -b -i "$WORK/table/stick.img" ::table-companion-backup-001.zip
            ;;
        *) fail "there is no story $story" ;;
    esac
done
say "Passed on $SUITE in $((SECONDS / 60)) minutes: $STORIES. Pictures are in $PICTURES"
