#!/bin/bash
# Boots the installed system in QEMU, with an upright 720 x 1280 screen, a USB stick and no network.
# There systemd, udev, seatd, cage and polkit are real; guest.py does the checking.
# STORIES names those to run. KEEP=1 keeps the disks, and AGAIN=THEIR_FOLDER boots them without installing.
set -euo pipefail
# shellcheck source=deploy/trials/root.sh
. "$(dirname "$0")/root.sh"

PYTHON=${1:?usage: boot.sh PYTHON_WITH_HATCHLING}
STORIES=${STORIES:-update cuts no-screen table}
CUTS=(copying unpacking restarting starting confirmed)

# release VERSION [A LINE FOR ui/app.py]. Each also changes the format of the saved games.
release() {
    local source=$WORK/source-$1
    cp -r "$ROOT/src" "$source"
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

prepare() {
    "$REPO/scripts/apt-install.sh" qemu-system-x86 qemu-utils e2fsprogs dosfstools mtools
    make_root bootstrap_bootable
    say "Install"
    # The guest cannot read the screen, so the lock also writes its sum to the journal.
    echo '        print("The sum is", self._factors[0] * self._factors[1], flush=True)' >>"$ROOT/src/companion/ui/lock.py"
    if [[ $STORIES == *table* ]]; then
        # It passes the installer's trial and fails on the real screen. It is built now, for lack of a network.
        cp -r "$ROOT/src" "$ROOT/src-bad"
        echo 'import os; assert "COMPANION_APPLIANCE" not in os.environ' >>"$ROOT/src-bad/companion/__init__.py"
        inside /src-bad/deploy/install.sh --no-voice >"$WORK/log" 2>&1 || fail "$(tail -n 40 "$WORK/log")"
    fi
    must_install --no-voice
    inside /opt/table-companion/current/venv/bin/python /src/deploy/trials/saved_games.py
    echo "/dev/vdb /boot/firmware vfat defaults 0 0" >"$ROOT/etc/fstab"
    cat >"$ROOT/etc/systemd/system/trial.service" <<EOF
[Service]
ExecStart=/opt/table-companion/current/venv/bin/python -Bu /boot/firmware/guest.py
ExecStopPost=/bin/sh -c '[ \$SERVICE_RESULT = success ] || { journalctl -n 60 -u table-companion -u seatd; poweroff -f; }'
StandardOutput=file:/dev/ttyS1
[Install]
WantedBy=multi-user.target
EOF
    inside systemctl --quiet enable trial
    inside systemctl --quiet mask NetworkManager timers.target serial-getty@ttyS0 # They only cost time here.
    mkfs.ext4 -q -d "$ROOT" "$WORK/card.img" 4G >/dev/null
    say "Releases"
    mkdir "$WORK/releases"
    release 90.0
    release 91.0 'CompanionApp.build = lambda self: 1 / 0'
}

# Passes on what the guest says, and does what it asks for.
serve() {
    local folder=$1 layer=$1/card.qcow2 request name
    while read -r request name; do
        name=${name%$'\r'}
        echo "$request $name" | tee -a "$folder/report"
        case $request in
            photograph) echo "screendump $PICTURES/$SUITE-boot-$name.png -f png" 1<>"$folder/monitor.in" ;;
            cut) # The card stays as it is at this instant, without what the guest has yet to write.
                ln -sf "$layer" "$WORK/cut-$name.qcow2"
                layer=$folder/after-$name.qcow2
                echo "snapshot_blkdev card $layer qcow2" 1<>"$folder/monitor.in"
                ;;
            passed) echo quit 1<>"$folder/monitor.in" ;;
        esac
    done
}

# boot STORY CARD FORMAT [KERNEL OPTIONS]
boot() {
    local story=$1 folder=$WORK/$1
    say "Boot: $story"
    rm -rf "$folder" && mkdir "$folder" && mkfifo "$folder/monitor.in" && touch "$folder/monitor.out"
    qemu-img create -q -f qcow2 -b "$2" -F "$3" "$folder/card.qcow2"
    mkfs.vfat -C "$folder/boot.img" 8192 >/dev/null
    mcopy -i "$folder/boot.img" "$REPO"/deploy/trials/{guest,saved_games,touchscreen}.py "$ROOT/boot/firmware/config.txt" ::
    mkfs.vfat -C "$folder/stick.img" 65536 >/dev/null
    mcopy -s -i "$folder/stick.img" "$WORK/releases" ::
    # The options leave it with no input device at all.
    timeout -s KILL 7200 "${QEMU[@]}" -nic none -kernel "$ROOT"/boot/vmlinuz-* -initrd "$ROOT"/boot/initrd.img-* \
        -append "root=/dev/vda rw console=ttyS0 mitigations=off cryptomgr.notests i8042.nokbd i8042.noaux \
            modprobe.blacklist=button,pcspkr story=$story ${4-systemd.setenv=WLR_RENDERER=pixman}" \
        -drive "file=$folder/card.qcow2,if=virtio,id=card" -drive "file=$folder/boot.img,format=raw,if=virtio" \
        -device virtio-vga,xres=720,yres=1280 -device qemu-xhci \
        -drive "file=$folder/stick.img,format=raw,if=none,id=stick" -device usb-storage,drive=stick \
        -serial "file:$folder/console" -serial stdio -monitor "pipe:$folder/monitor" </dev/null | serve "$folder"
    [ "$story" = table ] || expect "the story $story has passed" grep -q '^passed' "$folder/report"
}

if [ -n "${AGAIN:-}" ]; then WORK=$AGAIN ROOT=$AGAIN/root; else prepare; fi
for story in $STORIES; do
    case $story in
        update) boot update "$WORK/card.img" raw ;;
        cuts) for cut in "${CUTS[@]}"; do boot "cut-$cut" "$WORK/cut-$cut.qcow2" qcow2; done ;;
        cut-*) boot "$story" "$WORK/$story.qcow2" qcow2 ;;
        no-screen)
            boot no-screen "$WORK/card.img" raw "" # The emulated machine has no GPU, and cage is not told so.
            mtype -i "$WORK/no-screen/boot.img" ::table-companion-failure.txt >"$PICTURES/$SUITE-boot-failure.txt"
            expect "the boot partition has the reason" grep -q EGL "$PICTURES/$SUITE-boot-failure.txt"
            expect "and the doctor's findings" grep -q 'saved games' "$PICTURES/$SUITE-boot-failure.txt"
            ;;
        table)
            boot table "$WORK/card.img" raw
            expect "the guest got as far as tapping Shut down" grep -q '^tapping Shut down' "$WORK/table/report"
            expect "which switched it off in good order" grep -aq 'Reached target.*Power Off' "$WORK/table/console"
            expect "the backup is on the stick" mdir -b -i "$WORK/table/stick.img" ::table-companion-backup-001.zip
            ;;
        *) fail "there is no story $story" ;;
    esac
done
say "Passed on $SUITE: $STORIES. Pictures are in $PICTURES"
