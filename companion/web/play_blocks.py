"""Blocks that the games share: the players, an instruction in pictures, a big moment and the podium."""

from collections.abc import Callable, Iterator, Sequence

from companion.frozen import Frozen
from companion.language import Text, _
from companion.rules.game import is_won
from companion.table.view import View
from companion.ui.artwork import artwork, document
from companion.ui.podium import podium_steps
from companion.ui.portraits import portrait
from companion.web.blocks import Banner, Block, Picture


class Part(Frozen):
    """One of an instruction's pictures. Its width is in heights of the row."""

    picture: Picture
    width: float = 0.7
    turn: float = 0  # Degrees clockwise.
    follows_board: bool = False  # It turns when the phone's owner turns the board.


class Instruction(Block):
    """Pictures that say what to do, and words that repeat it."""

    parts: Sequence[Part]
    text: Text = ""
    large: bool = False  # It fills what is left of the page.
    urgent: bool = False  # It says why the game cannot go on.


class Player(Frozen):
    name: str
    picture: Picture
    cards: Sequence[Picture] = ()
    summary: Text = ""  # What the cards say, for a screen reader.
    current: bool = False


class Players(Block):
    players: Sequence[Player]


class Card(Frozen):
    picture: Picture
    caption: Text = ""


class Hand(Block):
    """Cards to look at, as large as they fit."""

    cards: Sequence[Card]


class Controls(Block):
    """A row of buttons at the bottom, where the thumb is."""

    blocks: Sequence[Block]


class Progress(Block):
    """How far a review has got."""

    value: int
    most: int
    label: Text


class Scene(Block):
    """A moment that gets the whole page, in place of a banner."""

    headline: Text
    detail: Text = ""
    pictures: Sequence[Picture] = ()
    colour: str | None = None


class Step(Frozen):
    name: str
    picture: Picture
    place: int
    column: int
    score: str
    medal: Picture
    won: bool
    winnings: Sequence[Picture]


class Podium(Block):
    steps: Sequence[Step]  # The best first.
    nobody_won: bool  # Then it has no bunting.


def result_blocks(
    view: View, winnings: Callable[[int], Sequence[Picture]] = lambda _seat: (), demoted_art: str = "flag"
) -> Iterator[Block]:
    """The page of a game that is finished or given up. `winnings` gives a seat's small pictures."""
    game = view.game
    assert game is not None
    if view.result is None:
        yield Banner(game.sentence, game.detail, Picture(artwork("flag")))
        seats = zip(game.looks, game.occupants, strict=True)
        yield Hand([Card(Picture(portrait(look)), occupant.name) for look, occupant in seats])
        return
    standings, steps = view.result.standings, []
    yield Banner(game.sentence, game.detail, Picture(artwork("trophy" if is_won(standings) else demoted_art)))
    columns = enumerate(podium_steps(standings))
    for column, step in sorted(columns, key=lambda entry: entry[1].place):
        medal = demoted_art if step.demoted else step.medal
        # Translators: A rank on the podium.
        place = _("Place {number}").format(number=step.place)
        steps.append(
            Step(
                game.occupants[step.seat].name,
                Picture(portrait(game.looks[step.seat].reacting(step.mood))),
                len(standings) if step.demoted else step.place,
                column,
                step.points,
                Picture(artwork(medal) if medal else document(""), place),
                step.won,
                winnings(step.seat),
            )
        )
    yield Podium(steps, nobody_won=not is_won(standings))
