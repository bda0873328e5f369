"""What the puzzles of every game share: a path of stops, and the stars that each player has won on it."""

import math
from enum import Enum, auto
from typing import Any

from companion.cues import Cue
from companion.language import _
from companion.looks import Look
from companion.rules.common import IllegalAction, clean_name
from companion.rules.names import find_name
from companion.table.activity import Activity, Surroundings
from companion.table.events import StartPuzzle
from companion.table.profiles import Roster
from companion.table.view import GameView

OVERVIEW = 0  # In place of a stop's number: the whole path, to choose from.
STOPS = range(1, 31)
MOST_STARS = 3
STAR_SECONDS = 0.45


class Slip(Enum):
    """What costs a star."""

    HINT = auto()
    ANOTHER_TRY = auto()
    WRONG_GUESS = auto()
    LUCK = auto()  # A right guess that the clues did not prove.
    OVER_PAR = auto()
    NOTEBOOK = auto()  # The app crossed out for the player.


def stars_for(slips: tuple[Slip, ...]) -> int:
    """Whoever solves a stop keeps at least one."""
    return max(1, MOST_STARS - len(slips))


def stars_on_path(roster: Roster, game: str, player: str) -> tuple[int, ...]:
    """The best that the player has done at each stop; 0 where it is unsolved."""
    return tuple(min(max(roster.number(player, stars_key(game, stop)), 0), MOST_STARS) for stop in STOPS)


def stars_key(game: str, stop: int) -> str:
    return f"stars {game} {stop}"


class PathView(GameView, kw_only=True):
    """By itself, the overview. Each game has a subclass for its stops."""

    player: str
    look: Look
    stop: int
    kinds: tuple[int, ...]  # What each stop is about, in the game's own terms. Empty until that is known.
    slips: tuple[Slip, ...]
    stars_shown: int | None  # Of a solved stop, where they come one by one. None until its scene begins.


class PathActivity(Activity):
    """One player at one stop, or at the overview. Only the stars are stored."""

    def __init__(self, wanted: StartPuzzle, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        if type(wanted.stop) is not int or wanted.stop not in (OVERVIEW, *STOPS):
            raise IllegalAction(_("The path has no such stop."))
        known = list(surroundings.profiles.roster.profiles)
        self.game, self.stop = wanted.game, wanted.stop
        self.player = find_name(wanted.player, known) or clean_name(wanted.player)
        self.slips: tuple[Slip, ...] = ()
        self.solved = False
        self._stars_shown: int | None = None

    @property
    def look(self) -> Look:
        return self.surroundings.profiles.roster.look(self.player)

    def win(self, scene_at: float) -> None:
        """Saves the stars at once. The scene that shows them begins at `scene_at`."""
        self.solved, self.wake_at = True, scene_at
        profiles, key = self.surroundings.profiles, stars_key(self.game, self.stop)
        if stars_for(self.slips) > profiles.roster.number(self.player, key):
            profiles.set_number(self.player, key, stars_for(self.slips))

    def tick(self, now: float) -> None:
        self.wake_at = math.inf
        if self.solved and self._stars_shown != stars_for(self.slips):
            self._stars_shown = (self._stars_shown or 0) + 1
            self.sound(Cue.STAR)
            self.wake_at = now + STAR_SECONDS

    def common_view(self, kinds: tuple[int, ...]) -> dict[str, Any]:
        return {
            "game": self.game,
            "important": True,
            "cue": self._cue,
            "player": self.player,
            "look": self.look,
            "stop": self.stop,
            "kinds": kinds,
            "slips": self.slips,
            "stars_shown": self._stars_shown,
        }

    def overview(self, kinds: tuple[int, ...]) -> PathView:
        return PathView(**self.common_view(kinds), sentence=_("Tap a stop on the path"))
