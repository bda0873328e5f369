#!/bin/bash
# Boots the installed system in QEMU with simulated radios and no network card, so nothing leaves the machine.
# There NetworkManager, wpa_supplicant and polkit are real; network_guest.py does the checking.
set -euo pipefail
# shellcheck source=deploy/trials/root.sh
. "$(dirname "$0")/root.sh"

"$REPO/scripts/apt-install.sh" qemu-system-x86 e2fsprogs
make_root bootstrap_bootable

say "Install"
inside /src/scripts/apt-install.sh wpasupplicant wireless-regdb hostapd busybox iproute2 >"$WORK/log" 2>&1 ||
    fail "$(tail -n 40 "$WORK/log")"
must_install --no-voice
cp -r "$REPO/deploy/trials/card-system/etc/systemd/system/table-companion.service.d" "$ROOT/etc/systemd/system"
cp -r "$REPO/deploy/trials/network-system/." "$ROOT"
inside systemctl --quiet enable trial

mkfs.ext4 -q -d "$ROOT" "$WORK/card.img" 4G >/dev/null
for boot in "Boot" "Boot after the power cut"; do
    say "$boot"
    timeout -s KILL 3600 "${QEMU[@]}" -nic none \
        -kernel "$ROOT"/boot/vmlinuz-* -initrd "$ROOT"/boot/initrd.img-* \
        -append 'root=/dev/vda rw console=ttyS0 mitigations=off cryptomgr.notests' \
        -drive "file=$WORK/card.img,format=raw,if=virtio" -device virtio-vga,xres=480,yres=800 \
        -serial "file:$WORK/console" -serial stdio -monitor none </dev/null | tee "$WORK/report"
    grep -q '^cutting the power' "$WORK/report" || break
done

for picture in $(debugfs -R 'ls -p /root' "$WORK/card.img" 2>/dev/null | grep -o '[a-z-]*\.png' || true); do
    debugfs -R "dump /root/$picture $PICTURES/$SUITE-network-$picture" "$WORK/card.img" 2>/dev/null
done
expect "the guest got to the end" grep -q '^the end' "$WORK/report"
say "All passed on $SUITE; pictures are in $PICTURES"
