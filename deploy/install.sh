#!/bin/bash
# Turns Raspberry Pi OS into a Table Companion, or upgrades one. deploy/README.md says what it changes.
set -euo pipefail
umask 022
# Pi OS adds piwheels, whose builds may have other requirements. pip ignores a value that is wholly empty.
export PIP_EXTRA_INDEX_URL=" "

SOURCE=$(cd "$(dirname "$0")/.." && pwd)
readonly SOURCE
readonly NAME=table-companion # Of the user and the service too.
readonly PREFIX=/opt/$NAME DATA=/var/lib/$NAME
readonly ADDING_PACKAGES=/var/lib/$NAME-adding-packages
readonly BOOT_CONFIG=/boot/firmware/config.txt
readonly GROUPS_NEEDED=(video render audio dialout i2c gpio)
readonly PARTS=(pyproject.toml constraints.txt README.md LICENSE companion firmware
    deploy/kiosk.sh deploy/first_frame.py deploy/take-back-games.sh deploy/system
    deploy/failed_starts.py deploy/card/console.py)

dry_run=false
with_voice=true
unproven= # A release that must go again unless the installation succeeds.
scratch=

usage() {
    cat <<EOF
Usage: sudo deploy/install.sh [--dry-run] [--no-voice] [--uninstall]

Installs or upgrades Table Companion, which then starts at boot. Saved games are kept.
  --dry-run    Only print what would be done. Needs no sudo.
  --no-voice   Do not fetch Piper and its voices (about 600 MB). espeak-ng speaks instead.
  --uninstall  Remove the app, and keep the saved games in $DATA.
EOF
}

refuse() {
    echo "Error: $*" >&2
    exit 2
}

# card/first_boot.py follows these headings.
step() { echo "== $*"; }

# Whatever changes the system goes through here.
run() {
    if $dry_run; then echo "   would run: $*"; else "$@"; fi
}

booted() { [ -d /run/systemd/system ]; }

check_system() {
    local system
    system=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release 2>/dev/null || true)
    [[ $system =~ ^(bookworm|trixie)$ ]] ||
        refuse "this needs Raspberry Pi OS Bookworm or Trixie, not ${system:-this system}. Elsewhere, use \`make run\`."
    [[ $(dpkg --print-architecture) =~ ^(arm64|amd64)$ ]] || refuse "this needs the 64-bit Raspberry Pi OS."
}

# Marks work that a power cut would leave half done, so that the next run knows.
mark_unfinished() { run touch "$1" && run sync -f "$(dirname "$1")"; }
mark_finished() { run sync -f "$(dirname "$1")" && run rm "$1"; }

repair_packages() {
    echo "   Finishing the packages of an earlier run."
    # apt would go on trusting lists and downloads that were cut short.
    run apt-get clean
    run find /var/lib/apt/lists -type f ! -name lock -delete
    run apt-get update -qq
    run dpkg --configure --pending || true # What still lacks another package is left to apt.
    run apt-get -o DPkg::Lock::Timeout=300 install --fix-broken --no-remove -y -qq --no-install-recommends
}

install_packages() {
    step "System packages"
    local packages
    export DEBIAN_FRONTEND=noninteractive
    if [ -e $ADDING_PACKAGES ]; then repair_packages; fi
    read -ra packages <<<"$(grep -v '^#' "$SOURCE/deploy/packages.txt" | xargs)"
    # The pins need lgpio, which only Raspberry Pi's own archive has for both Pythons.
    if [ -e /etc/rpi-issue ]; then packages+=(python3-lgpio); fi
    mark_unfinished $ADDING_PACKAGES
    run "$SOURCE/scripts/apt-install.sh" "${packages[@]}"
    mark_finished $ADDING_PACKAGES
}

add_user() {
    step "The user $NAME"
    getent passwd $NAME >/dev/null ||
        run useradd --system --user-group --home-dir $DATA --shell /usr/sbin/nologin $NAME
    run usermod --groups "$({ getent group "${GROUPS_NEEDED[@]}" || true; } | cut -d: -f1 | paste -sd,)" $NAME
    run install -d -m 755 -o $NAME -g $NAME $DATA
    run chown -R --from=root $NAME: $DATA # What an uninstall has left.
}

pack_source() {
    tar -C "$SOURCE" --exclude=__pycache__ --sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner \
        --mode=u=rwX,go=rX -c "${PARTS[@]}"
}

