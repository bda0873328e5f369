"""Private. All of Highly Suspect!"""

from typing import TYPE_CHECKING

from companion.rules.game import GameName

if TYPE_CHECKING:
    from companion.games.highly_suspect.rules.state import Setup

HIGHLY_SUSPECT: "GameName[Setup]" = GameName("highly-suspect")
