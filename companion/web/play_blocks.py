"""Blocks that the games share: the players, an instruction in pictures, a big moment and the podium."""

from collections.abc import Callable, Iterator, Sequence

from companion.frozen import Frozen
from companion.language import Text, _
from companion.table.view import View
from companion.ui import podium
from companion.ui.artwork import artwork, document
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


def result_blocks(
    view: View, winnings: Callable[[int], Sequence[Picture]] = lambda _seat: (), demoted_art: str = "flag"
) -> Iterator[Block]:
    """The page of a game that is finished or given up. `winnings` gives a seat's small pictures."""
    game = view.game
    assert game is not None
    yield Banner(game.sentence, game.detail, Picture(artwork("trophy" if view.result else "flag")))
    if view.result is None:
        seats = zip(game.looks, game.occupants, strict=True)
        yield Hand([Card(Picture(portrait(look)), occupant.name) for look, occupant in seats])
        return
    standings = view.result.standings
    places, order = podium.places(standings), podium.podium_order(standings)
    steps = []
    for seat in sorted(order, key=places.__getitem__):
        standing, place = standings[seat], places[seat]
        medal = demoted_art if standing.demoted else f"medal-{place}" if place <= 3 else None
        steps.append(
            Step(
                game.occupants[seat].name,
                Picture(portrait(game.looks[seat])),
                len(standings) if standing.demoted else place,
                order.index(seat),
                "" if standing.score is None else str(standing.score).replace("-", "−"),
                Picture(artwork(medal) if medal else document(""), _("Place {number}").format(number=place)),
                standing.won,
                winnings(seat),
            )
        )
    yield Podium(steps)
