"""A dealt game as the moments of a review. Only a finished game shows what was hidden at the time."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Self

from companion.frozen import replace
from companion.games.purrrlock.rules.actions import Clue, Guess
from companion.games.purrrlock.rules.dealt.actions import Action, Pass
from companion.games.purrrlock.rules.dealt.observation import Observation, hindsight, observation
from companion.games.purrrlock.rules.dealt.state import DealtSetup, DealtState
from companion.games.purrrlock.session.dealt.sentences import banner
from companion.games.purrrlock.session.review import answer_words
from companion.language import Text, _
from companion.looks import Look, seat_looks
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat, Occupant
from companion.table.history.view import LooksOf, Moment
from companion.table.readers import ONLOOKER


class DealtMoment(Moment, kw_only=True):
    table: Observation
    looks: tuple[Look, ...]
    focus: int

    def with_looks(self, looks_of: LooksOf) -> Self:
        looks = looks_of(
            tuple(map(Occupant, self.table.names, (one.computer for one in self.table.detectives)))
        )
        return replace(self, colour=self.colour and looks[self.focus].colour, looks=looks)


def moments(play: Play[DealtSetup, DealtState, Action]) -> Iterator[DealtMoment]:
    looks, states = seat_looks(play.setup.names, {}, play.setup.computers), play.states

    def moment(state: DealtState, seat: int | None, sentence: Text, marked: bool = False) -> DealtMoment:
        return DealtMoment(
            sentence=sentence,
            colour=None if seat is None else looks[seat].colour,
            marked=marked,
            table=hindsight(state) if play.state.over else observation(state, None),
            looks=looks,
            focus=state.active if seat is None else seat,
        )

    # Draws are shown with the move that they follow.
    settled = [index for index, state in enumerate(states) if not state.owed or state is play.state]
    yield moment(states[settled[0]], None, _("The game begins"))
    for start, end in pairwise(settled):
        action = play.actions[start]
        if told := _words(action, states[start], states[end]):
            solved = isinstance(action, Guess) and action.right
            yield moment(states[end], *told, marked=solved)
    if play.state.over:
        result = banner(observation(play.state, None), ONLOOKER, None, last_call=None, given_up=False)
        yield moment(play.state, result.seat, result.sentence)
    else:
        yield moment(play.state, None, _("The game got this far"))


def _words(action: Action, before: DealtState, after: DealtState) -> tuple[int | None, Text] | None:
    names, dog = after.names, after.setup.options.dog_name
    match action:
        case Clue() | Guess():
            return action.seat, answer_words(action, names, dog)
        case Pass() if after.over:
            return None, _("Furriarty escapes!")
        case Pass():
            text = _("Furriarty moves! {name} is next") if after.round > before.round else _("{name} is next")
            return after.active, text.format(name=names[after.active])
        case ChangeSeat(seat):
            return seat, _("{name} plays on for {other}").format(name=names[seat], other=before.names[seat])
    return None
