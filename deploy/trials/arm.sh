#!/bin/bash
# Our wheel and the pinned aarch64 wheels, under qemu-user, play each game and draw the screens.
# Usage: arm.sh PYTHON, where PYTHON has the project and its test tools installed for this computer.
# ONLY=TEXT draws only the tours of those modules in companion/sim/tours/ that have TEXT in their name.
set -euo pipefail
# shellcheck source=deploy/trials/root.sh
. "$(dirname "$0")/root.sh"

NATIVE=${1:?usage: arm.sh PYTHON}
SYSTEM=$CACHE/$SUITE-arm64
SCREENS=$PICTURES/$SUITE-arm64
MOST_PIXELS=30 # That may differ in a screen: the two processors round some edges differently.

# apt with lists and a cache of its own, which believes that nothing is installed.
arm_apt() {
    apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User=root \
        -o Dir::State="$SYSTEM/apt" -o Dir::State::status=/dev/null -o Dir::Cache="$SYSTEM/apt" \
        -o Dir::Etc::sourcelist="$SYSTEM/apt/sources.list" -o Dir::Etc::sourceparts=/dev/null "$@"
}

# The installer's packages are unpacked and not configured, since their scripts would need emulating.
unpack_packages() {
    local packages folder deb
    read -r -d '' -a packages < <(grep -v '^#' "$REPO/deploy/packages.txt") || true
    [ -n "$(mirror)" ] || fail "apt knows no Debian mirror: run apt-get update, or set MIRROR"
    mkdir -p "$SYSTEM"/apt/{lists,archives}/partial "$ROOT"/{dev,proc,tmp,trial,screens}
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(mirror) $SUITE main" \
        >"$SYSTEM/apt/sources.list"
    arm_apt update --error-on=any || fail "fetching the list of arm64 packages"
    arm_apt install --download-only --no-install-recommends "${packages[@]}" || fail "fetching arm64 packages"
    for folder in bin sbin lib; do
        mkdir -p "$ROOT/usr/$folder"
        ln -s "usr/$folder" "$ROOT/$folder"
    done
    for deb in "$SYSTEM"/apt/archives/*.deb; do
        dpkg-deb --fsys-tarfile "$deb" | tar -x --keep-directory-symlink -C "$ROOT"
    done
    rm -r "$SYSTEM/apt"
}

# Everything but our own code is kept between runs, until a list that it was made from changes.
prepare_system() {
    local wanted
    wanted=$(cd "$REPO" && cat deploy/packages.txt constraints.txt pyproject.toml deploy/trials/arm.sh | cksum)
    [ "$(cat "$SYSTEM/made-from" 2>/dev/null)" != "$wanted" ] || return 0
    rm -rf --one-file-system "$SYSTEM"
    say "unpacking $SUITE's arm64 packages"
    unpack_packages
    say "installing the pinned aarch64 wheels"
    (cd "$REPO" && "$NATIVE" -m deploy.trials.arm_wheels "$SUITE" "$ROOT/opt/wheels") || fail "the wheels"
    # Bytecode and font caches are the same on both processors. One of another version is ignored.
    "$NATIVE" -m compileall -qq "$ROOT"/usr/lib/python3.*/ || true
    fc-cache --sysroot "$ROOT" || true
    echo "$wanted" >"$SYSTEM/made-from"
}

install_our_wheel() {
    rm -rf "$ROOT/opt/app" "$ROOT"/tmp/* "$ROOT"/screens/*
    (cd "$REPO" && "$NATIVE" -m hatchling build --target wheel --directory "$ROOT/tmp" >/dev/null 2>&1) &&
        "$NATIVE" -m pip install -qq --no-deps --no-index --target "$ROOT/opt/app" "$ROOT"/tmp/*.whl
}

# The root's Python on a Pi 4's processor. It sees none of this computer's libraries, and needs no binfmt_misc.
# It gets no /sys: onnxruntime crashes on that of another processor, and without one only complains.
emulated() {
    # The shell stays as process 1. In that place, a qemu whose program crashes would hang.
    # shellcheck disable=SC2016  # for the inner shell
    unshare --mount --pid --fork --kill-child sh -ec '
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        env -i DISPLAY="$DISPLAY" HOME=/tmp LANG=C.UTF-8 PYTHONPATH=/opt/app:/opt/wheels \
            "$(command -v chroot)" "$0" /qemu -cpu cortex-a72 /usr/bin/python3 "$@"
        exit' "$ROOT" "$@" 2> >(grep -v cpuinfo >&2)
}

start_display() {
    local number
    exec {number}< <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset 2>/dev/null)
    # shellcheck disable=SC2064  # the process is known now
    trap "kill $!" EXIT
    read -r -u "$number" DISPLAY || fail "Xvfb did not start"
    export DISPLAY=:$DISPLAY
}

draw_both_ways() {
    rm -rf "$SCREENS"
    mkdir -p "$SCREENS"/{native,emulated}
    PYTHONPATH=$ROOT/opt/app "$NATIVE" "$ROOT/trial/arm_screens.py" "$SCREENS/native" "${ONLY:-}" || return
    local status=0
    emulated /trial/arm_screens.py /screens "${ONLY:-}" || status=$?
    cp -r "$ROOT/screens/." "$SCREENS/emulated"
    return $status
}

screens_are_alike() {
    local picture name pixels most=0 alike=true
    diff <(ls "$SCREENS/native") <(ls "$SCREENS/emulated") || return
    for picture in "$SCREENS"/native/*.png; do
        name=$(basename "$picture")
        pixels=$(compare -precision 9 -metric AE -fuzz 5% "$picture" "$SCREENS/emulated/$name" null: 2>&1) || true
        pixels=${pixels%% *}
        if ! [ "$pixels" -le $MOST_PIXELS ]; then
            echo "   $name differs in $pixels pixels"
            alike=false
        elif [ "$pixels" -gt "$most" ]; then
            most=$pixels
        fi
    done
    echo "   At most $most pixels differ in those that are alike. The pictures are in $SCREENS."
    $alike
}

[ "$(id -u)" = 0 ] || fail "this trial needs root"
"$REPO/scripts/apt-install.sh" qemu-user-static xvfb imagemagick fontconfig debian-archive-keyring
ROOT=$SYSTEM/root
prepare_system
cp "$(command -v qemu-aarch64-static)" "$ROOT/qemu"
cp "$REPO"/deploy/trials/arm[_-]* "$ROOT/trial/"
expect "our wheel is built and installed" install_our_wheel
start_display

expect "Python and the wheels' compiled modules run as aarch64" emulated /trial/arm_imports.py /opt/wheels
expect "a whole game of each kind is played" emulated -m companion scenario \
    /trial/arm-highly-suspect.txt /opt/app/companion/sim/scenarios/shipped/purrrlock.txt
expect "the screens are drawn, with nothing clipped or overlapping" draw_both_ways
expect "they look as they do on this computer" screens_are_alike
