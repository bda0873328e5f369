"""What the pages of every game's puzzles share: the stars, and the ways on."""

from collections.abc import Iterable

from companion.language import Text, ngettext, pgettext
from companion.table.paths import PathView, stars_for
from companion.table.setting import GIVE, GiveTo
from companion.ui.artwork import artwork
from companion.ui.paths.stars import stars_at_stake
from companion.ui.portraits import portrait
from companion.web.blocks import Action, Banner, Block, Button, Picture
from companion.web.moves import OF_A_PUZZLE
from companion.web.play_blocks import Controls, Instruction, Part

PLACE, PLAYING = "puzzles", "puzzles/open"  # A game may add places that begin with the second.
GIVING = f"{PLAYING}/give"
OPEN, GIVE_TO = f"{OF_A_PUZZLE}open/", f"{OF_A_PUZZLE}give/"


def opening(game: str, stop: int) -> Action:
    return Action(OPEN, {"game": game, "stop": stop}, then=PLAYING)


def banner(puzzle: PathView) -> Banner:
    return Banner(puzzle.sentence, puzzle.detail, Picture(portrait(puzzle.looks[0])), puzzle.colour)


def stars_in_words(count: int) -> Text:
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def stars(puzzle: PathView) -> list[Picture]:
    """Those that solving it wins, and what the others were lost to."""
    first, *others = stars_at_stake(puzzle.slips)
    return [Picture(first, stars_in_words(stars_for(puzzle.slips))), *map(Picture, others)]


def score(puzzle: PathView, parts: Iterable[Part] = ()) -> Instruction:
    """The stars, after the game's own pictures or else the faces of whoever has solved it today."""
    faces = (Part(Picture(portrait(look)), 0.5) for look in puzzle.solved_by[:4])
    return Instruction([*(parts or faces), *(Part(star, 0.6) for star in stars(puzzle))])


def give_button(work: PathView) -> Button:
    return Button(
        GIVE, place=GIVING if work.may(GiveTo) else None, picture=Picture(artwork("present")), style="primary"
    )


def controls(puzzle: PathView, own: Iterable[Block] = ()) -> Controls:
    """The game's own buttons, and once it is solved the way to the next."""
    onward = Button(
        pgettext("next puzzle", "Next"),
        opening(puzzle.game, puzzle.following),
        picture=Picture(artwork("play")),
        style="primary",
    )
    return Controls([*own, *([onward] if puzzle.solved else [])])
