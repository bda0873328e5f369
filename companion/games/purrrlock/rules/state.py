"""A game's set-up, and its state after any number of actions."""

from typing import Annotated

from msgspec import field

from companion.frozen import Frozen, Secret, replace
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.notebook import Notebook, Sighting
from companion.games.purrrlock.rules.piles import PAIR, CleanUp, Piles, wholly_shown
from companion.games.purrrlock.rules.trail import FURRIARTY_POINTS, Trail
from companion.games.purrrlock.rules.turns import Turns
from companion.language import _
from companion.questions import Question
from companion.rules.common import stored_name
from companion.rules.game import GameName
from companion.rules.names import tidy_name
from companion.rules.notation import Many, Name, Number
from companion.rules.options import GameOptions, Option
from companion.rules.seating import Seating

# Ours: how many Paw Prints are worth 1, 2 and 3 in the published game is not known to us.
DEFAULT_TOKEN_MIX = (6, 6, 6)
MOST_OF_A_VALUE = 40
PAWS_COST = 1


class Options(GameOptions):
    paws_penalty: Annotated[
        bool,
        Option.switch("paws-penalty", "off", "on"),
        Question(_("A wrong Paws costs"), {True: _("1 point and the next draw"), False: _("Only 1 point")}),
    ] = True
    referee: Annotated[bool, Option.switch("referee", "off", "on")] = False  # `UseReferee` changes it.
    app_tokens: Annotated[
        bool,
        Option.switch("tokens", "real", "app"),
        Question(
            _("Paw Print tokens"), {False: _("Our real ones"), True: _("The app deals them")}, first=True
        ),
    ] = False
    token_mix: Annotated[
        tuple[int, ...],
        Option("token-mix", Many(Number("a count of tokens", 0, MOST_OF_A_VALUE)), needed_with="app_tokens"),
    ] = DEFAULT_TOKEN_MIX
    # His printed name is not known to us; without one he is "Dog".
    dog_name: Annotated[str, Option("dog-name", Name(lambda name: tidy_name(stored_name(name))))] = ""


class Player(Frozen):
    name: str
    help: Help = Help.NONE  # At the start; `UseNotebook` changes it.


class Setup(Frozen):
    players: tuple[Player, ...]
    options: Options = Options()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)


PURRRLOCK = GameName[Setup]("purrrlock")


class Detective(Secret, Frozen):
    """One player's side of the table."""

    help: Help
    notebook: Notebook = field(default_factory=Notebook)  # Kept for all, so it can be opened at any time.
    hidden: Card | None = None  # The case, if the referee knows it.
    crossed: frozenset[Card] = frozenset()  # By the player, for this case.
    asked_in: int = 0  # The turn in which the app began to ask for this case's cards.
    clues_due: int = PAIR  # Evidence that lies on the table and is still to be entered.
    token_sum: int | None = None  # Counts in place of the single values.
    cases: int = 0  # Completed.
    guesses: int = 0
    called_paws: bool = False
    forfeits_draw: bool = False


class State(Turns, Frozen):
    setup: Setup
    detectives: tuple[Detective, ...]
    trail: Trail
    counts: tuple[Piles, ...]  # Every count of the cards that could be true, the likeliest first.
    unshuffled: int  # Cards that can be drawn before the discards first come back.
    referee: bool = False
    solved: tuple[Sighting, ...] = ()  # Solved cases of which both Suspect and Hour are known.
    discards: tuple[Card, ...] = ()  # Discarded cards that the app was told of.
    turn: int = 0  # Turns that have ended. The turn in which Furriarty escapes is not counted.
    shown: int = 0  # Cards of this turn's Investigate that have been entered.
    has_guessed: bool = False
    escaped: bool = False
    seating: Seating = field(default_factory=Seating)  # `setup` names those who sit there now.

    @property
    def hands(self) -> tuple[int, ...]:
        """As they were when the turn began."""
        return self.counts[0].hands

    @property
    def counts_at_clean_up(self) -> tuple[Piles, ...]:
        return wholly_shown(self.counts, self.active, len(self.detectives[self.active].notebook.evidence))

    @property
    def clean_ups(self) -> tuple[CleanUp, ...]:
        """What ending the turn now means. More than one if the cards may or may not run out."""
        forfeit = self.detectives[self.active].forfeits_draw
        ways = (piles.clean_up(self.active, forfeit=forfeit) for piles in self.counts_at_clean_up)
        return tuple(dict.fromkeys(ways))

    @property
    def count_wanted(self) -> bool:
        """Whether the players must count the cards before the app can say what they draw."""
        return len(self.clean_ups) > 1 and not self.last_turn

    @property
    def to_show(self) -> int:
        return min(PAIR, self.hands[self.active]) - self.shown

    def enters_clues(self, seat: int) -> bool:
        return self.referee or self.detectives[seat].help is not Help.NONE

    def token_sum(self, seat: int) -> int | None:
        """What a player's Paw Prints are worth, if that is known."""
        values = [self.trail.values[place] for place in self.trail.places_of(seat)]
        return self.detectives[seat].token_sum or (None if None in values else sum(filter(None, values)))

    def with_detective(self, seat: int, detective: Detective) -> "State":
        return replace(self, detectives=(*self.detectives[:seat], detective, *self.detectives[seat + 1 :]))

    def with_notebook(self, seat: int, notebook: Notebook) -> "State":
        return self.with_detective(seat, replace(self.detectives[seat], notebook=notebook))

    @property
    def scores(self) -> tuple[int, ...] | None:
        """By seat, once the game is over and every Paw Print that was taken is known."""
        trail = self.trail
        if not self.over or None in map(self.token_sum, self.seats):
            return None
        return tuple(
            (self.token_sum(seat) or 0)
            + FURRIARTY_POINTS * (seat == trail.catcher)
            - PAWS_COST * detective.called_paws
            for seat, detective in enumerate(self.detectives)
        )

    @property
    def titled(self) -> tuple[int, ...]:
        return self._titled(self.scores, [detective.cases for detective in self.detectives])
