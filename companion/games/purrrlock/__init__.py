"""Private. All of Purrrlock Holmes."""

from typing import TYPE_CHECKING

from companion.rules.game import GameName

if TYPE_CHECKING:
    from companion.games.purrrlock.rules.state import Setup

PURRRLOCK: "GameName[Setup]" = GameName("purrrlock")
