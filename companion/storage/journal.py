"""A stored game: its set-up, and the steps that undo and redo walk along."""

import json
import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import Enum, StrEnum
from typing import Any

from msgspec import field

from companion.frozen import Frozen, replace
from companion.language import Text, _
from companion.rules.catalogue import AnyGame, Catalogue
from companion.rules.common import IllegalAction
from companion.rules.game import Standing, names_in, renamed
from companion.rules.play import Play
from companion.storage.records import AnyPlay, fingerprint, is_finished, write_record
from companion.stored import checked

log = logging.getLogger(__name__)

Line = tuple[str, ...]


class Status(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"  # Over, with every score known.
    GIVEN_UP = "given-up"


class Obstacle(Enum):
    """Why a stored game cannot be played again."""

    LATER_VERSION = _("This game is from a later version. Upgrade the app to open it.")
    STEPS_LOST = _("This game was damaged. Only its result could be saved.")
    REFUSED = _("This game has a step that the rules refuse.")
    FAULT = _("A fault in the app stopped this game. Please report the problem.")

    @property
    def reason(self) -> Text:
        return self.value

    @property
    def may_lie_in_a_step(self) -> bool:
        return self in (Obstacle.REFUSED, Obstacle.FAULT)


class Unreplayable(ValueError):
    """The game was read as it was stored, so this is no damage, and the game is left as it is."""

    def __init__(self, obstacle: Obstacle, cause: Exception | None = None) -> None:
        super().__init__(f"{obstacle.reason!s} ({cause})" if cause else str(obstacle.reason))
        self.obstacle = obstacle


def stored_rules(game: str, rules_version: int, catalogue: Catalogue) -> AnyGame | None:
    """None if they are from a later release."""
    return catalogue[game].rules.versions.get(rules_version) if game in catalogue else None


OPENING = "opening"  # A first step that the app took by itself, which undo leaves alone.
GIVE_UP = "give-up"  # A step that adds no action.
# The key in a step's aside for what players noted on their phones, with the version of what it holds.
PRIVATE_NOTES = "private notes 1"


_StoredStep = tuple[str, tuple[Line, ...], int, dict[str, Any], tuple[str, ...]]


class Step(Frozen):
    """What one undo takes back. A step may first retract earlier actions, to put them right."""

    what: str
    lines: tuple[Line, ...] = ()
    retracts: int = 0
    aside: Mapping[str, Any] = field(default_factory=dict)  # The session's own data, besides the actions.
    commands: tuple[str, ...] = ()  # The ids of those that made it, so that a repeat is known after a kill.

    def to_json(self) -> str:
        parts = [self.what, self.lines, self.retracts, self.aside, *self.commands]
        return json.dumps(parts, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Step":
        parts = checked(json.loads(text), list)
        return cls(*checked((*parts[:4], parts[4:]), _StoredStep))


def common_length(old: Sequence[object], new: Sequence[object]) -> int:
    """How many items the two begin with alike."""
    differing = (at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(differing, min(len(old), len(new)))


def as_lines(lines: Any) -> tuple[Line, ...]:
    return tuple(tuple(map(str, words)) for words in lines)


class Journal(Frozen):
    game: str
    rules_version: int
    seed: int
    setup: tuple[Line, ...]
    players: tuple[str, ...]
    started: float  # Wall clock, only ever shown: a Pi's clock jumps.
    steps: tuple[Step, ...] = ()
    cursor: int = 0  # Steps from here on are undone.
    status: Status = Status.PLAYING
    standings: tuple[Standing, ...] = ()
    id: int | None = None
    revision: int = 0  # How many times it has been saved.
    steps_lost: bool = False  # A salvage found the result, but not all the steps to it.
    known_rules: AnyGame | None = None  # Of its version; None if this release lacks them.
    practice: bool = False  # Played on from a review, so it counts for nobody.
    cup: int | None = None  # The family cup that it is played for.
    deeds: tuple[str, ...] = ()  # By seat, words with spaces between them. Only a finished game has any.
    fingerprint: int | None = None  # Not worked out at every step of a game in play.

    @classmethod
    def begin(
        cls, play: AnyPlay, seed: int, started: float, *, given_up: bool = False, practice: bool = False
    ) -> "Journal":
        """The journal of a new or imported game, one step an action."""
        game, setup = play.game, play.setup
        lines = as_lines(action.words(names_in(setup)) for action in play.actions)
        steps = [Step(line[0], (line,)) for line in lines] + ([Step(GIVE_UP)] if given_up else [])
        journal = cls(
            game.name,
            game.rules_version,
            seed,
            as_lines(game.write_setup(setup)),
            tuple(names_in(setup)),
            started,
            tuple(steps),
            len(steps),
            known_rules=game,
            practice=practice,
        )
        return journal.summed_up(play, with_fingerprint=True)

    @classmethod
    def for_practice(cls, play: AnyPlay, seed: int, started: float) -> "Journal":
        """What it inherits is one step, which cannot be undone."""
        journal = cls.begin(play, seed, started, practice=True)
        return replace(journal, steps=(Step(OPENING, tuple(journal.lines())),), cursor=1)

    @property
    def inherited(self) -> int:
        """How many actions a practice game began with. Its record does not say."""
        return (
            len(self.steps[0].lines) if self.practice and self.steps and self.steps[0].what == OPENING else 0
        )

    @property
    def own_steps(self) -> list[str]:
        """What each step was that people have made, and not undone."""
        return [step.what for step in self.steps[: self.cursor] if step.what != OPENING]

    @property
    def key(self) -> tuple[str, int, float]:
        """Tells one game from another, also before the disk has given it a number."""
        return self.game, self.seed, self.started

    @property
    def given_up(self) -> bool:
        return self.cursor > 0 and self.steps[self.cursor - 1].what == GIVE_UP

    def summed_up(self, play: AnyPlay, *, with_fingerprint: bool = False) -> "Journal":
        """With the result of that play."""
        status = (
            Status.GIVEN_UP if self.given_up else Status.FINISHED if is_finished(play) else Status.PLAYING
        )
        standings = tuple(play.game.standings(play.state) or ())
        deeds = ("",) * len(self.players)
        if status is Status.FINISHED and play.game.deeds:
            deeds = tuple(map(" ".join, play.game.deeds(play.states, play.actions)))
        printed = fingerprint(play) if with_fingerprint or status is not Status.PLAYING else None
        return replace(self, standings=standings, status=status, deeds=deeds, fingerprint=printed)

    def recounted(self) -> tuple["Journal", bool]:
        """With the result that its steps give, and whether they could be played."""
        try:
            return self.summed_up(self.play(), with_fingerprint=True), True
        except Unreplayable as problem:
            is_refused = problem.obstacle is Obstacle.REFUSED
            return replace(self, status=Status.PLAYING, standings=(), deeds=()) if is_refused else self, False

    def with_names(self, names: Sequence[str]) -> "Journal":
        """Lines are read and written again, not searched: a player may well be called "red" or "crow".

        A game whose lines this release cannot read stays as it is.
        """
        gone = {was for was, name in zip(self.players, names, strict=True) if was != name}
        try:
            game, old = self.rules, self.read_setup()
            new = renamed(old, lambda _old: names)
            steps = tuple(
                step
                if all(map(gone.isdisjoint, step.lines))
                else replace(
                    step, lines=as_lines(game.read_action(old, one).words(names) for one in step.lines)
                )
                for step in self.steps
            )
            return replace(self, setup=as_lines(game.write_setup(new)), players=tuple(names), steps=steps)
        except (Unreplayable, IllegalAction):
            return self

    def with_step(self, step: Step) -> "Journal":
        """The steps that were undone are gone."""
        return replace(self, steps=(*self.steps[: self.cursor], step), cursor=self.cursor + 1)

    def with_latest_step(self, step: Step) -> "Journal":
        """In place of the one that undo would take back. The steps that were undone stay."""
        return replace(self, steps=(*self.steps[: self.cursor - 1], step, *self.steps[self.cursor :]))

    def with_command(self, command: str) -> "Journal":
        """That command made or changed the latest step."""
        if not self.cursor:
            return self
        step = self.steps[self.cursor - 1]
        return self.with_latest_step(replace(step, commands=(*step.commands, command)))

    def has_command(self, command: str) -> bool:
        return any(command in step.commands for step in self.steps)

    def lines(self, cursor: int | None = None) -> list[Line]:
        """The actions that stand after that many steps."""
        lines: list[Line] = []
        for step in self.steps[: self.cursor if cursor is None else cursor]:
            lines[len(lines) - step.retracts :] = step.lines
        return lines

    @property
    def rules(self) -> AnyGame:
        """The game by the rules that it was begun under. Raises `Unreplayable`, as the next two do."""
        if self.known_rules:
            return self.known_rules
        raise Unreplayable(Obstacle.LATER_VERSION)

    @property
    def portable(self) -> "Journal":
        """Without its rules, which cannot be sent to another process."""
        return replace(self, known_rules=None)

    def with_rules(self, catalogue: Catalogue) -> "Journal":
        return replace(self, known_rules=stored_rules(self.game, self.rules_version, catalogue))

    def read_setup(self) -> object:
        reader = self.rules.setup_reader()
        with self._replaying():
            for words in self.setup:
                reader.take(words)
            return reader.finish()

    def play(self, begun: AnyPlay | None = None) -> AnyPlay:
        """It goes on with `begun`, which has made some of its first actions."""
        game, setup = self.rules, begun.setup if begun else self.read_setup()
        if self.steps_lost:
            raise Unreplayable(Obstacle.STEPS_LOST)
        with self._replaying():
            play = begun or Play(game, setup)
            play.do(*(game.read_action(setup, words) for words in self.lines()[len(play.actions) :]))
            return play

    def record(self) -> str:
        return write_record(self.play(), self.started, self.given_up, self.practice)

    @contextmanager
    def _replaying(self) -> Iterator[None]:
        try:
            yield
        except IllegalAction as refusal:
            raise Unreplayable(Obstacle.REFUSED, refusal) from refusal
        except Exception as error:
            log.exception("the rules failed on game %s", self.id)
            raise Unreplayable(Obstacle.FAULT, error) from error
