"""What the table needs from a registered game."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, NamedTuple

from companion.grid import Board
from companion.language import Phrase
from companion.rules.catalogue import RegisteredRules
from companion.rules.events import Event
from companion.rules.game import ActionT, SetupT, StateT
from companion.rules.play import Play
from companion.storage.journal import Journal
from companion.storage.settings import Settings
from companion.table.activity import Surroundings
from companion.table.events import StartPuzzle, Venue
from companion.table.history.view import Moment
from companion.table.lessons import PlayedLesson
from companion.table.paths import PathActivity
from companion.table.session import Session
from companion.table.stickers import Crook, Sticker
from companion.table.view import GameView


class Reporting(NamedTuple):
    """What lets a problem report of this game be replayed."""

    events: Mapping[str, type[Event]]  # By their names in the file.
    shown: Callable[[GameView], dict[str, Any]]  # What a replay must come to, besides the record.


class RegisteredSession(RegisteredRules[SetupT, StateT, ActionT], kw_only=True):
    session: Callable[[Journal, Surroundings], Session[SetupT, StateT, ActionT]]
    review: Callable[[Play[SetupT, StateT, ActionT], Settings], Iterable[Moment]]
    # The game after so many of its actions, for practice. It holds nothing that was secret then.
    practice: (
        Callable[[Play[SetupT, StateT, ActionT], int, Venue, Random], Play[SetupT, StateT, ActionT]] | None
    ) = None
    puzzle: Callable[[StartPuzzle, Surroundings, int, float], PathActivity] | None = (
        None  # With a seed and the time.
    )
    lesson: PlayedLesson | None = None
    stickers: tuple[Sticker, ...] = ()  # Up to twelve, and six crooks, make its page of the album.
    crooks: tuple[Crook, ...] = ()
    sensed_board: Callable[[Settings], Board] | None = None  # For a game that is played on the sensors.
    reporting: Reporting | None = None  # Only for a game whose events give away no secret.
    said_as: Phrase | None = None  # Its made-up words, spelt for the voice: "written = spoken; ...".


TableGames = Mapping[str, RegisteredSession[Any, Any, Any]]
