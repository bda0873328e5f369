#!/bin/sh
# Everything that `make run`, `make voice` or `make test` needs on a fresh machine. The argument says which.
# After it, "npm" adds the tools of package.json, and "webkit" a second browser.
set -eu
cd "$(dirname "$0")/.."

# Blinka's sysv_ipc has no wheel for every platform, hence the compiler.
packages="python3 python3-venv python3-dev gcc libc6-dev libgl1 libgl1-mesa-dri libmtdev1 libxext6"
# Names in scripts that our own font lacks, and emoji.
packages="$packages libpangocairo-1.0-0 fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji"
packages="$packages iso-codes" # The names of the countries.
packages="$packages espeak-ng alsa-utils" # The second brings the ALSA library, whose own name differs by release.
project=.
if [ "$1" = voice ]; then project=".[voice]"; fi
if [ "$1" = test ]; then
    packages="$packages xvfb xdotool zbar-tools shellcheck systemd poppler-utils"
    command -v chromium >/dev/null || command -v chromium-browser >/dev/null || packages="$packages chromium"
    project=".[test,lint]"
fi
case "$*" in *npm*) command -v npm >/dev/null || packages="$packages npm" ;; esac
case "$*" in *webkit*) packages="$packages webkit2gtk-driver" ;; esac
venv_flags=
if grep -qs 'Raspberry Pi' /proc/device-tree/model; then
    # The Pi 5's pins need lgpio, which comes from apt.
    packages="$packages python3-lgpio"
    venv_flags=--system-site-packages
fi
# shellcheck disable=SC2086  # one word a package
scripts/apt-install.sh $packages

stamp=".venv/.ready-$1"
wanted=$(cat pyproject.toml constraints.txt | cksum)
if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
    [ -x .venv/bin/pip ] || "${PYTHON:-python3}" -m venv $venv_flags .venv
    .venv/bin/pip install --quiet --constraint constraints.txt --editable "$project"
    echo "$wanted" >"$stamp"
fi

if [ "$1" = test ]; then
    scripts/get-micropython.sh
fi

if [ "${2:-}" = npm ] && ! cmp -s package.json node_modules/.installed; then
    npm install --no-audit --no-fund --ignore-scripts --loglevel=error
    cp package.json node_modules/.installed
fi
