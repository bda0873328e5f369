#!/bin/sh
# Brings the template and the translations into step with the code, and checks them. Run by `make catalogue`.
# Given codes such as fr or pt_BR, it does only those languages, and begins any that has no file yet.
set -eu
cd "$(dirname "$0")/.."
BIN=.venv/bin LOCALE=companion/locale
TEMPLATE=$LOCALE/companion.pot

# Without line numbers and dates, so that a diff shows only what changed in the words.
$BIN/pybabel -q extract companion --ignore-dirs "tours __pycache__" -o $TEMPLATE --no-wrap --add-location file \
    --add-comments Translators: --strip-comment-tags --project "Table Companion" --version 1 \
    --header-comment "# The words of Table Companion. companion/translation.py explains fields and their forms."
undate() { sed -E '/^"(POT-Creation-Date|PO-Revision-Date|Generated-By):/d' "$1" >"$1.new" && mv "$1.new" "$1"; }
undate $TEMPLATE

# shellcheck disable=SC2046  # one word a language
[ $# -gt 0 ] || set -- $(basename -s .po $LOCALE/*.po)
for code; do
    $BIN/pybabel -q update -i $TEMPLATE -o "$LOCALE/$code.po" -l "$code" --init-missing --no-wrap --ignore-obsolete
    undate "$LOCALE/$code.po"
done
PYTHONPATH=. $BIN/python scripts/check-catalogues.py "$@"
