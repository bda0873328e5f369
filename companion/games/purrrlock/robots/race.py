"""A rough model of the rest of the game, in which each turn takes no, one or two tokens by chance."""

from math import erf, exp, log2, sqrt
from typing import NamedTuple

from companion.games.purrrlock.rules.dealt.observation import Observation
from companion.games.purrrlock.rules.trail import FURRIARTY_POINTS, TOKEN_VALUES

Pace = tuple[float, float, float]  # The chances of taking no, one and two tokens in a turn.

USUAL_PACE: Pace = (0.28, 0.40, 0.32)
# By the candidates at the start of the turn: 1, 2, 4, 8, 16, and 32 or more.
_PACES: tuple[Pace, ...] = (
    (0.0, 0.0, 1.0),
    (0.02, 0.03, 0.95),
    (0.10, 0.18, 0.72),
    (0.22, 0.38, 0.40),
    (0.36, 0.48, 0.16),
    (0.60, 0.36, 0.04),
)
_HIDDEN_TOKEN_VARIANCE = 2 / 3
_LEAST_VARIANCE = 0.1
_ESCAPE_LOSS = 0.3  # Leading is worth this share less if he escapes, because then nobody wins.
_RIVAL_SPREAD = 3.0  # A rival this many points behind another matters e times less.


def pace_with(candidates: float) -> Pace:
    place = min(log2(max(candidates, 1)), len(_PACES) - 1)
    index = min(int(place), len(_PACES) - 2)
    none, one, two = (a + (b - a) * (place - index) for a, b in zip(*_PACES[index : index + 2], strict=True))
    return none, one, two


class Outlook(NamedTuple):
    """How a seat's lead will change until the game ends."""

    mean: float = 0.0
    mean_square: float = 0.0
    escape: float = 0.0  # The chance that Furriarty gets away.


class Race:
    """Everything is as one seat sees it. `taken` counts the Paw Prints that have left the trail."""

    def __init__(self, seen: Observation, seat: int) -> None:
        mix, trail = seen.setup.options.token_mix, seen.trail
        average = sum(value * count for value, count in zip(TOKEN_VALUES, mix, strict=True)) / sum(mix)
        self._seen = seen
        self._values = [value or average for value in trail.values]
        self._end = (seen.round + trail.ahead) * len(seen.seats)
        points = [seen.points(one, unknown=average) for one in seen.seats]
        threat = [0 if one == seat else exp(points[one] / _RIVAL_SPREAD) for one in seen.seats]
        self._weights = [1 if one == seat else -threat[one] / sum(threat) for one in seen.seats]
        self.lead = sum(weight * score for weight, score in zip(self._weights, points, strict=True))
        hidden = sum(
            self._weights[one] ** 2 for place, one in enumerate(trail.holders) if not trail.values[place]
        )
        self._doubt = _LEAST_VARIANCE + _HIDDEN_TOKEN_VARIANCE * hidden
        self._outlooks: dict[tuple[int, int, tuple[Pace, ...]], Outlook] = {}

    def take(self, turn: int, taken: int, count: int) -> tuple[float, bool]:
        """The points for that many tokens, and whether Furriarty is among them."""
        seen = self._seen
        furriarty = seen.trail.furriarty + turn // len(seen.seats) + 1 - seen.round
        caught = taken + count > furriarty
        return sum(self._values[taken : min(taken + count, furriarty)]) + FURRIARTY_POINTS * caught, caught

    def chance_to_win(self, lead: float, outlook: Outlook) -> float:
        spread = sqrt(2 * (self._doubt + max(outlook.mean_square - outlook.mean**2, 0)))
        return (1 + erf((lead + outlook.mean) / spread)) / 2 * (1 - _ESCAPE_LOSS * outlook.escape)

    def outlook(self, turn: int, taken: int, paces: tuple[Pace, ...] = ()) -> Outlook:
        """From the start of that turn. `paces` are for the first turns, and the others go as usual."""
        if turn >= self._end:
            return Outlook(escape=1.0)
        key = (turn, taken, paces)
        if key not in self._outlooks:
            weight = self._weights[turn % len(self._weights)]
            mean = mean_square = escape = 0.0
            for count, chance in enumerate(paces[0] if paces else USUAL_PACE):
                points, caught = self.take(turn, taken, count)
                gain = weight * points
                later = Outlook() if caught else self.outlook(turn + 1, taken + count, paces[1:])
                mean += chance * (gain + later.mean)
                mean_square += chance * (gain**2 + 2 * gain * later.mean + later.mean_square)
                escape += chance * later.escape
            self._outlooks[key] = Outlook(mean, mean_square, escape)
        return self._outlooks[key]
