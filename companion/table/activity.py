"""What can be on the table: a game or a puzzle."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from companion.cues import Cue, NumberedCues
from companion.rules.events import Event
from companion.sensing.square_reader import Reading
from companion.table.preferences import Preferences
from companion.table.profiles import Profiles
from companion.table.readers import Reader
from companion.table.thinking import Thinker
from companion.table.view import GameView


@dataclass
class Surroundings:
    """What an activity may know besides its own game. The table keeps it up to date."""

    preferences: Preferences
    profiles: Profiles
    think: Thinker = field(default_factory=Thinker)
    today: Callable[[], date] = date.today
    senses_tilts: bool = False
    reading: Reading | None = None
    grid: tuple[int, int] = (0, 0)
    phone_names: tuple[str, ...] = ()  # Of the players who have a phone.
    between_games: dict[Hashable, Any] = field(default_factory=dict)  # Kept until the app stops.


class Activity(ABC):
    warns_of_sensors = True

    def __init__(self, surroundings: Surroundings) -> None:
        self.surroundings = surroundings
        self.changes = 0  # Counts changes of the game, so that the table can refuse stale commands.
        self.wake_at = math.inf  # When `tick` is next wanted.
        self._cue: NumberedCues | None = None

    @abstractmethod
    def handle(self, event: Event, now: float) -> None:
        """Gets game events, tilts and readings. Raises `IllegalAction` to refuse with a reason."""

    @abstractmethod
    def view(self, reader: Reader) -> GameView:
        """Built from what that reader may observe."""

    def means_the_same(self, event: Event, changes: int) -> bool:
        """Whether an event that was chosen after that many `changes` can still be taken as it was meant."""
        return False

    def tick(self, now: float) -> None:
        self.wake_at = math.inf

    def resumed(self, now: float) -> None:  # noqa: B027 - only games with counters need it
        """The real table may have changed while the app was not following it."""

    def pause(self, paused: bool, now: float) -> None:  # noqa: B027 - only games that move by themselves need it
        """While paused, nobody can see the game."""

    def sound(self, cue: Cue, *then: Cue) -> None:
        """Played in this order when the next view is shown. A later call before that replaces them."""
        number = self._cue[0] + 1 if self._cue else 1
        cues: NumberedCues = (number, cue, *then)
        self._cue = cues
