"""How a park looks. No rule depends on it. The names are stored: add some, but change none."""

from collections.abc import Iterable

from companion.frozen import Frozen, replace
from companion.grid import Square
from companion.rules.common import choose

# Each ground, with the pictures that its raised squares get unless others are chosen. The first is its sign.
GROUNDS = {
    "garden": ("flowers", "hedge", "pond", "bench"),
    "night": ("lamp", "statue", "fountain"),
    "forest": ("toadstool", "tree", "stump"),
    "playground": ("slide", "blocks", "duck"),
    "farm": ("sheep", "hay", "pumpkin"),
    "beach": ("sandcastle", "parasol", "boat"),
    "snow": ("snowman", "fir", "igloo"),
    "market": ("stall", "apples", "barrel"),
    "moon": ("rocket", "crater"),
}
PICTURES = tuple(picture for pictures in GROUNDS.values() for picture in pictures)


class Scenery(Frozen):
    ground: str = "garden"
    chosen: frozenset[tuple[Square, str]] = frozenset()  # Pictures for single squares.

    def picture_on(self, square: Square) -> str:
        usual, (column, row) = GROUNDS[self.ground], square
        return dict(self.chosen).get(square) or usual[(column * 3 + row * 4 + column * row // 3) % len(usual)]

    def with_ground(self, word: str) -> "Scenery":
        return replace(self, ground=choose(word, list(GROUNDS), "ground"))

    def with_picture(self, word: str, squares: Iterable[Square]) -> "Scenery":
        chosen = dict(self.chosen) | dict.fromkeys(squares, choose(word, PICTURES, "picture"))
        return replace(self, chosen=frozenset(chosen.items()))

    def within(self, squares: frozenset[Square]) -> "Scenery":
        return replace(self, chosen=frozenset(choice for choice in self.chosen if choice[0] in squares))

    def squares_by_picture(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for square, picture in sorted(self.chosen):
            found.setdefault(picture, []).append(str(square))
        return found
