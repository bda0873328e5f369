"""The levels `easy` and `greedy`."""

from itertools import combinations

from companion.games.purrrlock.robots.odds import Bet, best_bets, outcomes
from companion.games.purrrlock.rules.actions import AskGuess, Investigate, Pass
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.dealt.card_sets import allowed_by
from companion.games.purrrlock.rules.dealt.dealer import Chance, Move, shuffled
from companion.games.purrrlock.rules.dealt.observation import Observation

EVEN_CHANCE = 0.5


def easy(seen: Observation, seat: int, chance: Chance) -> Move | None:
    """Shows random cards, uses only its own evidence, and guesses when sure."""
    me = seen.detectives[seat]
    if seat != seen.active or seen.chosen:
        return None
    if seen.to_show:
        return Investigate(seat, shuffled(me.hand, chance)[: seen.to_show])
    if seen.may_guess(seat):
        for bet in reversed(best_bets(allowed_by(me.evidence, me.wrong_guesses))):
            if bet.chance == 1:
                return AskGuess(seat, bet.claim)
    return Pass(seat, me.hand)


def greedy(seen: Observation, seat: int, _chance: Chance) -> Move | None:
    """Shows the most telling pair, and makes the guess with the most expected tokens."""
    me = seen.detectives[seat]
    if seat != seen.active:
        return _catching_paws(seen, seat)
    if seen.chosen:
        return None
    if seen.to_show:
        return Investigate(seat, _most_telling_pair(seen, seat))
    if seen.may_guess(seat):
        bet = _richest_bet(seen, seat)
        if bet.chance >= EVEN_CHANCE or seen.final_round:
            return AskGuess(seat, bet.claim)
    return _catching_paws(seen, seat) or Pass(seat, me.hand)


def _most_telling_pair(seen: Observation, seat: int) -> tuple[Card, ...]:
    candidates, pairs = seen.candidates(seat), combinations(seen.detectives[seat].hand, seen.to_show)
    return min(pairs, key=lambda pair: sum(part.bit_count() ** 2 for part in outcomes(candidates, pair)))


def _catching_paws(seen: Observation, seat: int) -> AskGuess | None:
    """It calls Paws only to catch Furriarty."""
    if not seen.may_guess(seat, paws=True) or seen.trail.to_catch > 2:
        return None
    bet, no_turn_to_come = _richest_bet(seen, seat), seen.final_round and seat <= seen.active
    if bet.details >= seen.trail.to_catch and (bet.chance >= EVEN_CHANCE or no_turn_to_come):
        return AskGuess(seat, bet.claim, paws=True)
    return None


def _richest_bet(seen: Observation, seat: int) -> Bet:
    """Between equals the safer one, which comes first."""
    bets = best_bets(seen.candidates(seat))
    return max(bets, key=lambda bet: bet.hits.bit_count() * min(bet.details, seen.trail.to_catch))
