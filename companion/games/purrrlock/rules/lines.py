"""A set-up as lines of a record. docs/records-purrrlock.md lists them."""

from collections.abc import Collection
from typing import ClassVar

from companion.games.purrrlock.rules import rulebook
from companion.games.purrrlock.rules.actions import (
    ACTIONS,
)
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.notation import HELP
from companion.games.purrrlock.rules.state import Options, Player, Setup
from companion.games.purrrlock.rules.trail import LAYOUTS
from companion.rules.common import IllegalAction, choose, stored_name
from companion.rules.notation import Unread, Words


class SetupLines:
    keywords: ClassVar[Collection[str]] = ("player", "option")

    def __init__(self) -> None:
        self._players: list[Player] = []
        self._options = Options()

    def take(self, words: Words) -> bool:
        match words[0].lower():
            case "player":
                self._add_player(words[1:])
            case "option":
                self._options = self._options.with_line(words[1:])
                rulebook.check_token_mix(self._options.token_mix)
            case _:
                # An unknown word is refused here, where it cannot be mistaken for too few players.
                choose(words[0], ["player", "option", *ACTIONS.lines], "line")
                return False
        return True

    def finish(self) -> Setup:
        setup = Setup(tuple(self._players), self._options)
        rulebook.start(setup)
        return setup

    def _add_player(self, words: Words) -> None:
        if not words or len(words) > 3 or [word.lower() for word in words[1:2]] not in ([], ["notebook"]):
            raise IllegalAction("write this line like: player Ada, or: player 'Mary Ann' notebook")
        level = HELP.read(Unread(words[2:]), ()) if words[2:] else Help.FULL if words[1:] else Help.NONE
        self._players.append(Player(stored_name(words[0]), level))
        if len(self._players) >= min(LAYOUTS):
            self.finish()


def write_setup(setup: Setup) -> list[Words]:
    helps = {Help.NONE: [], Help.FULL: ["notebook"]}
    lines: list[Words] = [
        ["player", one.name, *helps.get(one.help, ["notebook", one.help.value])] for one in setup.players
    ]
    return lines + setup.options.lines()
