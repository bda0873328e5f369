"""The levels `easy` and `greedy`."""

from itertools import combinations

from companion.games.purrrlock.robots.odds import Bet, best_bets, outcomes
from companion.games.purrrlock.rules.dealt.actions import Ask, Investigate, Move, Pass
from companion.games.purrrlock.rules.dealt.card_sets import allowed_by
from companion.games.purrrlock.rules.dealt.dealer import Chance, shuffled
from companion.games.purrrlock.rules.dealt.observation import Observation

EVEN_CHANCE = 0.5


def easy(seen: Observation, seat: int, chance: Chance) -> Move | None:
    """Shows random cards, uses only its own evidence, and guesses when sure."""
    me = seen.detectives[seat]
    if seat != seen.active or seen.chosen:
        return None
    if seen.cards_to_choose:
        return Investigate(seat, shuffled(me.hand, chance)[: seen.cards_to_choose])
    if me.case and not seen.has_guessed:
        for bet in reversed(best_bets(allowed_by(me.evidence, me.wrong_guesses))):
            if bet.chance == 1:
                return Ask(seat, bet.claim)
    return Pass(seat, me.hand)


def greedy(seen: Observation, seat: int, _chance: Chance) -> Move | None:
    """Shows the most telling pair, and makes the guess with the most expected tokens."""
    me, to_catch = seen.detectives[seat], seen.trail.to_catch
    my_move = seat == seen.active and not seen.chosen
    if my_move and seen.cards_to_choose:
        candidates = seen.candidates(seat)
        pairs = combinations(me.hand, seen.cards_to_choose)
        return Investigate(
            seat,
            min(pairs, key=lambda pair: sum(part.bit_count() ** 2 for part in outcomes(candidates, pair))),
        )
    guess_to_come = seat == seen.active and not seen.has_guessed
    if me.case and my_move and guess_to_come:
        bet = _richest_bet(seen, seat)
        if bet.chance >= EVEN_CHANCE or seen.final_round:
            return Ask(seat, bet.claim)
    if me.case and not me.called_paws and to_catch <= 2 and (my_move or seat != seen.active):
        bet = _richest_bet(seen, seat)
        no_turn_to_come = seen.final_round and seat <= seen.active
        if bet.details >= to_catch and (bet.chance >= EVEN_CHANCE or no_turn_to_come):
            return Ask(seat, bet.claim, paws=True)
    return Pass(seat, me.hand) if my_move else None


def _richest_bet(seen: Observation, seat: int) -> Bet:
    """Between equals the safer one, which comes first."""
    bets = best_bets(seen.candidates(seat))
    return max(bets, key=lambda bet: bet.hits.bit_count() * min(bet.details, seen.trail.to_catch))
