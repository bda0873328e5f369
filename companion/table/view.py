"""What the table publishes. Views are immutable, so any thread may read them."""

from collections.abc import Mapping
from typing import cast

from msgspec import field

from companion.cues import NumberedCues, Press
from companion.frozen import Frozen
from companion.grid import Board, Side, Square
from companion.health import Health
from companion.language import Text
from companion.looks import Look
from companion.rules.events import Event
from companion.rules.game import GameName, SetupT
from companion.rules.seating import Occupant
from companion.sensing.square_reader import Reading
from companion.storage.history import Summary
from companion.storage.settings import Settings
from companion.table.choices import Choice
from companion.table.cup_standings import Cup
from companion.table.events import Inspection
from companion.table.history.view import HistoryView
from companion.table.network import NetworkView
from companion.table.phones_view import PhonesView
from companion.table.profiles import Roster
from companion.table.stickers import Sticker
from companion.table.system_events import SystemView


class Offer(Frozen):
    """A button: its words, and what it sends."""

    label: Text
    event: Event
    icon: str | None = None
    is_main: bool = False  # What the sentence asks for.


class Notice(Frozen):
    topic: str
    text: Text
    dismissed: bool = False  # Read already, but still true.


class Recovery(Frozen):
    """A notice about games that cannot be opened, which the home screen shows with what can be done."""

    topic: str
    text: Text
    detail: Text
    offer: Offer | None = None


class LessonView(Frozen):
    finger: Event | None = None  # It points at whatever sends this.
    lets_them_try: bool = False  # The move is theirs to find.
    done: bool = False


class GameView(Frozen, kw_only=True):
    """What every game shows. It holds only what its reader may know."""

    game: str
    sentence: Text  # What to do now.
    detail: Text = ""
    important: bool = False  # Worth speaking when only important things are spoken.
    colour: str | None = None  # Of whoever must act; a key of `companion.colours.COLOURS`.
    undo: Text | None = None  # What undo would take back.
    redo: Text | None = None
    cue: NumberedCues | None = None
    spoken: Text = ""  # Said in place of the sentence and its detail, where those need reading or a map.
    given_up: bool = False
    practice: bool = False
    lesson: LessonView | None = None  # If this game is one.
    # By seat. The occupants play now, and differ from the owners where somebody has left.
    looks: tuple[Look, ...] = ()
    owners: tuple[Occupant, ...] = ()
    occupants: tuple[Occupant, ...] = ()
    # All that its reader may do in the game now: the buttons with words, and whatever else.
    offers: tuple[Offer, ...] = ()
    choices: tuple[Choice, ...] = ()

    @property
    def allowed_kinds(self) -> set[type[Frozen]]:
        return {*(type(offer.event) for offer in self.offers), *(choice.kind for choice in self.choices)}

    @property
    def acting_look(self) -> Look | None:
        """Of whoever must act."""
        return next((look for look in self.looks if look.colour == self.colour), None)

    @property
    def finger(self) -> Event | None:
        """The move that a lesson points at."""
        return self.lesson.finger if self.lesson else None

    def may(self, kind: type[Frozen], **fields: object) -> bool:
        """Whether its choices hold an event of that kind with these fields, whatever its other fields are."""
        return any(choice.admits(kind, fields) for choice in self.choices)

    def allows(self, event: object) -> bool:
        return any(event in choice for choice in self.choices) or any(
            event == offer.event for offer in self.offers
        )


class LatestGame(Frozen):
    game: str
    players: tuple[str, ...]
    setup: object


class CalibrationView(Frozen):
    instruction: Text = ""
    side: Side | None = None  # To press.
    square: Square | None = None  # To put a counter on.
    progress: float = 0.0
    skip: Text | None = None  # The words for a button that passes over this step.
    problem: Text | None = None
    done: bool = False


class SensorsView(Frozen):
    imu: Health = field(default_factory=Health)
    squares: Health = field(default_factory=Health)
    panel: Health = field(default_factory=Health)
    voice: Health = field(default_factory=Health)  # Of all sound. Its message says why the app is silent.
    carried: bool = False  # The board seems to be, so its tilts are ignored.
    inspection: Inspection = Inspection.NONE
    # Counts of requests; the devices' threads act when one goes up.
    inspections: int = 0
    skips: int = 0
    panel_tries: int = 0
    # Kept up to date only during an inspection.
    lean: tuple[float, float] = (0.0, 0.0)
    strengths: Mapping[Square, float] = field(default_factory=dict)
    reading: Reading | None = None
    swept: frozenset[Square] = frozenset()  # Squares that have sensed a counter during this inspection.
    grid: tuple[int, int] = (0, 0)
    board: Board | None = None  # As the settings describe it.
    held: frozenset[Press] = frozenset()
    calibration: CalibrationView = CalibrationView()


class View(Frozen):
    settings: Settings
    game: GameView | None = None
    revision: int = 0  # Changes with the game. A command says which one its sender saw.
    opened: int = 0  # Goes up whenever a game or puzzle comes onto the table.
    is_thinking: bool = False  # A robot or a search has kept people waiting for long.
    notices: tuple[Notice, ...] = ()
    sensors: SensorsView = field(default_factory=SensorsView)
    progress: float | None = None  # Of slow work that people are waiting for, from 0 to 1.
    system: SystemView = field(default_factory=SystemView)
    result: Summary | None = None  # Of the game on the table, once it is finished.
    new_stickers: Mapping[str, tuple[Sticker, ...]] = field(default_factory=dict)  # By who has won them.
    history: HistoryView | None = None
    cup: Cup | None = None  # The latest.
    phones: PhonesView = field(default_factory=PhonesView)
    network: NetworkView = field(default_factory=NetworkView)
    roster: Roster = field(default_factory=Roster)
    names: tuple[str, ...] = ()  # Of those who played lately.
    latest: tuple[LatestGame, ...] = ()  # Of each kind.
    # Only while no game is on the table.
    recovery: Recovery | None = None
    unfinished: tuple[Summary, ...] = ()  # Of each kind, the one to continue, and another if there are more.

    def last_setup(self, game: GameName[SetupT]) -> SetupT | None:
        return next((cast(SetupT, latest.setup) for latest in self.latest if latest.game == game), None)
