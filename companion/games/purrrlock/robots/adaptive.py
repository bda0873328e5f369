"""The level `adaptive`: in each turn it is more or less attentive, as its strength says."""

from hashlib import blake2b

from companion.games.purrrlock.robots.hard import hard
from companion.games.purrrlock.robots.simple import easy, greedy
from companion.games.purrrlock.rules.dealt.card_sets import set_of
from companion.games.purrrlock.rules.dealt.dealer import Chance, Move
from companion.games.purrrlock.rules.dealt.observation import Observation
from companion.games.purrrlock.rules.state import STRENGTHS
from companion.rules.strength import strength_of, way_of_playing

MOST_FORGOTTEN = 0.8  # The share of its clues that slip its mind in a turn, at strength 0.
_WAYS = ((STRENGTHS["easy"], easy), (STRENGTHS["greedy"], greedy), (STRENGTHS["hard"], hard))


def adaptive(seen: Observation, seat: int, chance: Chance) -> Move | None:
    me, strength = seen.detectives[seat], strength_of(seen.players[seat])
    # It is asked several times in a turn, and must not get a new try at remembering each time.
    moment = f"{seen.turn} {seat} {set_of(clue.card for clue in me.evidence[:2])}"
    luck = (byte / 256 for byte in blake2b(moment.encode()).digest())  # More numbers than there are cards.
    play = way_of_playing(_WAYS, strength, next(luck))
    forgotten = MOST_FORGOTTEN * (1 - strength / STRENGTHS["easy"])
    remembered = tuple(clue for clue in me.evidence if next(luck) >= forgotten)
    return play(seen.changing(seat, evidence=remembered), seat, chance)
