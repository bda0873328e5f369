#!/bin/sh
# The app of this release, alone on the screen. `kiosk.sh headless` needs no screen, for trying a release out.
set -eu

case "${1:-}" in
    headless) export WLR_BACKENDS=headless WLR_RENDERER=pixman ;;
    stop)
        # The app goes first, and cage follows it. The other way round, the app dies with its X server.
        if [ -n "${MAINPID:-}" ] && pkill --parent "$MAINPID" --exact companion; then
            tail --pid="$MAINPID" --sleep-interval=0.1 --follow /dev/null
        fi
        exit 0
        ;;
esac
release=$(dirname "$(readlink -f "$0")")
updates=$COMPANION_DATA_DIR/updates/${release##*/}
export COMPANION_RELEASE="$release" COMPANION_UPDATES="$updates"

# One byte for each start, which failed_starts.py counts. The app removes the file once it runs.
export COMPANION_STARTS="$XDG_RUNTIME_DIR/starts"
printf . >>"$COMPANION_STARTS"

# An update from a stick gets one start. companion/devices/updates.py explains the links.
program=$release
if [ -d "$updates/current" ]; then program=$updates/current; fi
if [ -L "$updates/trying" ]; then
    # The earlier release must come back, whatever fails here.
    sh "$release/take-back-games.sh" "$COMPANION_DATA_DIR" || true
    mv -T "$updates/trying" "$updates/failed" || true
    sync -f "$updates" || true
elif [ -L "$updates/next" ] &&
    rm -rf "$COMPANION_DATA_DIR/before-upgrade" && # So that whatever is there afterwards is from this update.
    mv -T "$updates/next" "$updates/trying" && sync -f "$updates"; then
    program=$updates/trying
fi

# Without this, cage does not start if there is no input device. With it, Bookworm's cage overlooks the devices
# that are there until one of them stirs, and so loses the first touch.
if [ -z "$(udevadm trigger --dry-run --verbose --subsystem-match=input --property-match=ID_INPUT_TOUCHSCREEN=1)" ]; then
    export WLR_LIBINPUT_NO_DEVICES=1
fi
# Kivy's SDL for the Pi has no Wayland driver, so it draws through XWayland.
export SDL_VIDEODRIVER=x11
# -s: with a keyboard, Ctrl+Alt+F2 still leads to a login.
exec cage -s -- "$(readlink -f "$program")/venv/bin/companion" --fullscreen
