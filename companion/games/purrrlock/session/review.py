"""A game of Purrrlock Holmes as the moments of a review. Each holds what the table saw at the time."""

from collections.abc import Iterator, Sequence
from typing import Self

from companion.frozen import replace
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.state import Setup, State
from companion.games.purrrlock.rules.words import answer_name, card_name, claim_name
from companion.games.purrrlock.session.observation import observe
from companion.games.purrrlock.session.presenter import present
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import Text, _, listed
from companion.looks import seat_looks
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat, Occupant
from companion.storage.settings import Settings
from companion.table.history.view import LooksOf, Moment
from companion.table.readers import ONLOOKER
from companion.table.session import CommonView

_Play = Play[Setup, State, actions.Action]


class TrailMoment(Moment, kw_only=True):
    table: PurrrlockView
    seat: int | None

    def with_looks(self, looks_of: LooksOf) -> Self:
        looks = looks_of(tuple(map(Occupant, self.table.setup.names)))
        colour = None if self.seat is None else looks[self.seat].colour
        return replace(self, colour=colour, table=replace(self.table, looks=looks))


def moments(play: _Play, _settings: Settings) -> Iterator[TrailMoment]:
    told = [
        (index, words)
        for index, action in enumerate(play.actions)
        if (words := _words(action, play.states[index], play.states[index + 1]))
    ]
    # Token values and other bookkeeping are shown with the step that they follow.
    ends = [*(index for index, _said in told), len(play.actions)]
    yield _moment(_table(play, ends[0]), None, _("The game begins"))
    for (index, (seat, sentence)), end in zip(told, ends[1:], strict=True):
        action = play.actions[index]
        solved = isinstance(action, actions.Guess) and action.right
        yield _moment(_table(play, end), seat, sentence, marked=solved)
    table = _table(play, len(play.actions))
    if play.state.scores is None:
        yield _moment(table, None, _("The game got this far"))
    else:
        yield _moment(table, play.state.titled[0] if len(play.state.titled) == 1 else None, table.sentence)


def _words(action: actions.Action, before: State, after: State) -> tuple[int | None, Text] | None:
    names, dog = before.setup.names, before.setup.options.dog_name
    match action:
        case actions.Clue() | actions.Amend() | actions.Guess():
            return action.seat, answer_words(action, names, dog)
        case actions.Knock(seats):
            return seats[0], _("Knocked over: a new case for {names}").format(
                names=listed([names[seat] for seat in seats])
            )
        case ChangeSeat(seat):
            return seat, _("{name} plays on for {other}").format(
                name=after.setup.names[seat], other=names[seat]
            )
        case actions.EndTurn() if after.over:
            return None, _("Furriarty escapes!")
        case actions.EndTurn():
            text = _("Furriarty moves! {name} is next") if before.ends_round else _("{name} is next")
            return after.active, text.format(name=names[after.active])
    return None


def answer_words(
    action: actions.Clue | actions.Amend | actions.Guess, names: Sequence[str], dog: str
) -> Text:
    match action:
        case actions.Clue(seat, card, lead) | actions.Amend(seat, card, lead):
            shown = isinstance(action, actions.Clue)
            text = _("{name} shows {card}: {answer}") if shown else _("Correction for {card}: {answer}")
            return text.format(name=names[seat], card=card_name(card, dog), answer=answer_name(lead))
        case actions.Guess(seat, Claim() as claim, right, paws):
            if paws:
                text = (
                    _("Paws! {name} says {claim}: right!") if right else _("Paws! {name} says {claim}: wrong")
                )
            else:
                text = _("{name} guesses {claim}: right!") if right else _("{name} guesses {claim}: wrong")
            return text.format(name=names[seat], claim=claim_name(claim, dog))
        case actions.Guess(seat, _, right, paws):
            if paws:
                text = _("Paws! {name} is right!") if right else _("Paws! {name} is wrong")
            else:
                text = _("{name} guesses right!") if right else _("{name} guesses wrong")
            return text.format(name=names[seat])


def _table(play: _Play, count: int) -> PurrrlockView:
    so_far = play.copy()
    so_far.rewind(count)
    common = CommonView(
        game=play.game.name,
        undo=None,
        redo=None,
        cue=None,
        given_up=False,
        looks=seat_looks(play.setup.names, {}),
    )
    return present(observe(so_far), ONLOOKER, common, (), dealt=True, last_call=None)


def _moment(table: PurrrlockView, seat: int | None, sentence: Text, *, marked: bool = False) -> TrailMoment:
    colour = None if seat is None else table.looks[seat].colour
    return TrailMoment(sentence=sentence, colour=colour, marked=marked, table=table, seat=seat)
