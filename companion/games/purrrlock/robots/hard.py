"""The level `hard`: it searches the rest of its turn, and values what follows as its chance of winning."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from companion.games.purrrlock.robots.odds import Bet, best_bets, outcomes
from companion.games.purrrlock.robots.race import USUAL_PACE, Outlook, Pace, Race, pace_with
from companion.games.purrrlock.rules.actions import AskGuess, Investigate, Pass
from companion.games.purrrlock.rules.cards import UNSEEN, Card
from companion.games.purrrlock.rules.dealt.card_sets import BIT, CardSet, set_of
from companion.games.purrrlock.rules.dealt.dealer import Chance, Move
from companion.games.purrrlock.rules.dealt.observation import Observation
from companion.games.purrrlock.rules.state import PAWS_COST

_NEW_CASE: CardSet = 0  # Stands for the candidates of a case that is not drawn yet.
_NEW_CASE_CANDIDATES = 13.0
_PAIR_DIVIDES_BY = 3.2  # What two cards, chosen from four, do to the count of candidates.
_FORFEIT_MULTIPLIES_BY = 1.4  # The same for having no choice of cards in the next turn.
_HEAD_START = 1.0  # Points for a case so nearly solved that the next turn's cards can go to a new one.
_PAWS_IN_HAND = 1.5  # Points for still having Paws, while there is time to use it.
_LEAST_CHANCE = 0.2  # Longer odds are not searched, except in the final round.


class _Position(NamedTuple):
    """Of the searching seat, during the present turn."""

    candidates: CardSet
    taken: int
    lead: float
    may_guess: bool
    may_call_paws: bool
    forfeits_draw: bool
    must_show: bool
    passes: tuple[Card, ...]
    shown_for_new_case: bool = False


def hard(seen: Observation, seat: int, _chance: Chance) -> Move | None:
    me = seen.detectives[seat]
    my_move = seat == seen.active and not seen.chosen
    if not me.case:
        return Pass(seat, me.hand) if my_move else None
    if not my_move and (me.called_paws or seat == seen.active):
        return None
    search = _Search(seen, seat)
    position = _Position(
        seen.candidates(seat),
        len(seen.trail.holders),
        search.race.lead,
        may_guess=my_move and not seen.has_guessed,
        may_call_paws=not me.called_paws,
        forfeits_draw=me.forfeits_draw,
        must_show=my_move and seen.to_show > 0,
        passes=me.hand if my_move else (),
    )
    _value, move = max(search.options(position), key=lambda option: option[0])
    return move or (Pass(seat, me.hand) if my_move else None)


class _Search:
    def __init__(self, seen: Observation, seat: int) -> None:
        self.race = Race(seen, seat)
        self._seen, self._seat = seen, seat
        # Out of turn, the active player's guess may still be to come.
        self._next_turn = seen.turn + (seat == seen.active or seen.has_guessed)
        self._rival_paces: dict[tuple[Card, ...], tuple[Pace, ...]] = {}
        self._values: dict[_Position, float] = {}

    def options(self, at: _Position) -> Iterator[tuple[float, Move | None]]:
        """Each move with its chance of winning. None is doing no more in this turn."""
        if not at.must_show:
            yield self._at_rest(at), None
        else:
            for pair in combinations(at.passes, self._seen.to_show):
                yield self._after_showing(at, pair), Investigate(self._seat, pair)
        if at.candidates == _NEW_CASE or not (at.may_guess or at.may_call_paws):
            return
        for bet in best_bets(at.candidates):
            if bet.chance >= _LEAST_CHANCE or self._seen.final_round:
                if at.may_guess:
                    yield self._after_guess(at, bet, paws=False), AskGuess(self._seat, bet.claim)
                if at.may_call_paws and (at.must_show or not at.may_guess):
                    yield self._after_guess(at, bet, paws=True), AskGuess(self._seat, bet.claim, paws=True)

    def _value(self, at: _Position) -> float:
        if at not in self._values:
            self._values[at] = max(value for value, _move in self.options(at))
        return self._values[at]

    def _after_showing(self, at: _Position, pair: Sequence[Card]) -> float:
        at = at._replace(must_show=False, passes=tuple(card for card in at.passes if card not in pair))
        if at.candidates == _NEW_CASE:
            return self._value(at._replace(shown_for_new_case=True))
        parts = outcomes(at.candidates, pair)
        total = sum(part.bit_count() * self._value(at._replace(candidates=part)) for part in parts)
        return total / at.candidates.bit_count()

    def _after_guess(self, at: _Position, bet: Bet, *, paws: bool) -> float:
        at = (
            at._replace(may_call_paws=False, lead=at.lead - PAWS_COST)
            if paws
            else at._replace(may_guess=False)
        )
        points, caught = self.race.take(self._seen.turn, at.taken, bet.details)
        if caught:
            right = self.race.chance_to_win(at.lead + points, Outlook())
        else:
            right = self._value(
                at._replace(candidates=_NEW_CASE, taken=at.taken + bet.details, lead=at.lead + points)
            )
        if bet.chance == 1:
            return right
        forfeits = at.forfeits_draw or not paws or self._seen.setup.options.paws_penalty
        wrong = self._value(at._replace(candidates=at.candidates & ~bet.hits, forfeits_draw=forfeits))
        return bet.chance * right + (1 - bet.chance) * wrong

    def _at_rest(self, at: _Position) -> float:
        count = at.candidates.bit_count() or _NEW_CASE_CANDIDATES / (
            _PAIR_DIVIDES_BY if at.shown_for_new_case else 1
        )
        mine = pace_with(count * (_FORFEIT_MULTIPLIES_BY if at.forfeits_draw and count > 1 else 1))
        outlook = self.race.outlook(self._next_turn, at.taken, (*self._paces_before_me(at.passes), mine))
        # What pays only in later turns is worth less as the end comes near.
        time_left = 0 if self._seen.final_round else min(1, (self._seen.trail.furriarty - at.taken) / 4)
        in_store = _PAWS_IN_HAND * at.may_call_paws + _HEAD_START * (count == 1)
        return self.race.chance_to_win(at.lead + in_store * time_left, outlook)

    def _paces_before_me(self, passes: tuple[Card, ...]) -> tuple[Pace, ...]:
        if passes not in self._rival_paces:
            seats = len(self._seen.seats)
            turns = range(self._next_turn, self._next_turn + (self._seat - self._next_turn) % seats)
            self._rival_paces[passes] = tuple(
                self._rival_pace(turn % seats, passes if turn == self._next_turn else ()) for turn in turns
            )
        return self._rival_paces[passes]

    def _rival_pace(self, seat: int, passed: tuple[Card, ...]) -> Pace:
        """The searcher sees a rival's case, and so knows what the cards that it passes on would reveal."""
        seen, rival = self._seen, self._seen.detectives[seat]
        if not rival.case:
            return USUAL_PACE
        candidates = seen.candidates(seat) & ~set_of(passed)
        count: float = candidates.bit_count()
        if seat == seen.active and seen.has_investigated and not seen.chosen:
            return pace_with(count * _PAIR_DIVIDES_BY)
        if passed:
            parts = [
                part
                for part in outcomes(candidates, passed)
                if rival.case == UNSEEN or part & BIT[rival.case]
            ]
            left = sum(part.bit_count() ** 2 for part in parts) / max(
                sum(part.bit_count() for part in parts), 1
            )
            share = 0.5 if rival.hand else 1  # Without cards of their own, they must show these.
            count = count ** (1 - share) * (left * _PAIR_DIVIDES_BY) ** share
        return pace_with(count)
