"""What a game has whether it is played on a real board or on the screen: hints, scenes and cards."""

from collections.abc import Sequence

from companion.cast import ROBOT_LEVELS, Mood
from companion.cues import Press
from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import (
    Action,
    Place,
    Roll,
)
from companion.games.highly_suspect.rules.counters import CROOK, colour_of, counter_name
from companion.games.highly_suspect.rules.state import Setup, State
from companion.games.highly_suspect.session import chance, events
from companion.games.highly_suspect.session.adviser import Adviser, who_acts
from companion.games.highly_suspect.session.repeats import RepeatedArrow
from companion.games.highly_suspect.session.scenes import CatchTimer, Reveal
from companion.language import Text, pgettext
from companion.looks import Look
from companion.rules.events import Event, out_of_range
from companion.rules.seating import passed_on
from companion.storage.journal import Journal
from companion.table.activity import Surroundings
from companion.table.events import ButtonPressed
from companion.table.readers import Reader, Seat
from companion.table.session import Session

_STEP_LABELS = {
    "roll": pgettext("step to undo", "the roll"),
    "tilt": pgettext("step to undo", "the tilt"),
    "stop": pgettext("step to undo", "end of turn"),
    "hand-over": pgettext("step to undo", "handing over"),
    "strike": pgettext("step to undo", "striking a tilt"),
    "score-only": pgettext("step to undo", "score only"),
    "catch": pgettext("step to undo", "the catch"),
    "cards": pgettext("step to undo", "card values"),
    "square": pgettext("step to undo", "park change"),
}


class ParkSession(Session[Setup, State, Action]):
    def __init__(self, journal: Journal, surroundings: Surroundings) -> None:
        super().__init__(journal, surroundings)
        self._adviser, self._private_adviser = self._new_advisers()
        self._arrows = RepeatedArrow()
        self._catches = CatchTimer(self.state.draws)
        self._reveal = Reveal(0 if self.state.scores is None else len(journal.players))

    def after_undo_or_redo(self, now: float) -> None:
        self._reveal, self._arrows = Reveal(), RepeatedArrow()
        self._catches.pass_over(self.state.draws)

    def rematch_setup(self) -> Setup:
        setup = self.state.setup
        # A head start was meant for the player who has left, not for the stand-in.
        players = [
            replace(player, head_start=0) if self.state.seating.stand_in(seat) else player
            for seat, player in enumerate(setup.players)
        ]
        return replace(setup, players=passed_on(players), park=self.state.park)

    def stand_in_levels(self) -> Sequence[str | None]:
        return () if self.state.over else (None, *ROBOT_LEVELS) if self.state.park else (None,)

    def mood_of(self, seat: int) -> Mood | None:
        catchers, state = self._catches.catchers, self.state
        if not catchers:
            return None
        if seat in map(state.setup.owner, catchers):
            return Mood.GLAD
        gave_it_away = state.before_tilt is not None and state.before_tilt.active == seat
        return Mood.OOPS if gave_it_away else Mood.AMAZED

    @property
    def looks(self) -> tuple[Look, ...]:
        """A player's colour is that of their first detective."""
        wording = self.surroundings.preferences.settings.wording
        colours = [colour_of(player.detectives[0], wording) for player in self.play.setup.players]
        return self.seats.looks(self.surroundings.profiles.roster, colours)

    def describe(self, what: str, actions: Sequence[Action]) -> Text:
        match what, *actions[:1]:
            case "roll", Roll(pips):
                return pgettext("step to undo", "roll {pips}").format(pips=pips)
            case "place", Place(detective):
                return pgettext("step to undo", "putting {counter} down").format(
                    counter=counter_name(detective)
                )
        return _STEP_LABELS.get(what, pgettext("step to undo", "the correction"))

    def _show_more(self, event: Event) -> None:
        """These events change only what is shown."""
        match event:
            case events.SkipScene():
                self._catches.end_scene()
            case events.AskHint():
                self._current_adviser().reveal_more()
            case events.AskPrivateHint() if (seat := who_acts(self.state)) is not None:
                self._adviser_of(Seat(seat)).reveal_more()

    def _turn_up(self, event: Event) -> None:
        match event:
            case events.TurnUpCard():
                self._reveal.turn_card(self.state)
            case events.Confirm() | ButtonPressed(Press.CONFIRM):
                self._reveal.turn_hand()

    def _values_seen_by(self, reader: Reader, dealt: State) -> tuple[tuple[int, ...] | None, ...]:
        """Those that are turned up, and a seat's own if the app dealt them by that state."""
        seen = self._reveal.face_up(self.state)
        if self.play.setup.options.deals_cards and isinstance(reader, Seat):
            for hand in chance.dealt_hands(self.journal.seed, dealt):
                if reader == Seat(hand.seat):
                    seen[hand.seat] = hand.values
        return tuple(seen)

    def _new_advisers(self) -> tuple[Adviser, Adviser]:
        return Adviser(self.state, self.surroundings.think), Adviser(self.state, self.surroundings.think)

    def _current_adviser(self) -> Adviser:
        if self._adviser.state != self.state:
            self._adviser, self._private_adviser = self._new_advisers()
        return self._adviser

    def _adviser_of(self, reader: Reader) -> Adviser:
        """The seat that must move sees its private hint, and at least as much as everybody does."""
        public = self._current_adviser()
        if public.computer_acts or not isinstance(reader, Seat) or reader.number != who_acts(self.state):
            return public
        self._private_adviser.keep_up_with(public)
        return self._private_adviser

    def _check_in_game(self, event: Event) -> None:
        """Refuses a counter that does not play, and a square outside this park."""
        setup = self.play.setup
        counters, squares = (CROOK, *setup.detectives), setup.park.squares if setup.park else ()
        for field, allowed in {"detective": counters, "counter": counters, "square": squares}.items():
            if hasattr(event, field) and getattr(event, field) not in allowed:
                raise out_of_range(field)
