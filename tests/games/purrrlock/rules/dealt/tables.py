"""Dealt games for tests."""

from random import Random

from companion.games.purrrlock.rules.dealt import dealer
from companion.games.purrrlock.rules.dealt.game import GAME
from companion.games.purrrlock.rules.dealt.state import DealtSetup
from companion.games.purrrlock.rules.state import Player
from companion.rules.play import Play

NAMES = ("Ada", "Ben", "Cy", "Di", "Eve")


def setup_of(*computers, **options):
    return DealtSetup(tuple(map(Player, NAMES[: len(computers)])), computers=computers, **options)


def dealt(*computers, seed=1, **options):
    return make(Play(GAME, setup_of(*computers, **options)), seed=seed)


def make(play, *moves, seed=1):
    """Make these moves, each with the draws and answers that follow it."""
    chance = Random(seed).random
    for move in (None, *moves):
        if move:
            play.do(dealer.answered(play.state, move))
        while not play.state.over and (
            action := dealer.next_deal(play.state, chance) or dealer.next_clue(play.state)
        ):
            play.do(action)
    return play
