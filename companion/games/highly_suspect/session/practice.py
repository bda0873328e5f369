"""Playing on from a moment of a review. The new game's own seed gives it other rolls and card values."""

from collections.abc import Iterator
from itertools import accumulate
from operator import or_
from random import Random

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import Action
from companion.games.highly_suspect.rules.rulebook import is_about_a_real_board
from companion.games.highly_suspect.rules.settings import table_park
from companion.games.highly_suspect.rules.state import Setup, State
from companion.rules.play import Play
from companion.storage.settings import Settings
from companion.table.events import Venue

ParkPlay = Play[Setup, State, Action]


def venues(play: ParkPlay, settings: Settings) -> Iterator[tuple[Venue, ...]]:
    """For each state. The table needs the game's park, and the screen cannot repeat a real board's slips."""
    real = table_park(settings)
    slips = accumulate(map(is_about_a_real_board, play.actions), or_, initial=False)
    for state, has_slipped in zip(play.states, slips, strict=True):
        is_on_the_table = bool(real and state.park and real.bare == state.park.bare)
        is_open = {
            Venue.TABLE: is_on_the_table or not play.setup.options.app_board,
            Venue.SCREEN: state.park and not has_slipped,
        }
        yield tuple(venue for venue in is_open if is_open[venue] and not state.over)


def practice(play: ParkPlay, made: int, venue: Venue, _chance: Random) -> ParkPlay:
    options = play.setup.options
    if venue is Venue.SCREEN:
        options = replace(options, app_board=True)
    else:
        options = replace(options, app_board=False, app_cards=options.deals_cards)
    return Play(play.game, replace(play.setup, options=options), play.actions[:made])
