# shellcheck shell=bash
# A throwaway Debian root, for the trials beside this file. They need root, and change nothing outside it.

SUITE=${SUITE:-bookworm}
REPO=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
PICTURES=$REPO/build/deploy
CACHE=${CACHE:-/var/tmp/table-companion-trials}
# Emulation works everywhere. Its clock counts instructions, so that a busy host trips no time-out in the guest.
# ACCEL=kvm is much faster where it works.
if [ "${ACCEL:-tcg}" = tcg ]; then SPEED=(-accel tcg -icount shift=0); else SPEED=(-accel "$ACCEL"); fi
# shellcheck disable=SC2034  # for the trials that boot
QEMU=(qemu-system-x86_64 "${SPEED[@]}" -m 2048 -smp 1 -display none -no-reboot -vga none)

say() { echo "--- $*"; }

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect WHAT COMMAND...
expect() {
    local what=$1
    shift
    "$@" || fail "$what"
    echo "ok: $what"
}

# This machine's own mirror, unless MIRROR names another.
mirror() {
    # shellcheck disable=SC2016  # apt fills these in
    echo "${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | head -n 1)}"
}

# Runs a command in the root. Its mounts and processes are its own, and end with it.
inside() {
    local settings
    mapfile -t settings < <(env | grep -iE '^(https?_proxy|no_proxy|PIP_(INDEX_URL|DEFAULT_TIMEOUT))=')
    # shellcheck disable=SC2016  # for the inner shell
    unshare --mount --pid --ipc --fork --kill-child sh -ec '
        mount --bind "$0" "$0"
        mount -t proc proc "$0/proc"
        mount -t tmpfs tmpfs "$0/dev/shm"
        chroot "$0" "$@"' "$ROOT" \
        env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 HOME=/root DEBIAN_FRONTEND=noninteractive \
        SSL_CERT_FILE=/etc/host-certificates.crt PIP_CERT=/etc/host-certificates.crt \
        COMPANION_MICROPYTHON_SITE=file:///src/micropython PIP_DISABLE_PIP_VERSION_CHECK=1 "${settings[@]}" "$@"
}

# The bare system is kept between runs.
bootstrap() {
    local bare=$CACHE/$SUITE
    if [ ! -e "$bare.done" ]; then
        say "debootstrap $SUITE"
        "$REPO/scripts/apt-install.sh" debootstrap
        [ -n "$(mirror)" ] || fail "apt knows no Debian mirror: run apt-get update, or set MIRROR"
        rm -rf --one-file-system "$bare"
        unshare --mount debootstrap --variant=minbase --include=systemd,udev,dbus,ca-certificates \
            "$SUITE" "$bare" "$(mirror)" >"$bare.log" || fail "debootstrap; see $bare.log"
        touch "$bare.done"
    fi
    cp -a "$bare/." "$ROOT"
    borrow_network_settings
    printf '#!/bin/sh\nexit 101\n' >"$ROOT/usr/sbin/policy-rc.d" # Packages start no services here.
    chmod +x "$ROOT/usr/sbin/policy-rc.d"
    echo force-unsafe-io >"$ROOT/etc/dpkg/dpkg.cfg.d/quick"
}

# The bare system with a kernel, Raspberry Pi OS's console and network, and the app's packages. It is kept too.
bootstrap_bootable() {
    local packages kept=$CACHE/$SUITE-bootable
    read -ra packages <<<"linux-image-amd64 systemd-sysv kbd console-setup network-manager dosfstools grim \
        $(grep -v '^#' "$REPO/deploy/packages.txt" | xargs)"
    if [ -e "$kept.done" ]; then
        cp -a "$kept/." "$ROOT"
        borrow_network_settings
        return
    fi
    bootstrap
    say "Packages"
    # A small initramfs is unpacked sooner under emulation.
    mkdir -p "$ROOT/etc/initramfs-tools/conf.d" "$ROOT/usr/share/initramfs-tools/modules.d"
    printf 'MODULES=list\n' >"$ROOT/etc/initramfs-tools/conf.d/small"
    printf '%s\n' virtio_pci virtio_blk ext4 crc32c_generic >"$ROOT/usr/share/initramfs-tools/modules.d/qemu"
    inside sh -c "$(cat "$REPO/scripts/apt-install.sh")" - "${packages[@]}" >"$kept.log" 2>&1 ||
        fail "apt; see $kept.log"
    inside apt-get clean
    rm -rf --one-file-system "$kept"
    cp -a "$ROOT" "$kept"
    touch "$kept.done"
}

borrow_network_settings() {
    local index
    cp --remove-destination /etc/resolv.conf /etc/hosts "$ROOT/etc/"
    cp /etc/ssl/certs/ca-certificates.crt "$ROOT/etc/host-certificates.crt"
    apt-config dump | grep -E '^Acquire::(https?::Proxy|Check-)' >"$ROOT/etc/apt/apt.conf.d/host" || true
    if index=$(python3 -m pip config get global.index-url 2>/dev/null); then
        export PIP_INDEX_URL=${PIP_INDEX_URL:-$index}
    fi
}

# make_root bootstrap, or make_root bootstrap_bootable
make_root() {
    [ "$(id -u)" = 0 ] || fail "this trial needs root"
    mkdir -p "$CACHE" "$PICTURES"
    WORK=$(mktemp -d -p "$CACHE")
    ROOT=$WORK/root
    trap '[ -n "${KEEP:-}" ] || rm -rf --one-file-system "$WORK"' EXIT
    "$1"
    mkdir -p "$ROOT/src" "$ROOT/boot/firmware"
    tar -C "$REPO" --exclude=__pycache__ -c pyproject.toml constraints.txt README.md LICENSE \
        companion firmware deploy scripts tests/games/purrrlock/cases | tar -C "$ROOT/src" -x
    # What Raspberry Pi OS has and Debian lacks.
    printf '#dtparam=i2c_arm=on\ndtoverlay=vc4-kms-v3d\n[cm4]\notg_mode=1' >"$ROOT/boot/firmware/config.txt"
    inside sh -c 'groupadd --system i2c && groupadd --system gpio'
}

installer() {
    inside /src/deploy/install.sh "$@" >"$WORK/log" 2>&1
}

must_install() {
    installer "$@" || { tail -n 40 "$WORK/log" && fail "install.sh $*"; }
}

# Starts the installed kiosk as its own user on its own data, and photographs cage's output.
photograph_kiosk() {
    local picture=$PICTURES/$SUITE-$1.png current=/opt/table-companion/current
    inside /src/scripts/apt-install.sh grim >/dev/null 2>&1
    rm -f "$ROOT/tmp/frame.png"
    inside setpriv --reuid table-companion --regid table-companion --init-groups \
        env HOME=/var/lib/table-companion COMPANION_DATA_DIR=/var/lib/table-companion \
        python3 $current/first_frame.py --then 'sleep 3 && WAYLAND_DISPLAY=wayland-0 grim /tmp/frame.png' \
        $current/kiosk.sh headless >"$WORK/log" 2>&1 || { tail -n 30 "$WORK/log" && return 1; }
    cp "$ROOT/tmp/frame.png" "$picture"
    echo "   $picture"
    [ "$(stat -c %s "$picture")" -gt 20000 ] # A blank screen packs into less than 5 kB.
}
