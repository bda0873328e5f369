#!/bin/bash
# The installer's whole life in a throwaway root: dry run, twice, failing upgrades, upgrade, uninstall.
set -euo pipefail
# shellcheck source=deploy/trials/root.sh
. "$(dirname "$0")/root.sh"

fingerprint() { (cd "$ROOT" && find "$@" -printf '%p %y %m %U %l\n' -type f -exec cksum {} + | sort | cksum); }
system() { fingerprint etc opt boot usr/local var/lib/dpkg/status; }
games() { (cd "$ROOT/var/lib/table-companion" && find . -type f -exec cksum {} + | sort); }
version() { inside companion --version | grep -q " $1\$"; }
set_version() { sed -i "s/^__version__ = .*/__version__ = \"$1\"/" "$ROOT/src/companion/__init__.py"; }
refused() {
    ! installer && grep -q "$1" "$WORK/log" && grep -q 'stays in use' "$WORK/log" && return
    tail -n 30 "$WORK/log"
    return 1
}
piper_speaks() {
    echo "Hello." | inside setpriv --reuid table-companion --regid table-companion --init-groups sh -c \
        '/opt/table-companion/current/venv/bin/python -m companion.devices.sound.piper_worker /var/lib/table-companion/voices/en_*.onnx' \
        >"$WORK/said.wav" && [ "$(stat -c %s "$WORK/said.wav")" -gt 10000 ]
}
boots_into() { [ "$(inside systemctl get-default)" = "$1.target" ]; }

make_root bootstrap
# As on the desktop image.
ln -s /lib/systemd/system/lightdm.service "$ROOT/etc/systemd/system/display-manager.service"
set_version 1.0

say "Dry run"
before=$(system)
must_install --dry-run
expect "it changes nothing" [ "$(system)" = "$before" ]

say "An install that is killed in the middle of dpkg"
# Whatever still runs inside is killed when this shell ends.
inside bash -c 'grep -m 40 -c ^Unpacking < <(/src/deploy/install.sh 2>&1)' >/dev/null
expect "it leaves packages half installed" [ -n "$(inside dpkg --audit)" ]

say "Install, when the voice cannot be fetched"
inside env SSL_CERT_FILE=/dev/null /src/deploy/install.sh >"$WORK/log" 2>&1 || { tail -n 40 "$WORK/log" && fail "install.sh"; }
expect "the packages are repaired" [ -z "$(inside dpkg --audit)" ]
expect "it says so" grep -q "voice could not be fetched" "$WORK/log"
expect "espeak-ng stands in" grep -q '^voice  *ok  *espeak-ng' <(inside companion sound)

say "Install, after a power cut that left Piper's files empty"
release=$ROOT$(readlink "$ROOT/opt/table-companion/current")
touch "$release/adding-piper"
find "$release"/venv/lib/*/site-packages/{piper,piper_tts-*} -type f -exec truncate -s 0 {} +
must_install
expect "Piper has its voice" grep -q '^voice  *ok  *Piper' <(inside companion sound)
expect "Piper speaks as the app's user" piper_speaks
expect "the command works" version 1.0
expect "it starts at boot" inside systemctl --quiet is-enabled table-companion
expect "it takes the desktop's place" boots_into multi-user
expect "systemd accepts the unit" [ -z "$(inside systemd-analyze verify --man=no table-companion.service 2>&1)" ]
expect "I2C is on for every model" [ "$(tail -n 2 "$ROOT/boot/firmware/config.txt" | xargs)" = "[all] dtparam=i2c_arm=on" ]
expect "the user has only the groups it needs" \
    [ "$(inside id -Gn table-companion | xargs -n 1 | sort | xargs)" = "audio dialout gpio i2c render table-companion video" ]
expect "a game can be imported" inside companion import /src/tests/games/purrrlock/cases/purrrlock-7.txt
expect "the app draws a frame as its own user" photograph_kiosk installed
expect "the doctor finds the games" grep -q '1 saved game' <(inside companion doctor)
saved=$(games)

say "Install again"
before=$(system)
must_install
expect "it changes nothing" [ "$(system)" = "$before" ]

say "Upgrades that fail"
set_version 2.0
echo 'click==0.1' >>"$ROOT/src/constraints.txt"
expect "one that pip cannot install is refused" refused 'ERROR: .*\(click\|onflict\)'
sed -i '$d' "$ROOT/src/constraints.txt"
echo 'raise SystemError("broken on purpose")' >>"$ROOT/src/companion/ui/app.py"
expect "one that draws no frame is refused" refused 'broken on purpose'
sed -i '$d' "$ROOT/src/companion/ui/app.py"
expect "they leave nothing behind" [ "$(system)" = "$before" ]
expect "the games are untouched" [ "$(games)" = "$saved" ]
expect "the old version still draws" photograph_kiosk after-failed-upgrade
saved=$(games)

say "Upgrade"
must_install
expect "the new version is in use" version 2.0
expect "the games are untouched" [ "$(games)" = "$saved" ]
expect "the new version draws" photograph_kiosk upgraded
saved=$(games)

say "Uninstall"
before=$(system)
must_install --uninstall --dry-run
expect "its dry run changes nothing" [ "$(system)" = "$before" ]
must_install --uninstall
expect "no file of ours is left" [ -z "$(find "$ROOT"/{etc,opt,usr/local} -name '*companion*')" ]
expect "the user is gone" [ -z "$(inside getent passwd table-companion)" ]
expect "the desktop is back" boots_into graphical
expect "the games are kept" [ "$(games)" = "$saved" ]
expect "a second uninstall is harmless" installer --uninstall
say "All passed on $SUITE"
