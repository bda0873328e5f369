"""What the owner can tell the app about their own box, and the parks that they keep."""

from functools import lru_cache
from typing import Annotated, Any, Protocol

from msgspec import field

from companion.frozen import Frozen, replace
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import LARGEST, SMALLEST, Park
from companion.games.highly_suspect.rules.scenery import Scenery
from companion.games.highly_suspect.rules.shelf import MOST_PARKS, Shelf
from companion.games.highly_suspect.rules.shipped_parks import GARDEN, SHIPPED_PARKS, NamedPark
from companion.games.highly_suspect.rules.state import DEFAULT_PILE, FEWEST_CARDS, HIGHEST_CARD, MOST_CARDS
from companion.grid import Board, Square
from companion.rules.common import clean_name
from companion.rules.names import name_key
from companion.rules.settings import GameSetting, HasGameSettings
from companion.stored import between, length, versioned

PARKS_VERSION = 1
_MOST_STORED = MOST_PARKS + 50  # A park that a game mends is kept even if the shelf is full.

_Text = Annotated[str, length(0, 2000)]
_Rows = Annotated[tuple[_Text, ...], length(SMALLEST, LARGEST)]
_Pile = Annotated[tuple[Annotated[int, between(0, HIGHEST_CARD)], ...], length(FEWEST_CARDS, MOST_CARDS)]


class _StoredPark(Frozen):
    name: _Text
    rows: _Rows
    ground: _Text = Scenery().ground
    pictures: dict[_Text, _Text] = field(default_factory=dict)  # Such as {"pond": "c4 f2"}.


class _StoredShelf(Frozen):
    own: Annotated[tuple[_StoredPark, ...], length(0, _MOST_STORED)] = ()
    on_table: _Text | None = None


class _Settings(HasGameSettings, Protocol):
    @property
    def welcomed(self) -> bool: ...


@lru_cache(maxsize=2 * _MOST_STORED)  # Each change of any setting reads them all again.
def _playable_park(
    rows: tuple[str, ...], ground: str = "", pictures: tuple[tuple[str, str], ...] = ()
) -> Park:
    park = Park.from_rows(rows)
    if flaw := park.flaw():
        raise ValueError(flaw)
    scenery = Scenery().with_ground(ground.strip()) if ground else Scenery()
    for picture, squares in pictures:
        scenery = scenery.with_picture(picture.strip(), map(Square.named, squares.split()))
    return park.wearing(scenery)


def _read_shelf(value: object) -> Shelf:
    stored = versioned(value, _StoredShelf, PARKS_VERSION)
    own: dict[str, NamedPark] = {}
    for one in stored.own:
        try:
            if name_key(one.name) in own:
                raise ValueError("two parks have this name")
            park = _playable_park(one.rows, one.ground, tuple(one.pictures.items()))
            own[name_key(one.name)] = NamedPark(clean_name(one.name), park)
        except ValueError as error:
            raise ValueError(f"{one.name!r}: {error}") from None
    by_name = {one.name: one for one in SHIPPED_PARKS} | own
    return Shelf(tuple(own.values()), by_name.get(name_key(stored.on_table or "")))


def _write_shelf(shelf: Shelf) -> dict[str, Any]:
    def written(name: str, park: Park) -> dict[str, Any]:
        pictures = {picture: " ".join(on) for picture, on in park.scenery.squares_by_picture().items()}
        return {"name": name, "rows": park.to_rows(), "ground": park.scenery.ground, "pictures": pictures}

    own = [written(one.name, one.park) for one in shelf.own]
    return {"version": PARKS_VERSION, "on_table": shelf.on_table and shelf.on_table.name, "own": own}


# The squares of the park on the real table have a key to themselves, which every release reads and writes.
OWN_PARK = GameSetting[Park | None]("park", None, _Rows, _playable_park, lambda park: park and park.to_rows())
_SHELF = GameSetting[Shelf]("parks", Shelf(), dict, _read_shelf, _write_shelf)
PILE = GameSetting[tuple[int, ...]]("pile", DEFAULT_PILE, _Pile, write=list)
SETTINGS: tuple[GameSetting[Any], ...] = (OWN_PARK, _SHELF, PILE)


def shelf_of(settings: _Settings) -> Shelf:
    """An earlier release knows only `park`. If no listed park has those squares, they become one."""
    shelf, squares = _SHELF.of(settings), OWN_PARK.of(settings)
    marked = shelf.on_table
    if not (squares or marked or settings.welcomed):
        return shelf
    squares = squares or DEFAULT_PARK
    found = next((one for one in (marked, GARDEN, *shelf.parks) if one and one.park.bare == squares), None)
    if found is None:
        found = shelf.new(squares.with_scenery(marked.park.scenery) if marked else squares)
        shelf = shelf.with_park(found)
    return replace(shelf, on_table=found)


def shelf_changes(shelf: Shelf) -> dict[str, Any]:
    """The settings that store it."""
    squares = shelf.on_table and shelf.on_table.park.bare
    return {"parks": shelf, "park": None if squares == DEFAULT_PARK else squares, "welcomed": bool(squares)}


def all_parks(settings: _Settings) -> tuple[NamedPark, ...]:
    """The shipped ones from easy to tricky, and then the family's."""
    return shelf_of(settings).parks


def table_park(settings: _Settings) -> Park | None:
    """The park on the real table, or None if nobody has said which that is."""
    marked = shelf_of(settings).on_table
    return marked.park if marked else None


def park_in_use(settings: _Settings) -> Park:
    return table_park(settings) or DEFAULT_PARK


def sensed_board(settings: HasGameSettings) -> Board:
    own = OWN_PARK.of(settings)
    park = own or DEFAULT_PARK
    return Board(park.columns, park.rows, own.raised if own else None)
