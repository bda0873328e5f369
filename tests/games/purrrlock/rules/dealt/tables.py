"""Dealt games for tests."""

from itertools import combinations
from random import Random

from companion.games.purrrlock.rules.actions import AskGuess, Investigate, Pass
from companion.games.purrrlock.rules.dealt import dealer
from companion.games.purrrlock.rules.dealt.card_sets import FITS
from companion.games.purrrlock.rules.game import GAME
from companion.games.purrrlock.rules.state import Options, Player, Setup
from companion.rules.play import Play

NAMES = ("Ada", "Ben", "Cy", "Di", "Eve")


def setup_of(*computers, **options):
    players = (Player(name, computer=level) for name, level in zip(NAMES, computers, strict=False))
    return Setup(tuple(players), Options(dealt=True, **options))


def dealt(*computers, seed=1, **options):
    return make(Play(GAME, setup_of(*computers, **options)), seed=seed)


def make(play, *moves, seed=1):
    """Make these moves, each with the draws and answers that follow it."""
    chance = Random(seed).random
    for move in (None, *moves):
        if move:
            play.do(dealer.action_for(play.state, move))
        while not play.state.over and (
            action := dealer.next_deal(play.state, chance) or dealer.next_clue(play.state)
        ):
            play.do(action)
    return play


def legal_moves(state, seat):
    """As the state says when it is asked. Views offer moves by the same questions."""
    hand, moves = state.detectives[seat].hand, []
    if state.over or state.is_dealing:
        return moves
    if not state.objection_to_move(seat):
        pairs = [Investigate(seat, cards) for cards in combinations(hand, state.to_show)]
        moves += pairs if state.to_show else [Pass(seat, hand)]
    ways = [paws for paws in (False, True) if state.may_guess(seat, paws=paws)]
    return moves + [AskGuess(seat, claim, paws) for paws in ways for claim in FITS]
