"""What has been chosen for the next game, at the table or on a phone."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

from companion.frozen import Frozen, replace
from companion.games.highly_suspect.rules.counters import DETECTIVES, Counter
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.settings import PILE, park_in_use
from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS
from companion.games.highly_suspect.rules.state import Options, Player, Setup, with_second_detectives
from companion.looks import Look
from companion.questions import questions_of
from companion.rules.seating import Occupant
from companion.storage.settings import Settings


class Where(Enum):
    TABLE = auto()
    SCREEN = auto()
    SCORE_ONLY = auto()


class Plan(Frozen):
    where: Where
    options: Options
    park: Park  # For a game on the screen.
    no_hints: frozenset[str]
    head_starts: Mapping[str, int]

    @classmethod
    def after(cls, last: Setup | None) -> "Plan":
        """As the last game was."""
        last = last or Setup((), SHIPPED_PARKS[0].park, Options(app_board=True))
        on_screen = last.options.app_board
        return cls(
            Where.SCREEN if on_screen else Where.TABLE if last.park else Where.SCORE_ONLY,
            last.options,
            last.park if on_screen and last.park else SHIPPED_PARKS[0].park,
            frozenset(player.name for player in last.players if not player.hints),
            {player.name: player.head_start for player in last.players},
        )

    @property
    def questions(self) -> list[str]:
        """The options to ask about. On the screen, the die and the cards are the app's anyway."""
        implied = ("app_die", "app_cards") if self.where is Where.SCREEN else ()
        return [field for field in questions_of(Options) if field not in implied]

    def setup(self, seats: Sequence[Occupant], looks: Sequence[Look], settings: Settings) -> Setup:
        """A computer player needs a park, so with one the score is not all that is kept."""
        players = tuple(
            Player(
                name,
                detectives,
                level,
                name not in self.no_hints,
                0 if level else self.head_starts.get(name, 0),
            )
            for (name, level), detectives in zip(seats, detectives_for(looks, settings), strict=True)
        )
        options = replace(
            self.options,
            pile=PILE.of(settings),
            per_detective=self.options.per_detective and len(players) == 2,
            app_board=self.where is Where.SCREEN,
        )
        if self.where is Where.SCORE_ONLY and not any(seat.computer for seat in seats):
            return Setup(players, None, options)
        return Setup(players, self.park if options.app_board else park_in_use(settings), options)


def detectives_for(looks: Sequence[Look], settings: Settings) -> list[tuple[Counter, ...]]:
    """By seat. The first of each has its player's colour."""
    return with_second_detectives([DETECTIVES[settings.colours.index(str(look.colour))] for look in looks])
