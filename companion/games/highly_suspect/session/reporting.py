"""What a problem report holds of this game."""

from typing import Any

from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.rules.events import GameEvent
from companion.table.registration import Reporting
from companion.table.view import GameView


def _shown(game: GameView) -> dict[str, Any]:
    assert isinstance(game, HighlySuspectView)
    shown: dict[str, Any] = {"prompt": type(game.prompt).__name__}
    if game.board:
        shown["shown"] = {str(counter): str(square) for counter, square in game.board.position.items()}
    return shown


_KINDS = [kind for kind in GameEvent.__subclasses__() if kind.__module__ == events.__name__]
REPORTING = Reporting({kind.written[0].keyword: kind for kind in _KINDS}, _shown)