# The same files on the same Python make the same release, which is why a second run has nothing to build.
release_name() {
    local version checksum
    version=$(sed -n 's/^__version__ = "\(.*\)"/\1/p' "$SOURCE/companion/__init__.py")
    checksum=$({ pack_source && grep ^VERSION_CODENAME= /etc/os-release; } | sha256sum)
    echo "$version-${checksum:0:10}"
}

build_release() {
    local release=$1 source=$scratch/source
    rm -rf "$release"
    mkdir -p "$release" "$source"
    pack_source | tar -C "$source" -xm
    cp -r "$source"/deploy/* "$release"
    python3 -m venv --system-site-packages "$release/venv" # lgpio is among the system's packages.
    "$release/venv/bin/pip" install --quiet --no-cache-dir --only-binary :all: \
        --constraint "$source/constraints.txt" "$source"
}

# On a copy of the saved games, and without the groups that would let it disturb the sensors.
try_release() {
    local release=$1 home=$scratch/home
    install -d -o $NAME -g $NAME "$home"
    find $DATA -maxdepth 1 -type f \( -name 'games.sqlite*' -o -name settings.json \) \
        -exec install -m 644 -o $NAME -g $NAME -t "$home" {} +
    if ! setpriv --reuid $NAME --regid $NAME --clear-groups env -i -C "$home" PATH=/usr/bin:/bin LANG=C.UTF-8 \
        HOME="$home" COMPANION_DATA_DIR="$home" \
        python3 "$release/first_frame.py" "$release/kiosk.sh" headless >"$scratch/log" 2>&1; then
        tail -n 30 "$scratch/log" >&2
        return 1
    fi
    sync -f "$release" # A power cut must not leave a release that is marked but half written.
    touch "$release/tried"
}

as_app_user() {
    setpriv --reuid $NAME --regid $NAME --init-groups env -C / HOME=$DATA COMPANION_DATA_DIR=$DATA \
        XDG_RUNTIME_DIR= "$@"
}

install_piper() {
    local release=$1 unfinished=$1/adding-piper options=()
    # pip would take half-written packages for installed.
    if [ -e "$unfinished" ]; then options+=(--ignore-installed); fi
    mark_unfinished "$unfinished"
    run "$release/venv/bin/pip" install --quiet --no-cache-dir --only-binary :all: "${options[@]}" \
        --constraint "$SOURCE/constraints.txt" piper-tts && mark_finished "$unfinished"
}

# The app plays without any of this, so a failure here is only reported. The next run tries again.
set_up_sound() {
    local release=$1 options=(--unmute) complete=true
    step "Sound"
    if $with_voice; then
        if install_piper "$release"; then options+=(--fetch-voice --all-languages); else complete=false; fi
    fi
    run as_app_user "$release/venv/bin/companion" sound "${options[@]}" || complete=false
    $complete || echo "   Piper's voice could not be set up, so espeak-ng may speak. Run this again to retry." >&2
}

fetch_micropython() {
    step "MicroPython, for a new Pico"
    run as_app_user "$1/venv/bin/companion" flash --fetch-only ||
        echo "   The app tries again when a new Pico is set up." >&2
}

# What is installed is what runs, so this is also the way back from an update that came on a stick.
drop_updates() {
    local running=$1
    [ -d $DATA/updates ] || return 0
    if $running; then run systemctl stop $NAME; fi
    run as_app_user rm -rf $DATA/updates
    if $running; then run systemctl start $NAME; fi
}

system_files() { (cd "$1/system" && find . -type f | cut -c2-); }

# A folder that is named after the app goes with its last file.
remove_system_file() {
    local folder=${1%/*}
    rm -f "$1"
    if [[ -d $folder && ${folder##*/} == "$NAME"* ]]; then rmdir --ignore-fail-on-non-empty "$folder"; fi
}

reload_system() {
    booted || return 0
    systemctl daemon-reload
    udevadm control --reload || true # A container has no udev.
}

switch_to() {
    local release=$1 file
    for file in $(system_files "$release"); do
        install -D -m "$(stat -c %a "$release/system$file")" "$release/system$file" "$file"
    done
    if [ -d $PREFIX/current ]; then
        for file in $(system_files $PREFIX/current); do
            [ -e "$release/system$file" ] || remove_system_file "$file"
        done
    fi
    sync
    ln -sfn "$release" $PREFIX/next
    mv -T $PREFIX/next $PREFIX/current
    sync -f $PREFIX
    reload_system
}

