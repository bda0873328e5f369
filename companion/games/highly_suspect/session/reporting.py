"""What a problem report holds of this game."""

from typing import Any

from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.table.events import Event
from companion.table.registration import Reporting
from companion.table.view import GameView

# The names are part of the stored format: add to them, but never change one.
_EVENTS: dict[str, type[Event]] = {
    "roll": events.Rolled,
    "change-roll": events.ChangeRoll,
    "tilt": events.TiltEntered,
    "confirm": events.Confirm,
    "end-turn": events.EndTurn,
    "put": events.PutDown,
    "correct": events.ReallyAt,
    "hand-over": events.HandOver,
    "strike": events.StrikeTilt,
    "count": events.CountRepeat,
    "pause": events.Pause,
    "score-only": events.SwitchToScoreOnly,
    "caught": events.Caught,
    "cards": events.CardsEntered,
    "hint": events.AskHint,
    "private-hint": events.AskPrivateHint,
    "accept": events.AcceptBoard,
    "overrule": events.OverruleSensor,
    "identify": events.Identify,
    "answer": events.AnswerProposal,
}


def _shown(game: GameView) -> dict[str, Any]:
    assert isinstance(game, HighlySuspectView)
    shown: dict[str, Any] = {"prompt": type(game.prompt).__name__}
    if game.board:
        shown["shown"] = {str(counter): str(square) for counter, square in game.board.position.items()}
    return shown


REPORTING = Reporting(_EVENTS, _shown)
