"""What a problem report holds of this game. The names are a stored format: add some, but change none."""

from typing import Any

from companion.games.highly_suspect.rules.actions import KeepScoreOnly, Place, Roll, ShowCards, Stop, Tilt
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.events import EVENTS
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.rules.events import Event
from companion.table.registration import Reporting
from companion.table.view import GameView

_EVENTS: dict[str, type[Event]] = {
    "put": Place,
    "end-turn": Stop,
    **{kind.written[0].keyword: kind for kind in (Roll, Tilt, KeepScoreOnly, ShowCards, *EVENTS)},
}
PROMPT_NAMES: dict[type, str] = {
    prompts.PutOnEdge: "PutOnEdge",
    prompts.PutElsewhere: "PutElsewhere",
    prompts.RollDie: "RollDie",
    prompts.TiltBoard: "TiltBoard",
    prompts.Thinking: "Thinking",
    prompts.ConfirmCatch: "ConfirmCatch",
    prompts.WhoseTilt: "WhoseTilt",
    prompts.Restore: "Restore",
    prompts.Paused: "Paused",
    prompts.Nudge: "Nudge",
    prompts.ClearSquare: "ClearSquare",
    prompts.IllegalSquare: "IllegalSquare",
    prompts.WhichDetective: "WhichDetective",
    prompts.ScoreTurn: "ScoreTurn",
    prompts.CatchScored: "CatchScored",
    prompts.EnterCards: "EnterCards",
    prompts.TurnUpCards: "TurnUpCards",
    prompts.Result: "Result",
    prompts.GivenUp: "GivenUp",
}


def _shown(game: GameView) -> dict[str, Any]:
    assert isinstance(game, HighlySuspectView)
    shown: dict[str, Any] = {"prompt": PROMPT_NAMES[type(game.prompt)]}
    if game.board:
        shown["shown"] = {str(counter): str(square) for counter, square in game.board.position.items()}
    return shown


REPORTING = Reporting(_EVENTS, _shown)