# `systemctl restart` returns once the app has drawn a frame on the real screen, or has failed to.
restart_or_go_back() {
    local old=$1 release=$2
    as_app_user rm -rf $DATA/before-upgrade # So that whatever is there afterwards is from this upgrade.
    systemctl restart $NAME && return
    journalctl --unit $NAME --lines 20 --no-pager >&2 || true
    systemctl stop $NAME
    as_app_user sh "$release/take-back-games.sh" $DATA || true # The old release must come back either way.
    switch_to "$old"
    systemctl restart $NAME
    return 1
}

enable_i2c() {
    step "I2C"
    if [ ! -f $BOOT_CONFIG ]; then
        echo "   There is no $BOOT_CONFIG, so this is no Pi."
    elif ! grep -Eq '^dtparam=i2c(_arm)?=on' $BOOT_CONFIG; then
        # shellcheck disable=SC2016  # $a is sed's "append at the end"
        run sed -i '$a [all]\ndtparam=i2c_arm=on' $BOOT_CONFIG
        run sync -f $BOOT_CONFIG
    fi
}

start_at_boot() {
    step "Start at boot"
    run systemctl --quiet enable $NAME
    if [ -L /etc/systemd/system/display-manager.service ] && [ "$(systemctl get-default)" = graphical.target ]; then
        echo "   The game takes the desktop's place. Uninstalling brings the desktop back."
        run touch $PREFIX/had-desktop
        run systemctl --quiet set-default multi-user.target
    fi
}

remove_releases_but() {
    local release
    for release in "$PREFIX"/releases/*; do
        [[ ! -d $release || " $* " == *" $release "* ]] || run rm -rf "$release"
    done
}

clean_up() {
    local status=$?
    rm -rf "$scratch"
    [ "$status" != 0 ] || return 0
    if [ -n "$unproven" ] && [ "$unproven" != "$(readlink $PREFIX/current)" ]; then rm -rf "$unproven"; fi
    echo "The installation failed; the cause is above. Saved games are as they were." >&2
    if [ -d $PREFIX/current ]; then echo "Release $(basename "$(readlink $PREFIX/current)") stays in use." >&2; fi
}

install_or_upgrade() {
    local old release running=false
    check_system
    old=$(readlink $PREFIX/current || true)
    release=$PREFIX/releases/$(release_name)
    if booted && systemctl --quiet is-active $NAME; then running=true; fi
    if ! $dry_run; then
        scratch=$(mktemp -d -p /tmp)
        chmod 755 "$scratch"
        trap clean_up EXIT
    fi
    install_packages
    add_user
    step "Release $(basename "$release")"
    if [ ! -e "$release/tried" ]; then
        unproven=$release
        run build_release "$release"
        step "Trying it out"
        run try_release "$release"
    fi
    set_up_sound "$release"
    fetch_micropython "$release"
    run switch_to "$release"
    if [ "$release" != "$old" ]; then
        if $running; then run restart_or_go_back "$old" "$release"; fi
        remove_releases_but "$release" "$old"
    fi
    drop_updates $running
    enable_i2c
    start_at_boot
    if $dry_run; then
        echo "Nothing was changed."
    elif $running; then
        echo "Done. The app is running."
    else
        echo "Done. Restart with \`sudo reboot\`; afterwards \`companion doctor\` checks the parts."
    fi
}

uninstall() {
    local file
    step "Removing the app"
    if [ -e /etc/systemd/system/$NAME.service ]; then
        if booted; then run systemctl stop $NAME; fi
        run systemctl --quiet disable $NAME
    fi
    if [ -e $PREFIX/had-desktop ]; then run systemctl --quiet set-default graphical.target; fi
    for file in $({ system_files "$SOURCE/deploy" && system_files $PREFIX/current 2>/dev/null; } | sort -u); do
        run remove_system_file "$file"
    done
    run rm -rf $PREFIX $ADDING_PACKAGES $DATA/updates
    run reload_system
    # Or the games would belong to whichever user gets that number next.
    if [ -d $DATA ]; then run chown -R root: $DATA; fi
    if getent passwd $NAME >/dev/null; then run userdel $NAME; fi
    if $dry_run; then echo "Nothing was changed."; else echo "Done. Saved games are kept in $DATA."; fi
}

action=install_or_upgrade
for option in "$@"; do
    case $option in
        --dry-run) dry_run=true ;;
        --no-voice) with_voice=false ;;
        --uninstall) action=uninstall ;;
        -h | --help) usage && exit ;;
        *) refuse "there is no option $option. See --help." ;;
    esac
done
if ! $dry_run; then
    [ "$(id -u)" = 0 ] || refuse "run this with sudo, or add --dry-run."
    exec 9>/run/$NAME-install.lock
    flock --nonblock 9 || refuse "another installation is running."
fi
$action
