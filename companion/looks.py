"""How players look: a face and a colour each, and who gets what when two want the same."""

import zlib
from collections.abc import Mapping, Sequence

from companion.cast import Mood, robot_face
from companion.colours import SEAT_COLOURS
from companion.frozen import Frozen, replace
from companion.language import pgettext

FACE_NAMES = {
    "fox": pgettext("face of a player", "Fox"),
    "cat": pgettext("face of a player", "Cat"),
    "bear": pgettext("face of a player", "Bear"),
    "rabbit": pgettext("face of a player", "Rabbit"),
    "owl": pgettext("face of a player", "Owl"),
    "panda": pgettext("face of a player", "Panda"),
    "lion": pgettext("face of a player", "Lion"),
    "pig": pgettext("face of a player", "Piglet"),
    "penguin": pgettext("face of a player", "Penguin"),
    "monkey": pgettext("face of a player", "Monkey"),
    "unicorn": pgettext("face of a player", "Unicorn"),
    "dragon": pgettext("face of a player", "Dragon"),
}
FACES = tuple(FACE_NAMES)


class Look(Frozen):
    face: str  # One of FACES, or a robot's from `robot_face`.
    colour: str | None = None  # A key of COLOURS; None outside a game, unless they have a favourite.
    mood: Mood | None = None

    def reacting(self, mood: Mood | None) -> "Look":
        """Only a robot's face shows a mood."""
        return self if self.face in FACES else replace(self, mood=mood)


class Wish(Frozen):
    """The look that a player has chosen. Of two who want the same, the higher `rank` gets it."""

    face: str
    colour: str | None = None
    rank: int = 0


def wish_of(name: str, wishes: Mapping[str, Wish]) -> Wish:
    """Somebody who never chose gets a face from their name, so that it is the same on every screen."""
    return wishes.get(name) or Wish(FACES[zlib.crc32(name.encode(errors="replace")) % len(FACES)], rank=-1)


def look_of(name: str, wishes: Mapping[str, Wish]) -> Look:
    """For a player seen alone, as in a list of names."""
    wish = wish_of(name, wishes)
    return Look(wish.face, wish.colour)


def seat_looks(
    names: Sequence[str],
    wishes: Mapping[str, Wish],
    levels: Sequence[str | None] = (),
    colours: Sequence[str] = SEAT_COLOURS,
) -> tuple[Look, ...]:
    """A different colour for each seat, and a different face for each person.

    `levels` holds a computer player's level, by seat. Who gets a colour that two want does not
    depend on where they sit, so it stays the same whoever starts.
    """
    robots = {
        seat: Wish(robot_face(level, names[seat]), rank=-2) for seat, level in enumerate(levels) if level
    }
    wanted = [robots.get(seat) or wish_of(name, wishes) for seat, name in enumerate(names)]
    order = sorted(range(len(names)), key=lambda seat: (-wanted[seat].rank, names[seat]))
    faces = _share_out({seat: wanted[seat].face for seat in order if seat not in robots}, FACES)
    # Those without a favourite colour take what is left, in the order of their seats.
    order.sort(
        key=lambda seat: seat + 1 if wanted[seat].rank == -1 else len(names) + 1 if seat in robots else 0
    )
    given = _share_out({seat: wanted[seat].colour for seat in order}, colours)
    return tuple(Look(faces.get(seat, wanted[seat].face), given[seat]) for seat in range(len(names)))


def _share_out(wanted: Mapping[int, str | None], supply: Sequence[str]) -> dict[int, str]:
    """Grant the wishes in their order, and only then hand out what is left."""
    given: dict[int, str] = {}
    for seat, wish in wanted.items():
        if wish is not None and wish in supply and wish not in given.values():
            given[seat] = wish
    left = [item for item in supply if item not in given.values()]
    return given | dict(zip((seat for seat in wanted if seat not in given), left, strict=False))
