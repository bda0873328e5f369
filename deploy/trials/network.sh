#!/bin/bash
# Boots the installed system in QEMU with simulated radios, where NetworkManager, wpa_supplicant and polkit are real.
# network_guest.py does the checking.
set -euo pipefail
TRIAL=network GUEST=network_guest.py SCREEN=xres=480,yres=800
# shellcheck source=deploy/trials/machine.sh
. "$(dirname "$0")/machine.sh"

prepare_machine
for story in ${STORIES:-network cut-hotspot}; do
    boot "$story" "modules_load=mac80211_hwsim $NO_GPU"
done
say "Passed on $SUITE in $((SECONDS / 60)) minutes. Pictures are in $PICTURES"
