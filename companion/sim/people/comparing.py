"""Comparing the screen with the real game of Highly Suspect!"""

from collections import Counter

from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.sim.people.real_game import Moment, RealGame, Squares
from companion.sim.people.seats import seat_differences


def drawn(game: HighlySuspectView) -> Squares:
    return game.board.position if game.board else {}


def same_count(game: HighlySuspectView, real: RealGame, moment: Moment) -> bool:
    """Whether the screen has that moment's players, turn, pips and detectives waiting to be put down."""
    if (game.turn, game.over, frozenset(game.waiting)) != (moment.turn, moment.over, moment.waiting):
        return False
    if (
        isinstance(game.prompt, prompts.WhoseTilt | prompts.ConfirmCatch)
        or game.occupants != moment.occupants
    ):
        return False
    if real.app_rolls(moment.turn, moment) and not moment.rolled:
        return game.pips == game.rolled
    return (game.rolled, game.pips) == (moment.rolled, moment.pips)


def same_tilt(game: HighlySuspectView, real: RealGame) -> bool:
    """Whether the screen has counted the latest tilt, even if it has counters on other squares."""
    if not isinstance(real.now.action, Tilt) or isinstance(game.prompt, prompts.WhoseTilt):
        return False
    before = real.moments[-2]
    if game.turn == before.turn:
        return (game.rolled, game.pips) == (before.rolled, before.pips - 1) or game.over
    ended = before.pips == 1 or real.is_computer(before.turn) or bool(game.waiting)
    return ended and game.turn == before.turn + 1 and game.pips == game.rolled


def moment_shown(game: HighlySuspectView, real: RealGame) -> int | None:
    """The latest moment of their game that the screen shows in every detail."""
    for index in reversed(range(len(real.moments))):
        moment = real.moments[index]
        if drawn(game) != moment.squares or game.occupants != moment.occupants:
            continue
        if same_count(game, real, moment) and game.cards == real.cards(moment):
            return index
        if index and isinstance(moment.action, Tilt) and (moment.waiting or moment.over):
            before = real.moments[index - 1]  # A catch that is still to be confirmed is not counted yet.
            if (game.turn, game.pips, game.cards) == (before.turn, before.pips - 1, real.cards(before)):
                return index
    return None


def differences(game: HighlySuspectView, real: RealGame, standing: Squares) -> list[str]:
    """`standing` is where the counters really are, which need not be where they belong."""
    now, found = real.now, []
    for counter, square in now.squares.items() if game.board else ():
        shown = drawn(game).get(counter)
        if not shown == standing.get(counter) == square:
            found.append(
                f"{counter} slid or was put to {square} and stands on {standing.get(counter)},"
                f" but the screen has {shown}"
            )
    if game.cards != real.cards(now):
        found.append(f"the players hold {real.cards(now)} cards, but the screen has {game.cards}")
    if game.turn != now.turn:
        found.append(f"it is turn {now.turn + 1}, but the screen has turn {game.turn + 1}")
    return found + seat_differences(game.occupants, [one.name for one in game.setup.players], now.occupants)


def result_differences(game: HighlySuspectView, real: RealGame) -> list[str]:
    found = []
    hands = [real.hand(seat) for seat in range(len(real.setup.players))]
    if real.setup.options.deals_cards:  # Only the app knows these values, but they must fit the pile.
        dealt = [values or () for values in game.values]
        strangers = Counter(value for hand in dealt for value in hand) - Counter(real.pile)
        if strangers or list(map(len, dealt)) != list(map(len, hands)):
            found.append(f"the players hold {real.cards(real.now)} cards, but the app dealt {dealt}")
        hands = dealt
    scores = tuple(sum(hand) + one.head_start for hand, one in zip(hands, real.setup.players, strict=True))
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    if (game.scores, game.prompt) != (scores, prompts.Result(winners)):
        found.append(f"the scores are {scores}, but the screen has {game.scores}: “{game.sentence}”")
    return found
