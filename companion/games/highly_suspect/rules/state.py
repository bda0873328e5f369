"""A game's set-up, and its state after any number of actions."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import field

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.counters import CROOK, DETECTIVES, Counter, Position
from companion.games.highly_suspect.rules.park import Park
from companion.grid import Square
from companion.language import _
from companion.questions import Question
from companion.rules.game import GameName
from companion.rules.notation import Many, Number
from companion.rules.options import GameOptions, Option
from companion.rules.seating import Seating

DIE_FACES = (1, 1, 2, 2, 3, 3)
HIGHEST_CARD = 3
# Ours: the published mix of values is not known to us.
DEFAULT_PILE = (0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3)
FEWEST_CARDS, MOST_CARDS = 4, 40
LONGEST_HEAD_START = 3
STRENGTHS = {"easy": 6, "greedy": 40, "hard": 94}  # At which `adaptive` is a match for each level.


CARD_VALUE = Number("a card's value", 0, HIGHEST_CARD)


class Options(GameOptions):
    cards_to_end: Annotated[
        int,
        Option("cards-to-end", Number("cards-to-end", 3, 4)),
        # Translators: A question, answered by "Three cards" or "Four cards".
        Question(_("The game ends at"), {3: _("Three cards"), 4: _("Four cards")}),
    ] = 3
    all_pips: Annotated[
        bool,
        Option.switch("pips", "optional", "all"),
        # Translators: A question, answered by "May be given up" or "Must be made".
        Question(_("Tilts left over"), {False: _("May be given up"), True: _("Must be made")}),
    ] = False
    per_detective: Annotated[
        bool,
        Option.switch("cards-per", "player", "detective"),
        # Translators: A question, answered by "Per player" or "Per detective".
        Question(_("With two players, cards count"), {False: _("Per player"), True: _("Per detective")}),
    ] = False
    app_die: Annotated[
        bool,
        Option.switch("die", "real", "app"),
        Question(_("The die"), {False: _("Our real die"), True: _("The app rolls")}, first=True),
    ] = False
    app_cards: Annotated[
        bool,
        Option.switch("cards", "real", "app"),
        # Translators: A question, answered by "Our real pile" or "The app deals".
        Question(_("Reward cards"), {False: _("Our real pile"), True: _("The app deals")}, first=True),
    ] = False
    pile: Annotated[tuple[int, ...], Option("pile", Many(CARD_VALUE), needed_with="deals_cards")] = (
        DEFAULT_PILE
    )
    app_board: Annotated[bool, Option.switch("board", "real", "app")] = False  # It is played on the screen.

    @property
    def deals_cards(self) -> bool:
        return self.app_cards or self.app_board


class Player(Frozen):
    name: str
    detectives: tuple[Counter, ...]
    computer: str | None = None  # The level, if the app plays this seat.
    hints: bool = True
    head_start: int = 0  # A house rule: points added at the end.
    strength: int | None = None  # Of an `adaptive` robot.


class Setup(Frozen):
    players: tuple[Player, ...]
    park: Park | None  # None: only the score is kept.
    options: Options = Options()

    @property
    def detectives(self) -> tuple[Counter, ...]:
        return tuple(detective for player in self.players for detective in player.detectives)

    def owner(self, detective: Counter) -> int:
        return next(seat for seat, player in enumerate(self.players) if detective in player.detectives)


def usual_detectives(seat: int, player_count: int) -> tuple[Counter, ...]:
    return DETECTIVES[seat::2] if player_count == 2 else (DETECTIVES[seat],)


def with_second_detectives(firsts: Sequence[Counter]) -> list[tuple[Counter, ...]]:
    """Each seat's detectives. Two players share out the other two, in the same way whoever starts."""
    if len(firsts) != 2:
        return [(first,) for first in firsts]
    chosen = [detective for detective in DETECTIVES if detective in firsts]
    spare = [detective for detective in DETECTIVES if detective not in firsts]
    return [(first, spare[chosen.index(first)]) for first in firsts]


HIGHLY_SUSPECT = GameName[Setup]("highly-suspect")


class Waiting(Frozen):
    """A detective that the player in seat `by` has yet to put down."""

    detective: Counter
    by: int


class State(Frozen):
    setup: Setup  # With any stand-ins in place of those who have left.
    park: Park | None
    position: Position  # A waiting detective stands where it caught him; at set-up it is left out.
    waiting: tuple[Waiting, ...] = ()
    turn: int = 0  # Turns that have ended.
    pips: int = 0  # 0 while waiting for a roll.
    rolled: int = 0
    draws: tuple[Counter, ...] = ()  # Who earned each card, from the top of the pile.
    # The detectives of the latest catch and who puts each elsewhere. Kept until play goes on.
    placers: tuple[Waiting, ...] = ()
    shown: tuple[tuple[int, ...] | None, ...] = ()  # Card values by seat, once shown.
    over: bool = False
    corrected: frozenset[Counter] = frozenset()  # Counters moved by a correction since the latest tilt.
    seating: Seating = field(default_factory=Seating)
    # Kept while a correction can still make or cancel the latest tilt's catch.
    before_tilt: "State | None" = None

    @property
    def active(self) -> int:
        return self.turn % len(self.setup.players)

    @property
    def catchers(self) -> tuple[Counter, ...]:
        return tuple(entry.detective for entry in self.placers)

    @property
    def setting_up(self) -> bool:
        return self.park is not None and len(self.position) <= len(self.setup.detectives)

    @property
    def has_tilted(self) -> bool:
        """Whether the active player has used a pip."""
        return self.pips < self.rolled

    @property
    def after_own_catch(self) -> bool:
        """Whether the first waiting detective has ended its own player's turn with a catch."""
        if not self.waiting or self.setting_up or self.pips:
            return False
        return self.setup.owner(self.waiting[0].detective) == (self.active - 1) % len(self.setup.players)

    def cards(self, seat: int) -> int:
        return sum(detective in self.setup.players[seat].detectives for detective in self.draws)

    def legal_squares(self) -> frozenset[Square]:
        """Where a waiting detective may be put."""
        if self.park is None or not self.waiting:
            return frozenset()
        squares = self.park.starting_squares if self.setting_up else self.park.free
        crook, taken = self.position[CROOK], set(self.position.values())
        away = frozenset(square for square in squares - taken if square.distance(crook) > 1)
        # In a very cramped park play must still go on, if need be with the detective staying put.
        waiting = {self.position.get(entry.detective) for entry in self.waiting[:1]}
        return away or self.park.free - (taken - waiting)

    def fitting_squares(self) -> frozenset[Square]:
        """Where the rules expect the first waiting detective."""
        return self.farthest_squares() if self.after_own_catch else self.legal_squares()

    def farthest_squares(self) -> frozenset[Square]:
        distances = {square: square.distance(self.position[CROOK]) for square in self.legal_squares()}
        farthest = max(distances.values(), default=0)
        return frozenset(square for square, distance in distances.items() if distance >= farthest - 1)

    @property
    def scores(self) -> tuple[int, ...] | None:
        """By seat, once the game is over and every card is shown."""
        if not self.over or any(v is None and self.cards(seat) for seat, v in enumerate(self.shown)):
            return None
        hands = zip(self.setup.players, self.shown, strict=True)
        return tuple(player.head_start + sum(values or ()) for player, values in hands)

    @property
    def winners(self) -> tuple[int, ...]:
        scores = self.scores or ()
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))
