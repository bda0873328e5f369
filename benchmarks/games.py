"""Records from a seed, so that every checkout is given the same games."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

NAMES = ("Ada", "Ben", "Noor", "Grandpa Joe", "Mia", "Tom")

# In the garden, tilting east and west in turn never catches him from these squares.
_QUIET = """game highly-suspect
option die app
player Ada
player Ben
player Noor
player Zoë
place red a2
place blue a3
place green a5
place yellow a6
"""


def quiet_game(chance: Random, turns: int) -> str:
    """An unfinished game, which tilts east and west can go on with for ever. The next is to the east."""
    rolls, sides = chance.choices((1, 2, 3), k=turns), cycle(("tilt east\n", "tilt west\n"))
    rolls += [1] * (sum(rolls) % 2)
    return _QUIET + "".join(f"roll {pips}\n" + "".join(next(sides) for _pip in range(pips)) for pips in rolls)


def family_games(chance: Random) -> Iterator[str]:
    """Finished games of both kinds by turns, each park a new one. Only today's checkout can make them."""
    from companion.sim.highly_suspect.parks import random_park
    from companion.sim.tours import past_games
    from companion.storage.records import is_finished, write_record

    while True:
        two_to_four, two_to_five = (chance.sample(NAMES, chance.randint(2, most)) for most in (4, 5))
        in_a_park = past_games.highly_suspect_game(two_to_four, chance, random_park(chance))
        with_cards = past_games.dealt_game if chance.random() < 0.1 else past_games.purrrlock_game
        if is_finished(in_a_park):
            yield from map(write_record, (in_a_park, with_cards(two_to_five, chance)))
