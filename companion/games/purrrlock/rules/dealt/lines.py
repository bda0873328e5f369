"""A dealt game's set-up as lines of a record. docs/records-purrrlock.md lists them."""

from collections.abc import Collection
from typing import ClassVar

from companion.games.purrrlock.rules import lines as real_cards
from companion.games.purrrlock.rules.dealt.actions import (
    ACTIONS,
)
from companion.games.purrrlock.rules.dealt.state import LEVELS, DealtSetup
from companion.rules.common import IllegalAction, choose, seat_of
from companion.rules.notation import Words

DEALT_LINE = ("option", "cards", "app")
_TRAILS = ("printed", "easier")


class SetupLines:
    """Players and most options are written as for real cards."""

    keywords: ClassVar[Collection[str]] = ("player", "option", "computer")

    def __init__(self) -> None:
        self._common = real_cards.SetupLines()
        self._says_dealt = False
        self._computers: dict[str, str] = {}
        self._easier_trail = False

    def take(self, words: Words) -> bool:
        match [word.lower() for word in words]:
            case list(line) if tuple(line) == DEALT_LINE:
                self._says_dealt = True
            case ["option", "trail", value]:
                self._easier_trail = choose(value, _TRAILS, "value for trail") == "easier"
            case ["option", "trail", *_]:
                raise IllegalAction("option trail takes one value")
            case ["option", "cards", *_]:
                raise IllegalAction(f"write this line like: {' '.join(DEALT_LINE)}")
            case ["option", "referee" | "tokens" as name, *_]:
                raise IllegalAction(f"a game that the app deals has no option {name}")
            case ["computer", _, level]:
                self._computers[words[1]] = choose(level, LEVELS, "level")
            case ["computer", *_]:
                raise IllegalAction("write this line like: computer Ada easy")
            case ["player" | "option", *_]:
                self._common.take(words)
            case _:
                choose(words[0], ["player", "option", "computer", *ACTIONS.lines], "line")
                return False
        return True

    def finish(self) -> DealtSetup:
        if not self._says_dealt:
            raise IllegalAction(
                f"computer players, and the options trail and screens, need: {' '.join(DEALT_LINE)}"
            )
        common = self._common.finish()
        levels = {seat_of(name, common.names): level for name, level in self._computers.items()}
        return DealtSetup(
            common.players,
            common.options,
            computers=tuple(map(levels.get, range(len(common.players)))),
            easier_trail=self._easier_trail,
        )


def write_setup(setup: DealtSetup) -> list[Words]:
    lines: list[Words] = [DEALT_LINE, *real_cards.write_setup(setup)]
    lines += [["option", "trail", "easier"]] if setup.easier_trail else []
    return lines + [
        ["computer", name, level] for name, level in zip(setup.names, setup.computers, strict=True) if level
    ]
