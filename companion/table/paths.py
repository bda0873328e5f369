"""What the puzzles of every game share: a path of stops, the ways on beside it, and their stars."""

import math
from abc import abstractmethod
from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import Any, TypeVar

from companion.cues import Cue
from companion.frozen import Frozen
from companion.language import Text, _, pgettext
from companion.looks import FACES, Look
from companion.rules.common import IllegalAction, clean_name
from companion.rules.names import find_name
from companion.table.activity import Activity, Surroundings
from companion.table.endless import Ladder, Progress
from companion.table.events import StartPuzzle
from companion.table.profiles import Roster
from companion.table.readers import Reader
from companion.table.view import GameView

T = TypeVar("T")

STOPS = range(1, 31)
# In place of a stop's number. The overview is the whole path, to choose from.
OFF_PATH = OVERVIEW, ENDLESS, OF_THE_DAY, FOR_YOU, SETTING = 0, 101, 102, 103, 104
ICONS = {ENDLESS: "endless", OF_THE_DAY: "sun", FOR_YOU: "present", SETTING: "pencil"}
MOST_STARS = 3
STAR_SECONDS = 0.45
_NUMBERS_A_DAY = 1009  # More than a search uses, so that no two days have the same puzzle.


class Slip(Enum):
    """What costs a star."""

    HINT = auto()
    ANOTHER_TRY = auto()
    WRONG_GUESS = auto()
    LUCK = auto()  # A right guess that the clues did not prove.
    OVER_PAR = auto()
    NOTEBOOK = auto()  # The app crossed out for the player.


_ENDS_THE_FIRST_TRY = frozenset({Slip.HINT, Slip.ANOTHER_TRY, Slip.WRONG_GUESS})


def stars_for(slips: tuple[Slip, ...]) -> int:
    """Whoever solves a stop keeps at least one."""
    return max(1, MOST_STARS - len(slips))


def stars_on_path(roster: Roster, game: str, player: str) -> tuple[int, ...]:
    """The best that the player has done at each stop; 0 where it is unsolved."""
    return tuple(min(max(roster.number(player, stars_key(game, stop)), 0), MOST_STARS) for stop in STOPS)


def stars_key(game: str, stop: int) -> str:
    return f"stars {game} {stop}"


def all_stars(roster: Roster, game: str, player: str) -> int:
    """On the path and beside it."""
    return sum(stars_on_path(roster, game, player)) + max(roster.number(player, _more_stars_key(game)), 0)


def stars_of_the_day(roster: Roster, game: str, player: str, day: date) -> int:
    """One number holds the latest day and its stars, so that a merge keeps the two together."""
    ordinal, stars = divmod(roster.number(player, _day_key(game)), MOST_STARS + 1)
    return stars if ordinal == day.toordinal() else 0


def waiting_key(game: str, face: str) -> str:
    """For the puzzle that somebody has set. It goes by their face, so no profile holds another's name."""
    return f"waiting {game} {face}"


def _faces_waiting(roster: Roster, game: str, player: str) -> list[str]:
    return [face for face in FACES if roster.number(player, waiting_key(game, face))]


def _more_stars_key(game: str) -> str:
    return f"more stars {game}"


def _day_key(game: str) -> str:
    return f"day {game}"


class Door(Frozen):
    """A way to a puzzle that is not on the path."""

    stop: int
    label: Text
    stars: int = 0  # Won behind it, where it always leads to the same puzzle.
    face: str | None = None  # Of whoever set it.


def doors(roster: Roster, game: str, player: str, day: date) -> tuple[Door, ...]:
    return (
        # Translators: A small button: puzzles that go on for ever.
        Door(ENDLESS, _("Without end")),
        Door(
            OF_THE_DAY, pgettext("puzzle of the day", "Today’s"), stars_of_the_day(roster, game, player, day)
        ),
        Door(SETTING, pgettext("button: make a puzzle for somebody", "Set one")),
        # Translators: A small button: a puzzle that somebody has made for this player.
        *(Door(FOR_YOU, _("For you"), face=face) for face in _faces_waiting(roster, game, player)[:1]),
    )


class PathView(GameView, kw_only=True):
    """By itself, the overview. Each game has a subclass for its stops."""

    player: str
    look: Look
    stop: int
    kinds: tuple[int, ...]  # What each stop is about, in the game's own terms. Empty until that is known.
    slips: tuple[Slip, ...]
    solved: bool
    stars_shown: int | None  # Of a solved stop, where they come one by one. None until its scene begins.
    doors: tuple[Door, ...] = ()  # Of the overview.
    solved_by: tuple[Look, ...] = ()  # The others who have solved this puzzle of the day.

    @property
    def following(self) -> int:
        return self.stop + 1 if self.stop in STOPS[:-1] else ENDLESS


