#!/bin/sh
# Draws docs/pictures/ again. Each is named after a stop of the tours, or after a phone's page in the tests.
set -eu
cd "$(dirname "$0")/.."

drawn=build/pictures
rm -rf "$drawn"
xvfb-run -a .venv/bin/python -m companion screenshots "$drawn"
PHONE_PICTURES=$drawn .venv/bin/python -m pytest -q -m long_browser tests/web tests/games/purrrlock/phone \
    -k 'app-cards or sets_up_a_dealt_game'

grep -oh 'pictures/[A-Za-z0-9-]*\.png' README.md docs/*.md | sort -u | while read -r picture; do
    name=$drawn/$(basename "$picture" .png)
    if [ -f "$name-360.png" ]; then size=360; else size=800x480; fi
    cp "$name-$size.png" "docs/$picture"
done
