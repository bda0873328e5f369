# shellcheck shell=bash
# The installed system in QEMU, with an upright screen, a USB stick and no network card, so nothing leaves it.
# KEEP=1 keeps the disks, and AGAIN=THEIR_FOLDER boots them with the present guest scripts, without installing.

# shellcheck source=deploy/trials/root.sh
. "$(dirname "${BASH_SOURCE[0]}")/root.sh"

# Without this cage looks for a GPU, which the emulated machine lacks.
# shellcheck disable=SC2034  # for the trials
NO_GPU=systemd.setenv=WLR_RENDERER=pixman

prepare_machine() {
    if [ -n "${AGAIN:-}" ]; then WORK=$AGAIN ROOT=$AGAIN/root && return; fi
    "$REPO/scripts/apt-install.sh" qemu-system-x86 qemu-utils e2fsprogs dosfstools mtools
    make_root bootstrap_bootable
    say "Install in $WORK"
    inside /src/scripts/apt-install.sh wpasupplicant wireless-regdb hostapd busybox iproute2 >"$WORK/log" 2>&1 ||
        fail "$(tail -n 40 "$WORK/log")"
    # It passes the installer's trial and fails on the real screen. It is built now, for lack of a network.
    cp -r "$ROOT/src" "$ROOT/src-bad"
    echo 'import os; assert "COMPANION_APPLIANCE" not in os.environ' >>"$ROOT/src-bad/companion/__init__.py"
    inside /src-bad/deploy/install.sh --no-voice >"$WORK/log" 2>&1 || fail "$(tail -n 40 "$WORK/log")"
    must_install --no-voice
    inside /opt/table-companion/current/venv/bin/python /src/deploy/trials/saved_games.py
    cp -r "$REPO/deploy/trials/machine-system/." "$ROOT"
    inside systemctl --quiet enable trial
    inside systemctl --quiet mask timers.target serial-getty@ttyS0 # They only cost time here.
    mkfs.ext4 -q -d "$ROOT" "$WORK/card.img" 4G >/dev/null
    mkdir "$WORK/releases" # For the stick.
}

# monitor FOLDER FILE COMMAND. The guest waits until the command has made that file.
monitor() {
    rm -f "$2"
    echo "$3" 1<>"$1/monitor.in"
    for _ in {1..3000}; do [ -e "$2" ] || sleep 0.01; done
    expect "$3" [ -e "$2" ] >/dev/null
    echo 1<>"$1/answers"
}

# Passes on what the guest says, and does what it asks for.
serve() {
    local folder=$1 layer=$1/card.qcow2 request name picture
    while IFS=$' \r' read -r request name; do
        name=${name%$'\r'}
        # The echo of an answer, and QEMU's own words on a cut, are left out.
        [[ $request =~ ^(|Formatting)$ ]] || echo "$request $name" | tee -a "$folder/report"
        case $request in
            photograph)
                picture=$PICTURES/$SUITE-$TRIAL-$name.png
                monitor "$folder" "$picture" "screendump $picture -f png"
                ;;
            cut) # The card stays as it is at this instant, without what the guest has yet to write.
                ln -sf "$layer" "$WORK/cut-$name.qcow2"
                layer=$folder/after-$name.qcow2
                monitor "$folder" "$layer" "snapshot_blkdev card $layer qcow2"
                ;;
            passed) echo quit 1<>"$folder/monitor.in" ;;
        esac
    done
}

# run_machine STORY KERNEL_OPTIONS. It runs $GUEST on $SCREEN. A story named cut-X starts from the card after that cut.
run_machine() {
    local story=$1 folder=$WORK/$1 card=(-b "$WORK/card.img" -F raw)
    say "Boot: $story, $((SECONDS / 60)) minutes in"
    if [[ $story == cut-* ]]; then card=(-b "$WORK/$story.qcow2" -F qcow2); fi
    rm -rf "$folder" && mkdir "$folder" && mkfifo "$folder"/{monitor.in,answers} && touch "$folder/monitor.out"
    qemu-img create -q -f qcow2 "${card[@]}" "$folder/card.qcow2"
    mkfs.vfat -C "$folder/boot.img" 8192 >/dev/null
    mcopy -s -i "$folder/boot.img" "$REPO"/deploy/trials/{*.py,spy} "$ROOT/boot/firmware/config.txt" ::
    mkfs.vfat -C "$folder/stick.img" 65536 >/dev/null
    mcopy -s -i "$folder/stick.img" "$WORK/releases" ::
    # The options leave it with no input device at all.
    timeout -s KILL 7200 "${QEMU[@]}" -nic none -kernel "$ROOT"/boot/vmlinuz-* -initrd "$ROOT"/boot/initrd.img-* \
        -append "root=/dev/vda rw console=ttyS0 mitigations=off cryptomgr.notests i8042.nokbd i8042.noaux \
            modprobe.blacklist=button,pcspkr systemd.setenv=GUEST=$GUEST story=$story $2" \
        -drive "file=$folder/card.qcow2,if=virtio,id=card" -drive "file=$folder/boot.img,format=raw,if=virtio" \
        -device "virtio-vga,$SCREEN" -device qemu-xhci \
        -drive "file=$folder/stick.img,format=raw,if=none,id=stick" -device usb-storage,drive=stick \
        -serial "file:$folder/console" -serial stdio -monitor "pipe:$folder/monitor" 0<>"$folder/answers" |
        serve "$folder"
}

boot() {
    run_machine "$@"
    expect "the story $1 has passed" grep -q '^passed' "$WORK/$1/report"
}