class PathActivity(Activity):
    """One player at one stop, or at the overview. Only what they achieve is stored, in their profile."""

    ladder: Ladder

    def __init__(self, wanted: StartPuzzle, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        if type(wanted.stop) is not int or wanted.stop not in (*OFF_PATH, *STOPS):
            raise IllegalAction(_("The path has no such stop."))
        known = list(surroundings.profiles.roster.profiles)
        self.game, self.stop = wanted.game, wanted.stop
        self.player = find_name(wanted.player, known) or clean_name(wanted.player)
        self.slips: tuple[Slip, ...] = ()
        self.solved = False
        self.day = surroundings.today()
        self._stars_shown: int | None = None
        self._next_number = 0
        self._waiting: tuple[str, int] | None = None  # Its key and its code.

    @property
    def look(self) -> Look:
        return self.surroundings.profiles.roster.look(self.player)

    def made_on_the_spot(self, make: Callable[[int, int], tuple[T, int]]) -> T:
        """`make` takes the number to search from and a level. It gives a puzzle and the number after it."""
        if self.stop == OF_THE_DAY:
            return make(self.day.toordinal() * _NUMBERS_A_DAY, self.ladder.of_the_day)[0]
        progress = self._progress
        puzzle, self._next_number = make(progress.number, progress.level)
        return puzzle

    def set_by_another(self, read: Callable[[int], T | None]) -> T:
        """`read` gives the puzzle for a code, unless it can no longer be played."""
        profiles = self.surroundings.profiles
        for face in _faces_waiting(profiles.roster, self.game, self.player)[:1]:
            key = waiting_key(self.game, face)
            self._waiting = key, profiles.roster.number(self.player, key)
            if puzzle := read(self._waiting[1]):
                return puzzle
            profiles.set_number(self.player, key, 0)
        raise IllegalAction(_("That one can no longer be played. Ask for a new one."))

    def slip(self, slip: Slip) -> None:
        """A miss counts at once, so that whoever gives up gets an easier puzzle too."""
        if slip in _ENDS_THE_FIRST_TRY:
            self.surroundings.profiles.set_numbers(self.player, self._after_first_try(solved=False))
        self.slips += (slip,)

    @abstractmethod
    def view(self, reader: Reader) -> PathView: ...

    def win(self, scene_at: float) -> None:
        """Saves the stars at once. The scene that shows them begins at `scene_at`."""
        self.solved, self.wake_at = True, scene_at
        self.surroundings.profiles.set_numbers(self.player, self.winnings())

    def winnings(self) -> dict[str, int]:
        """What solving it changes in the player's profile."""
        roster, stars = self.surroundings.profiles.roster, stars_for(self.slips)
        if self.stop in STOPS:
            key = stars_key(self.game, self.stop)
            return {key: max(stars, roster.number(self.player, key))}
        numbers, had = self._after_first_try(solved=True), 0
        if self.stop == OF_THE_DAY:
            had = stars_of_the_day(roster, self.game, self.player, self.day)
            numbers[_day_key(self.game)] = self.day.toordinal() * (MOST_STARS + 1) + max(stars, had)
        if self._waiting and roster.number(self.player, self._waiting[0]) == self._waiting[1]:
            numbers[self._waiting[0]] = 0  # Unless a newer one has taken its place meanwhile.
        key = _more_stars_key(self.game)
        return numbers | {key: roster.number(self.player, key) + max(stars - had, 0)}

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
            "solved": self.solved,
            "stars_shown": self._stars_shown,
            "solved_by": self._solved_by() if self.solved and self.stop == OF_THE_DAY else (),
        }

    def overview(self, kinds: tuple[int, ...]) -> PathView:
        ways = doors(self.surroundings.profiles.roster, self.game, self.player, self.surroundings.today())
        return PathView(**self.common_view(kinds), sentence=_("Tap a stop on the path"), doors=ways)

    @property
    def _progress(self) -> Progress:
        roster = self.surroundings.profiles.roster
        faultless = [stars == MOST_STARS for stars in stars_on_path(roster, self.game, self.player)]
        return Progress.of(roster, self.game, self.player, self.ladder, faultless)

    def _after_first_try(self, *, solved: bool) -> dict[str, int]:
        if self.stop != ENDLESS or _ENDS_THE_FIRST_TRY.intersection(self.slips):
            return {}
        return self._progress.after(self.ladder, self._next_number, at_first_try=solved).numbers(self.game)

    def _solved_by(self) -> tuple[Look, ...]:
        roster = self.surroundings.profiles.roster
        others = (name for name in roster.profiles if name != self.player)
        return tuple(
            roster.look(name) for name in others if stars_of_the_day(roster, self.game, name, self.day)
        )
