"""A stored game in play: committing steps, undo, redo and giving up. Each game subclasses this."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NotRequired, TypedDict, cast

from companion.cast import ADAPTIVE, Mood
from companion.cues import Cue, NumberedCues, Press
from companion.frozen import replace
from companion.language import Text, pgettext
from companion.looks import Look
from companion.rules.events import Event
from companion.rules.game import ActionT, SetupT, StateT, names_in
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat, Occupant
from companion.storage.journal import GIVE_UP, OPENING, Journal, Line, Status, Step, as_lines, common_length
from companion.table.activity import Activity, Surroundings
from companion.table.choices import Choice
from companion.table.events import ButtonPressed, GiveUp, Redo, Rematch, Undo
from companion.table.player_events import HandSeatTo, TakeSeatBack
from companion.table.profiles import knows
from companion.table.readers import TABLE_SCREEN, Reader
from companion.table.seats import Seats, seat_named

CHANGE_OF_SEATS = "seats"


class CommonView(TypedDict):
    game: str
    undo: Text | None
    redo: Text | None
    cue: NumberedCues | None
    given_up: bool
    practice: bool
    looks: NotRequired[tuple[Look, ...]]
    owners: NotRequired[tuple[Occupant, ...]]
    occupants: NotRequired[tuple[Occupant, ...]]


class Session(Activity, Generic[SetupT, StateT, ActionT]):
    def __init__(self, journal: Journal, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self.journal = journal
        self.play: Play[SetupT, StateT, ActionT] = journal.play()
        self.seats = Seats.of(self.play, self.play.actions)
        self._lengths = {0: len(self.play.actions)}  # How many actions there were after so many `changes`.
        self.unsaved = False

    @abstractmethod
    def act(self, event: Event, now: float) -> None:
        """Handle one of this game's events, and ignore any other."""

    @abstractmethod
    def describe(self, what: str, actions: Sequence[ActionT]) -> Text:
        """A few words for the step that added these actions, to follow "Undo"."""

    def begin(self, now: float) -> None:
        """Called once, when the game is new."""

    def after_undo_or_redo(self, now: float) -> None:
        """Called after each undo and redo."""

    def is_unaffected(self, event: Event, by: Sequence[ActionT]) -> bool:
        """Whether a seat's event is accepted although its sender had not yet seen these actions."""
        return False

    def means_the_same(self, event: Event, changes: int) -> bool:
        known = self._lengths.get(changes)
        return known is not None and self.is_unaffected(event, self.play.actions[known:])

    def rematch_setup(self) -> SetupT:
        return self.play.setup

    def stand_in_levels(self) -> Sequence[str | None]:
        """Who may take over a seat: None for a person, or a computer player's level.

        A game that names any must have `ChangeSeat` among its actions.
        """
        return ()

    def mood_of(self, seat: int) -> Mood | None:
        """How a robot in that seat would take what is being shown."""
        return None

    def robots_cues(self) -> list[Cue]:
        """One robot is heard at most: that which is concerned, before those that only watch."""
        moods = {self.mood_of(seat) for seat, one in enumerate(self.seats.occupants) if one.computer}
        return [mood.cue for mood in Mood if mood in moods][:1]

    def change_seat(self, change: ChangeSeat, now: float) -> None:
        draft = self.play.copy()
        draft.do(cast(ActionT, change))
        self.commit(CHANGE_OF_SEATS, draft, self.aside)

    @property
    def people(self) -> list[str]:
        """Those who play now, without the robots."""
        return [one.name for one in self.seats.occupants if not one.computer]

    @property
    def has_newcomers(self) -> bool:
        """Whether it is somebody's first game of this kind."""
        roster = self.surroundings.profiles.roster
        return not all(roster.number(name, knows(self.journal.game)) for name in self.people)

    @property
    def phone_seats(self) -> frozenset[int]:
        """Those whose player has a phone, awake or not. The table's screen shows none of their secrets."""
        occupants = self.seats.occupants
        seats = (seat_named(name, occupants) for name in self.surroundings.phone_names)
        return frozenset(seat for seat in seats if seat is not None)

    @property
    def looks(self) -> tuple[Look, ...]:
        return self.seats.looks(self.surroundings.profiles.roster)

    @property
    def state(self) -> StateT:
        return self.play.state

    @property
    def aside(self) -> Mapping[str, Any]:
        """Data stored with the latest step besides its actions, such as a tilt that waits for a roll."""
        return self.journal.steps[self.journal.cursor - 1].aside if self.journal.cursor else {}

    @property
    def given_up(self) -> bool:
        return self.journal.given_up

    def handle(self, event: Event, now: float) -> None:
        cursor = self.journal.cursor
        match event:
            case Undo() | ButtonPressed(Press.UNDO):
                self._undo_or_redo(cursor - 1, cursor - 1, now)
            case Redo():
                self._undo_or_redo(cursor, cursor + 1, now)
            case _ if self.given_up:
                pass
            case GiveUp():
                if self.journal.status is Status.PLAYING:
                    self.commit(GIVE_UP, self.play, self.aside)
            case HandSeatTo() | TakeSeatBack():
                self.change_seat(self._with_strength(self.seats.change(event, self.stand_in_levels())), now)
            case _:
                self.act(event, now)

    def do(self, what: str, *actions: ActionT) -> None:
        """Have the rules judge these actions, and make them one step."""
        draft = self.play.copy()
        draft.do(*actions)
        self.commit(what, draft)

    def commit(
        self, what: str, draft: Play[SetupT, StateT, ActionT], aside: Mapping[str, Any] | None = None
    ) -> None:
        """Make a changed copy of `play` the next step, even if it rewrote earlier actions."""
        step = self._step(what, self.journal.lines(), draft, aside or {})
        self._adopt(self.journal.with_step(step), draft)

    def amend(self, draft: Play[SetupT, StateT, ActionT], aside: Mapping[str, Any]) -> None:
        """Fold a change into the latest step, so that one undo takes back both."""
        journal, latest = self.journal, self.journal.cursor - 1
        old = journal.steps[latest]
        if draft.actions == self.play.actions:
            self._adopt(journal.with_latest_step(replace(old, aside=aside)), draft)
        else:
            new = replace(self._step(old.what, journal.lines(latest), draft, aside), commands=old.commands)
            self._adopt(replace(journal, cursor=latest).with_step(new), draft)

    def common_view(self) -> CommonView:
        cursor, seats = self.journal.cursor, self.seats
        return CommonView(
            game=self.journal.game,
            undo=self._label(cursor - 1),
            redo=self._label(cursor),
            cue=self._cue,
            given_up=self.given_up,
            practice=self.journal.practice,
            looks=tuple(look.reacting(self.mood_of(seat)) for seat, look in enumerate(self.looks)),
            owners=seats.owners,
            occupants=seats.occupants,
        )

    def common_choices(self, reader: Reader) -> tuple[Choice, ...]:
        """Undo, redo and giving up concern every player, so only the table's screen has them."""
        cursor, status = self.journal.cursor, self.journal.status
        is_open = {
            Undo: self.can_be_undone(cursor - 1),
            Redo: self.can_be_undone(cursor),
            GiveUp: status is Status.PLAYING,
            Rematch: status is not Status.PLAYING,
        }
        seats = self.seats.choices(self.stand_in_levels() if status is Status.PLAYING else ())
        choices = (*(Choice(kind) for kind in is_open if is_open[kind]), *seats)
        return choices if reader == TABLE_SCREEN else ()

    def can_be_undone(self, index: int) -> bool:
        """Whether undo may take back that step, and redo make it again."""
        return 0 <= index < len(self.journal.steps) and self.journal.steps[index].what != OPENING

    def _with_strength(self, change: ChangeSeat) -> ChangeSeat:
        """An `adaptive` robot plays on about as well as the person whose seat it takes."""
        if not (change.stand_in and change.stand_in.computer == ADAPTIVE):
            return change
        owner = self.seats.owners[change.seat]
        people = self.people if owner.computer else [owner.name]
        return replace(change, strength=self.surroundings.profiles.strength_for(self.journal.game, people))

    def _step(
        self, what: str, old: list[Line], draft: Play[SetupT, StateT, ActionT], aside: Mapping[str, Any]
    ) -> Step:
        # What is written already is not worded again, or each move would take longer than the last.
        kept = min(common_length(self.play.actions, draft.actions), common_length(old, self.journal.lines()))
        names = names_in(draft.setup)
        new = (*old[:kept], *as_lines(action.words(names) for action in draft.actions[kept:]))
        shared = common_length(old, new)
        return Step(what, new[shared:], len(old) - shared, aside)

    def _adopt(self, journal: Journal, play: Play[SetupT, StateT, ActionT]) -> None:
        if (journal.cursor, play.actions) != (self.journal.cursor, self.play.actions):
            self.changes += 1
        if play.actions[: len(self.play.actions)] != self.play.actions:
            self._lengths.clear()
        self._lengths[self.changes] = len(play.actions)
        self.journal, self.play, self.unsaved = journal.summed_up(play), play, True
        self.seats = Seats.of(play, play.actions)

    def _undo_or_redo(self, step: int, cursor: int, now: float) -> None:
        if self.can_be_undone(step):
            journal, shared = replace(self.journal, cursor=cursor), self.play.copy()
            shared.rewind(common_length(self.journal.lines(), journal.lines()))
            self._adopt(journal, journal.play(shared))
            self.after_undo_or_redo(now)

    def _label(self, index: int) -> Text | None:
        if not self.can_be_undone(index):
            return None
        step, game = self.journal.steps[index], self.play.game
        if step.what == GIVE_UP:
            return pgettext("step to undo", "giving up")
        if step.what == CHANGE_OF_SEATS:
            return pgettext("step to undo", "change of seats")
        return self.describe(step.what, [game.read_action(self.play.setup, words) for words in step.lines])
