"""What storage and the table need from a game. Each rules package offers one `Game`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar, cast

from msgspec import field

from companion.frozen import Frozen, replace
from companion.language import Text
from companion.rules.common import IllegalAction
from companion.rules.events import GameEvent, Vocabulary
from companion.rules.notation import Names, Words

SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT", bound=GameEvent)
SetupT_co = TypeVar("SetupT_co", covariant=True)


class GameName(str, Generic[SetupT]):
    """As in a record's first line. Its type ties the name to that game's kind of set-up."""

    __slots__ = ()


class SetupReader(Protocol[SetupT_co]):
    """Collects the lines between `game` and the first action. Both methods raise `IllegalAction`."""

    keywords: ClassVar[Collection[str]]

    def take(self, words: Words) -> bool:
        """False if this is no set-up line."""

    def finish(self) -> SetupT_co: ...


class Standing(Frozen):
    """How one player did, for the history."""

    score: int | None  # None while values are unknown.
    won: bool = False
    demoted: bool = False
    catches: int = 0
    guesses: int = 0
    right_guesses: int = 0
    stood_in: bool = False  # Others played most of the turns, so it counts for nobody.


def places(standings: Sequence[Standing]) -> list[int]:
    """By seat, from 1. The title decides before the score, because a game may break a tie its own way."""
    merits = [(standing.won, not standing.demoted, standing.score or 0) for standing in standings]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def is_won(standings: Sequence[Standing]) -> bool:
    """A game that nobody has won gets no medals, trophy or bunting."""
    return any(standing.won for standing in standings)


class Game(Frozen, Generic[SetupT, StateT, ActionT]):
    name: GameName[SetupT]
    title: Text
    rules_version: int
    start: Callable[[SetupT], StateT]
    apply: Callable[[StateT, ActionT], StateT]
    actions: Vocabulary
    setup_reader: type[SetupReader[SetupT]]
    write_setup: Callable[[SetupT], list[Words]]
    result: Callable[[StateT], dict[str, Any]]  # What `companion replay --json` prints.
    standings: Callable[[StateT], Sequence[Standing] | None]  # By seat; None until the game is over.
    # By seat, a word for each deed that the album counts. It gets a finished game's states and actions.
    deeds: Callable[[Sequence[StateT], Sequence[ActionT]], Sequence[Sequence[str]]] | None = None
    # The actions less what is still secret.
    public_actions: Callable[[StateT, Sequence[ActionT]], Sequence[ActionT]] = lambda _state, actions: actions
    computers: Callable[[SetupT], Mapping[str, str]] = lambda _setup: {}  # By name, each one's level.
    # For an `adaptive` robot: the strength of each other level, and how far one player was ahead of another,
    # where 1 is as far as can be. The players of such a game have a `computer` and a `strength`.
    strengths: Mapping[str, int] = field(default_factory=dict)
    lead: Callable[[Standing, Standing], float] = lambda one, other: one.won - other.won
    remarks: Callable[[SetupT], Mapping[str, Text]] = lambda _setup: {}  # By name, for the history.
    # Without what is only for the eye, whose lines must come last. An import knows a game by this.
    bare: Callable[[SetupT], SetupT] = lambda setup: setup
    most_actions: int = 200_000  # In a record. With slow actions, fewer keep a refusal quick.
    # The game as it was under the previous `rules_version`, by which games stored back then play on.
    earlier: "Game[SetupT, StateT, ActionT] | None" = None

    @property
    def versions(self) -> "dict[int, Game[SetupT, StateT, ActionT]]":
        """This game under each version of its rules, the oldest first."""
        return {**(self.earlier.versions if self.earlier else {}), self.rules_version: self}

    def read_action(self, setup: SetupT, words: Words) -> ActionT:
        if words[0].lower() in self.setup_reader.keywords:
            raise IllegalAction(f"{words[0]!r} lines belong before the first action")
        return cast(ActionT, self.actions.read(words, names_in(setup)))


def names_in(setup: Any) -> Names:
    """Every set-up has `players`, and each of them has a `name`."""
    return tuple(player.name for player in setup.players)


def renamed(setup: SetupT, change: Callable[[list[str]], Sequence[str]]) -> SetupT:
    """With other names for its players."""
    old: Any = setup
    names = change(list(names_in(setup)))
    players = tuple(replace(player, name=name) for player, name in zip(old.players, names, strict=True))
    return cast(SetupT, replace(old, players=players))
