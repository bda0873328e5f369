"""How a family cup stands. docs/players.md gives its rules."""

from collections.abc import Iterator, Sequence
from typing import Self

from companion.frozen import Frozen
from companion.language import Text, _, listed, ngettext
from companion.rules.game import is_won, places
from companion.storage.cups import CupGame, StoredCup
from companion.table.profiles import Roster

_POINTS = {1: 3, 2: 2}  # By place. Whoever else has played gets 1.


class CupRow(Frozen):
    name: str
    points: tuple[int, ...]  # In each game so far; 0 where they did not play.

    @property
    def total(self) -> int:
        return sum(self.points)


class Cup(Frozen):
    id: int
    length: int
    is_put_away: bool
    games: tuple[CupGame, ...]  # Those that count.
    rows: tuple[CupRow, ...]  # The leaders first.

    @classmethod
    def of(cls, stored: StoredCup, roster: Roster) -> Self:
        games = tuple(_counting(stored.games, roster))[: stored.length]
        points = [_points(game) for game in games]
        names = dict.fromkeys(name for of_game in points for name in of_game)
        robots_compete = all(_people(game, roster) == 1 for game in games)
        rows = [
            CupRow(name, tuple(of_game.get(name, 0) for of_game in points))
            for name in names
            if robots_compete or not roster.is_robot(name)
        ]
        rows.sort(key=lambda row: -row.total)
        return cls(stored.id, stored.length, stored.is_put_away, games, tuple(rows))

    @property
    def is_over(self) -> bool:
        return len(self.games) == self.length

    @property
    def is_running(self) -> bool:
        return not (self.is_over or self.is_put_away)

    @property
    def leaders(self) -> list[str]:
        return [row.name for row in self.rows if row.total == self.rows[0].total]

    @property
    def sentence(self) -> Text:
        count, names = len(self.leaders), listed(self.leaders)
        if not count:
            return _("The cup is over.") if self.is_over else _("Play any game, and it counts for the cup.")
        if self.is_over:
            return ngettext("{names} wins the cup!", "{names} share the cup!", count).format(names=names)
        return ngettext("{names} is in the lead.", "{names} are in the lead.", count).format(names=names)

    @property
    def detail(self) -> Text:
        left = self.length - len(self.games)
        return ngettext("One game to go.", "{count} games to go.", left).format(count=left) if left else ""


def _people(game: CupGame, roster: Roster) -> int:
    return sum(name is None or not roster.is_robot(name) for name in game.names)


def _counting(games: Sequence[CupGame], roster: Roster) -> Iterator[CupGame]:
    """Once people have met in the cup, nobody uses it up alone against the robots."""
    fewest = 1
    for game in games:
        if (people := _people(game, roster)) >= fewest:
            fewest = min(people, 2)
            yield game


def _points(game: CupGame) -> dict[str, int]:
    """After a merge, one player may have two seats. The better one counts."""
    points: dict[str, int] = {}
    for name, place in zip(game.names, places(game.standings), strict=True):
        if name:
            won = _POINTS.get(place, 1) if is_won(game.standings) else 1
            points[name] = max(won, points.get(name, 0))
    return points
