"""The parks that come with the app, from easy to tricky. Each passes the checks of sim/'s fair_play.py."""

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.scenery import Scenery
from companion.language import Text, pgettext

TRICKIEST = 3


class NamedPark(Frozen):
    name: str  # In settings.json and on the command line.
    park: Park
    translated: Text = ""
    difficulty: int = 0  # 1 to `TRICKIEST`. A family's own park has none.

    @property
    def title(self) -> Text:
        return self.translated or self.name

    @property
    def is_own(self) -> bool:
        return not self.difficulty


def _shipped(ground: str, title: Text, difficulty: int, rows: str) -> NamedPark:
    return NamedPark(ground, Park.from_rows(rows.split()).with_scenery(Scenery(ground)), title, difficulty)


GARDEN = NamedPark("garden", DEFAULT_PARK, pgettext("name of a park", "Garden"), 2)
SHIPPED_PARKS = (
    _shipped("playground", pgettext("name of a park", "Playground"), 1, """
        ..X..
        .....
        X.C.X
        .....
        ..X..
    """),
    _shipped("farm", pgettext("name of a park", "Farm"), 1, """
        ..X....
        ....X..
        .X.C.X.
        ..X....
        ....X..
    """),
    _shipped("beach", pgettext("name of a park", "Beach"), 1, """
        ....X..
        ..X....
        X....X.
        ...C...
        .X....X
        ....X..
        ..X....
    """),
    _shipped("snow", pgettext("name of a park", "Snow"), 2, """
        ....X....
        .X.....X.
        .....X...
        X...C...X
        ...X.....
        .X.....X.
        ....X....
    """),
    _shipped("market", pgettext("name of a park", "Market"), 2, """
        ....X..X...
        ..X......X.
        ......X....
        X....C....X
        ....X......
        .X......X..
        ...X..X....
    """),
    GARDEN,
    _shipped("night", pgettext("name of a park", "Night"), 3, """
        ...X..X....
        .X.........
        ..........X
        .X..X......
        ..X..C..X..
        ......X..X.
        X..........
        .........X.
        ....X..X...
    """),
    _shipped("forest", pgettext("name of a park", "Forest"), 3, """
        ..X...X..
        ....X....
        X.......X
        ...X.X...
        .X..C..X.
        ...X.X...
        X.......X
        ....X....
        ..X...X..
    """),
    _shipped("moon", pgettext("name of a park", "Moon"), 3, """
        ...X..X....
        .X.......X.
        ....X..X...
        ..X.......X
        X.......X..
        .....C.....
        ..X.......X
        X.......X..
        ...X..X....
        .X.......X.
        ....X..X...
    """),
)  # fmt: skip
