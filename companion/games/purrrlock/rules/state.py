"""A game's set-up, and as much of its state as both models of the cards share."""

from typing import Annotated, Any, Self

from companion.frozen import Frozen, Secret, annotations, replace
from companion.games.purrrlock.rules.actions import TokenEntry
from companion.games.purrrlock.rules.cards import UNSEEN, Card, Claim, Evidence
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.notebook import Notebook
from companion.games.purrrlock.rules.trail import FURRIARTY_POINTS, Trail
from companion.language import Text, _
from companion.questions import ON_OR_OFF, Question
from companion.rules.common import stored_name
from companion.rules.game import GameName
from companion.rules.names import tidy_name
from companion.rules.notation import Many, Name, Number, OneOf
from companion.rules.options import GameOptions, Option
from companion.rules.seating import Occupant, Seating

STRENGTHS = {"easy": 22, "greedy": 80, "hard": 95}  # At which `adaptive` is a match for each level.
# Ours: how many Paw Prints are worth 1, 2 and 3 in the published game is not known to us.
DEFAULT_TOKEN_MIX = (6, 6, 6)
MOST_OF_A_VALUE = 40
PAWS_COST = 1
TWO_TO_FIVE = _("Purrrlock Holmes is for 2 to 5 players.")


class OnlyIf(Frozen):
    """Marks an option that one model of the cards has and the other lacks."""

    dealt: bool


class Options(GameOptions):
    """Imported games are recognised by their set-up lines, so the order of these fields must stay."""

    paws_penalty: Annotated[
        bool,
        Option.switch("paws-penalty", "off", "on"),
        # Translators: A question, answered by "1 point and the next draw" or "Only 1 point".
        Question(_("A wrong Paws costs"), {True: _("1 point and the next draw"), False: _("Only 1 point")}),
    ] = True
    referee: Annotated[
        # Translators: The app, when it knows the hidden cards and gives the answers. Keep it short.
        bool, Option.switch("referee", "off", "on"), Question(_("Referee"), ON_OR_OFF), OnlyIf(dealt=False)
    ] = False
    app_tokens: Annotated[
        bool,
        Option.switch("tokens", "real", "app"),
        Question(
            # Translators: A question, answered by "Our real ones" or "The app deals them".
            _("Paw Print tokens"),
            {False: _("Our real ones"), True: _("The app deals them")},
            first=True,
        ),
        OnlyIf(dealt=False),
    ] = False
    token_mix: Annotated[
        tuple[int, ...],
        Option("token-mix", Many(Number("a count of tokens", 0, MOST_OF_A_VALUE)), needed_with="app_tokens"),
    ] = DEFAULT_TOKEN_MIX
    # His printed name is not known to us; without one he is "Dog".
    dog_name: Annotated[str, Option("dog-name", Name(lambda name: tidy_name(stored_name(name))))] = ""
    easier_trail: Annotated[
        bool,
        Option.switch("trail", "printed", "easier"),
        Question(_("Easier trail (house rule)"), ON_OR_OFF),
        OnlyIf(dealt=True),
    ] = False
    dealt: Annotated[bool, Option("cards", OneOf("value for cards", {"app": True}))] = False

    @property
    def real_tokens(self) -> bool:
        return not (self.app_tokens or self.dealt)

    @property
    def lacking(self) -> dict[str, Any]:
        """The fields that this model of the cards lacks, with the values that they must keep."""
        marks = annotations(Options, OnlyIf).items()
        return {field: getattr(Options(), field) for field, mark in marks if mark.dealt != self.dealt}


class Player(Frozen):
    name: str
    help: Help = Help.NONE
    computer: str | None = None  # Its level, if the app plays.
    strength: int | None = None  # Of an `adaptive` robot.

    @property
    def occupant(self) -> Occupant:
        return Occupant(self.name, self.computer)


class Setup(Frozen):
    players: tuple[Player, ...]
    options: Options = Options()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)


PURRRLOCK = GameName[Setup]("purrrlock")


class Detective(Secret, Frozen, kw_only=True):
    """One seat's side of the table."""

    case: Card | None = UNSEEN  # None only while there is no card to draw.
    refereed: bool = False  # The app knows the case, and so gives the answers.
    hand: tuple[Card, ...] = ()  # Of real cards, only those that a reader has noted.
    evidence: tuple[Evidence, ...] = ()
    wrong_guesses: tuple[Claim, ...] = ()
    crossed: frozenset[Card] = frozenset()  # By the player, for this case.
    cases: int = 0  # Completed.
    guesses: int = 0
    called_paws: bool = False
    forfeits_draw: bool = False


