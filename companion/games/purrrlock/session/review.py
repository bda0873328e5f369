"""A game as the moments of a review. Only a dealt game that has ended shows what was hidden at the time."""

from collections.abc import Iterator
from typing import Self

from companion.frozen import replace
from companion.games.purrrlock.coach.tips import Tip, tips
from companion.games.purrrlock.rules.actions import (
    Action,
    Amend,
    Clue,
    EndTurn,
    Guess,
    Investigate,
    Knock,
    Pass,
)
from companion.games.purrrlock.rules.cards import Claim, answer_name, card_name, claim_name
from companion.games.purrrlock.rules.counted.state import CountedState
from companion.games.purrrlock.rules.dealt.observation import hindsight, observation
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.rules.state import Setup, State
from companion.games.purrrlock.session import sentences
from companion.games.purrrlock.session.advice import tip_words
from companion.games.purrrlock.session.counted.observation import public
from companion.games.purrrlock.session.news import taken_between
from companion.games.purrrlock.session.practice import venues
from companion.language import Text, _, listed, ngettext
from companion.looks import Look, seat_looks
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat
from companion.storage.settings import Settings
from companion.table.history.view import LooksOf, Moment

_MOVES = (Investigate, Clue, Amend, Guess, Knock, EndTurn, Pass, ChangeSeat)
# By whether the guess was named, was Paws, and was right.
_GUESSES = {
    (True, True, True): _("Paws! {name} says {claim}: right!"),
    (True, True, False): _("Paws! {name} says {claim}: wrong"),
    (True, False, True): _("{name} guesses {claim}: right!"),
    (True, False, False): _("{name} guesses {claim}: wrong"),
    (False, True, True): _("Paws! {name} is right!"),
    (False, True, False): _("Paws! {name} is wrong"),
    (False, False, True): _("{name} guesses right!"),
    (False, False, False): _("{name} guesses wrong"),
}


class TrailMoment(Moment, kw_only=True):
    table: State
    looks: tuple[Look, ...]
    seat: int | None  # Who acted.
    just_taken: range
    tip: Tip | None = None

    def with_looks(self, looks_of: LooksOf) -> Self:
        looks = looks_of(tuple(player.occupant for player in self.table.players))
        return replace(self, colour=None if self.seat is None else looks[self.seat].colour, looks=looks)


def moments(play: Play[Setup, State, Action], _settings: Settings) -> Iterator[TrailMoment]:
    states, final = play.states, play.state
    looks = seat_looks(play.setup.names, {}, [player.computer for player in play.setup.players])

    advice = tips(play)

    def moment(begun: int, made: int, seat: int | None, sentence: Text) -> TrailMoment:
        before, after = states[begun].trail, states[made].trail
        return TrailMoment(
            sentence=sentence,
            colour=None if seat is None else looks[seat].colour,
            mark="star" if (before.holders, before.catcher) != (after.holders, after.catcher) else None,
            made=made,
            venues=venues(states[made]),
            table=_shown(states[made], has_ended=final.over),
            looks=looks,
            seat=seat,
            just_taken=taken_between(states[begun], states[made]),
        )

    # Draws, token values and other bookkeeping are shown with the move that they follow.
    moves = [
        index
        for index, action in enumerate(play.actions)
        if isinstance(action, _MOVES) and not states[index].is_dealing
    ]
    last = len(play.actions)
    first, *ends = (*moves, last)
    begins = ngettext(
        "The game begins. The coach has a tip", "The game begins. The coach has {count} tips", len(advice)
    )
    yield moment(first, first, None, begins.format(count=len(advice)) if advice else _("The game begins"))
    for index, end in zip(moves, ends, strict=True):
        if tip := advice.get(index):
            sentence, detail = tip_words(tip, states[index])
            yield replace(moment(index, index, tip.seat, sentence), detail=detail, mark="tip", tip=tip)
        if told := _told(play.actions[index], states[index], states[end]):
            yield moment(index, end, *told)
    if final.scores:
        result = sentences.result_banner(final)
        yield moment(last, last, result.seat, result.sentence)
    else:
        yield moment(last, last, None, _("The game got this far"))


def _shown(state: State, *, has_ended: bool) -> State:
    if isinstance(state, DealtState):
        return hindsight(state) if has_ended else observation(state, None)
    assert isinstance(state, CountedState)
    return public(state)


def _told(action: Action, before: State, after: State) -> tuple[int | None, Text] | None:
    """Who acted, and what they did."""
    names, dog = after.names, after.options.dog_name
    match action:
        case Clue(seat, card, lead) | Amend(seat, card, lead):
            is_shown = isinstance(action, Clue)
            # Translators: {answer} is Lead or Dead End.
            text = _("{name} shows {card}: {answer}") if is_shown else _("Correction for {card}: {answer}")
            return seat, text.format(name=names[seat], card=card_name(card, dog), answer=answer_name(lead))
        case Guess(seat, claim):
            named = claim_name(claim, dog) if isinstance(claim, Claim) else ""
            return seat, _GUESSES[bool(named), action.paws, action.right].format(
                name=names[seat], claim=named
            )
        case Knock(seats):
            text = _("Knocked over: a new case for {names}")
            return seats[0], text.format(names=listed([names[seat] for seat in seats]))
        case ChangeSeat(seat):
            return seat, _("{name} plays on for {other}").format(name=names[seat], other=before.names[seat])
        case EndTurn() | Pass() if after.over:
            return None, sentences.ESCAPES
        case EndTurn() | Pass():
            text = sentences.MOVES_AND_IS_NEXT if after.round > before.round else sentences.IS_NEXT
            return after.active, text.format(name=names[after.active])
    return None
