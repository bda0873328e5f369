"""Commands that should answer at once import little."""

import subprocess
import sys

import pytest

from companion.cli.main import SUBCOMMANDS
from companion.games.catalogue import CATALOGUE
from companion.games.listed import GAMES


def run(*words):
    """What it prints, followed by the modules that it has imported."""
    script = (
        "import sys; from companion.cli.main import main; main(standalone_mode=False); print(*sys.modules)"
    )
    return subprocess.check_output([sys.executable, "-c", script, *words], text=True).split()


def test_the_catalogue_has_the_rules_and_settings_of_every_listed_game():
    def parts(games):
        return [(name, game.rules, game.settings) for name, game in games.items()]

    assert parts(CATALOGUE) == parts(GAMES)


def test_the_help_lists_every_command_and_imports_none():
    words = run("--help")
    assert set(SUBCOMMANDS) <= set(words)
    assert not {f"companion.cli.{name}" for name in SUBCOMMANDS} & set(words)


@pytest.mark.parametrize("name", ["export", "history", "replay", "template", "doctor"])
def test_a_quick_command_imports_no_session_or_screen(name):
    words = run(name, "--help")
    assert "companion.games.catalogue" in words
    assert "companion.games.listed" not in words