class State(Secret, Frozen, kw_only=True):
    """Each model of the cards extends it. A reader gets a copy without what that reader may not know."""

    setup: Setup  # As it is now: with the stand-ins, and the present referee and levels of help.
    detectives: tuple[Detective, ...]
    trail: Trail
    discards: tuple[Card, ...] = ()  # Of real cards, only those that the app was told of.
    seating: Seating = Seating()
    turn: int = 0  # Turns that have ended. The turn in which Furriarty escapes is not counted.
    has_guessed: bool = False
    escaped: bool = False

    def notebook(self, seat: int) -> Notebook:
        """What this copy of the state knows of that seat's case, short of looking at it."""
        raise NotImplementedError

    def hand_size(self, seat: int) -> int:
        return len(self.detectives[seat].hand)

    def knows_hand_size(self, seat: int) -> bool:
        return True

    @property
    def to_show(self) -> int:
        """How many cards the active player must still show. Fewer than two if the cards have run out."""
        raise NotImplementedError

    @property
    def is_dealing(self) -> bool:
        """Whether cards must come off the app's deck before anybody decides anything."""
        return False

    def objection(self, kind: type) -> Text | None:
        """Why nothing of that kind can be done now, whoever does it."""
        return _("The game is over.") if self.over and not issubclass(kind, TokenEntry) else None

    def objection_to_guess(self, seat: int, *, paws: bool) -> Text | None:
        name = self.names[seat]
        if paws:
            has_called = self.detectives[seat].called_paws
            return _("{name} has already called Paws.").format(name=name) if has_called else None
        if objection := self.objection_to_move(seat):
            return objection
        return _("{name} has already guessed in this turn.").format(name=name) if self.has_guessed else None

    def objection_to_move(self, seat: int) -> Text | None:
        """Why that seat cannot do what belongs to a turn."""
        message = _("It is the turn of {name}. Anybody else must call Paws.")
        return None if seat == self.active else message.format(name=self.names[self.active])

    def may_guess(self, seat: int, *, paws: bool = False) -> bool:
        return not (self.over or self.objection_to_guess(seat, paws=paws))

    def changing(self, seat: int, **changes: Any) -> Self:
        """With those fields of a seat's detective changed."""
        changed = replace(self.detectives[seat], **changes)
        return replace(self, detectives=(*self.detectives[:seat], changed, *self.detectives[seat + 1 :]))

    def changing_all(self, **changes: Any) -> Self:
        return replace(self, detectives=tuple(replace(one, **changes) for one in self.detectives))

    @property
    def players(self) -> tuple[Player, ...]:
        return self.setup.players

    @property
    def options(self) -> Options:
        return self.setup.options

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names

    @property
    def seats(self) -> range:
        return range(len(self.detectives))

    @property
    def active(self) -> int:
        return self.turn % len(self.detectives)

    @property
    def next_seat(self) -> int:
        return (self.turn + 1) % len(self.detectives)

    @property
    def round(self) -> int:
        return self.turn // len(self.detectives) + 1

    @property
    def final_round(self) -> bool:
        return not self.trail.ahead

    @property
    def last_turn(self) -> bool:
        return self.final_round and self.next_seat == 0

    @property
    def over(self) -> bool:
        return self.escaped or self.trail.catcher is not None

    def token_values(self, seat: int) -> list[int | None]:
        """Those of a player's Paw Prints, as far as they are known."""
        return [self.trail.values[place] for place in self.trail.places_of(seat)]

    def token_sum(self, seat: int) -> int | None:
        values = self.token_values(seat)
        return None if None in values else sum(filter(None, values))

    def bonus(self, seat: int) -> int:
        """The points for Furriarty, less the cost of Paws."""
        cost = PAWS_COST if self.detectives[seat].called_paws else 0
        return (FURRIARTY_POINTS if seat == self.trail.catcher else 0) - cost

    @property
    def scores(self) -> tuple[int, ...] | None:
        """By seat, once the game is over and every Paw Print that was taken is known."""
        if not self.over or None in map(self.token_sum, self.seats):
            return None
        return tuple((self.token_sum(seat) or 0) + self.bonus(seat) for seat in self.seats)

    @property
    def titled(self) -> tuple[int, ...]:
        """The winners if he was caught, the demoted if he escaped. In a tie, fewer cases rank higher."""
        ranks = [(score, -self.detectives[seat].cases) for seat, score in enumerate(self.scores or ())]
        extreme = min if self.escaped else max
        return tuple(seat for seat, rank in enumerate(ranks) if rank == extreme(ranks))
