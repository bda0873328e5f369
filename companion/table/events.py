"""What taps, buttons and sensors tell the table. Each game adds its own `GameEvent`s."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, Generic

from companion.cues import Press
from companion.grid import Side
from companion.health import Health
from companion.language import Text
from companion.rules.events import Event, GameEvent, like
from companion.rules.game import GameName, SetupT
from companion.sensing.square_reader import Reading


class ChangeOfGame(Event):
    """It puts something on the table, or takes it off."""


class HistoryEvent(Event):
    """About past games and players."""


class PhoneEvent(Event):
    """About the phones that have joined."""


class SensorEvent(Event):
    """From a device rather than a person."""


class StartGame(ChangeOfGame, Generic[SetupT]):
    game: GameName[SetupT]
    setup: SetupT


class ContinueGame(ChangeOfGame):
    game: str
    number: int | None = None  # None: the unfinished one of that kind that was last on the table.


class Venue(StrEnum):
    TABLE = "table"  # With the real game.
    SCREEN = "screen"


class StartPractice(ChangeOfGame):
    """A new game that counts for nobody, and begins where another stood after so many actions."""

    number: int | None  # None: the game on the table.
    made: int
    venue: Venue


class ContinueEarlier(ChangeOfGame):
    """Go on with the game that has just failed, from the latest step at which it works."""


class ScreenFailed(ChangeOfGame):
    """The screen cannot draw the game on the table."""


class Rematch(ChangeOfGame):
    pass


class LeaveGame(ChangeOfGame):
    """Go to the home screen. The game can be continued from there."""


class StartPuzzle(ChangeOfGame):
    game: str
    stop: int  # On that game's path, or one of `paths.OFF_PATH`.
    player: str


class OnPhone(Event):
    """For the puzzle that a phone has to itself: a `StartPuzzle`, or a move in it."""

    phone: int
    event: Event


class StartLesson(ChangeOfGame):
    game: str
    players: tuple[str, ...]  # The first plays it, and the others watch.
    then: ChangeOfGame


class EndLesson(ChangeOfGame):
    known_already: bool = False  # They are no newcomers, so nothing need be explained to them.


class CupEvent(Event):
    """About the family cup."""


class StartCup(CupEvent):
    length: int  # In games.


class PutCupAway(CupEvent):
    away: bool = True  # Or else it comes back.


class Pause(Event):
    """Another screen covers the game, so computer players should wait; or it no longer does."""

    paused: bool


class Undo(GameEvent):
    written = like("undo")


class Redo(GameEvent):
    pass


class GiveUp(GameEvent):
    pass


class ButtonPressed(GameEvent):
    press: Press


class ChangeSettings(Event):
    changes: Mapping[str, Any]  # Fields of `Settings`, or keys of a `GameSetting`.


class DismissNotice(Event):
    topic: str


class Announce(SensorEvent):
    """A passing notice from outside the table."""

    text: Text


class ReportProblem(Event):
    """Save what the flight recorder holds."""


class Device(StrEnum):
    IMU = "imu"
    SQUARES = "squares"
    PANEL = "panel"
    VOICE = "voice"


class Inspection(StrEnum):
    """What a screen wants from the sensors. Meanwhile nothing they sense counts in the game."""

    NONE = "none"
    LIVE = "live"
    CALIBRATE_TILT = "calibrate-tilt"
    CALIBRATE_SQUARES = "calibrate-squares"


class Inspect(Event):
    """Asking again for a calibration starts it anew."""

    what: Inspection


class SkipStep(Event):
    """Pass over or finish the current step of calibrating the squares."""


class TryPanel(Event):
    """Light the LED in the next colour and sound the next cue."""


class TiltSensed(SensorEvent):
    side: Side


class CarryingSensed(SensorEvent):
    """The board seems to have been picked up, or put down again."""

    carried: bool


class BoardSensed(SensorEvent):
    """Sent when the reading changes."""

    reading: Reading | None  # None: the squares cannot be read.
    size: tuple[int, int] = (0, 0)  # Columns and rows.


class HealthChanged(SensorEvent):
    device: Device
    health: Health


class SensorsInspected(SensorEvent):
    changes: Mapping[str, Any]  # Fields of `SensorsView`.
