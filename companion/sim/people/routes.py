"""The touches by which people enter a move on the table's screen, which speaks English."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from companion.games.highly_suspect.rules import actions
from companion.games.highly_suspect.rules.actions import Place, Tilt
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.screens.sides import play_layout
from companion.games.highly_suspect.session import view as park_view
from companion.games.purrrlock.rules.actions import (
    AskGuess,
    AskLead,
    Clue,
    Guess,
    Hide,
    Investigate,
    ShowToken,
)
from companion.games.purrrlock.rules.cards import Claim, Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.session import view as card_view
from companion.grid import Square
from companion.rules.events import Event
from companion.table.view import View
from companion.ui.box import Box
from companion.ui.page import Page, Point

SWIPES, SWIPE_LENGTH = 0.3, 70  # Their share of the tilts.

_COVERS = ("go on", "scene", "check")  # Each ends what hides the game.


class Stroke(NamedTuple):
    target: str
    within: Box | None = None  # A part of it.
    by: Point = (0, 0)  # For a swipe.


def route(
    event: Event, view: Callable[[], View], page: Callable[[], Page], chance: Random
) -> Iterator[Stroke]:
    """Each is chosen when the one before has been made. It ends early where they know no way."""
    while not (direct := [one.name for one in page().targets if one.event == event]):
        cover = next((one.name for one in page().targets if one.name in _COVERS), None)
        if cover is None:
            break
        yield Stroke(cover)
    game = view().game
    if direct:
        yield Stroke(chance.choice(direct))
    elif isinstance(game, park_view.HighlySuspectView):
        yield from _in_the_park(event, game, page(), chance)
    elif isinstance(game, card_view.PurrrlockView):
        yield from map(Stroke, _with_cards(event, game))


def _in_the_park(
    event: Event, game: park_view.HighlySuspectView, page: Page, chance: Random
) -> Iterator[Stroke]:
    def square(where: Square) -> Stroke:
        assert game.board is not None
        return Stroke("board", play_layout(Places.on(page.box).board, game.board, 0).cell(where).inset(6))

    board = game.board
    match event:
        case actions.ShowCards(_seat, values):
            yield from (Stroke(str(value)) for value in values)
        case Tilt(side) if board and not game.waiting:
            if any(target.name == side for target in page.targets) and chance.random() > SWIPES:
                yield Stroke(side)
            else:
                east, north = side.step
                start = square(chance.choice(list(board.position.values())))
                yield start._replace(by=(east * SWIPE_LENGTH, -north * SWIPE_LENGTH))
        case Place(detective, where) if board and where in board.lit and game.placing:
            if detective is game.placing.detective and where not in board.position.values():
                yield square(where)


def _with_cards(event: Event, game: card_view.PurrrlockView) -> list[str]:
    prompt = game.prompt
    match event:
        case Hide(seat, card) if card and prompt == card_view.TellReferee(seat):
            return [str(card)]
        case AskLead(seat, card) if _wants_clue(game, seat):
            return [str(card)]
        case Clue(seat, card, lead) if _wants_clue(game, seat) and not game.table.detectives[seat].refereed:
            return [str(card), "lead" if lead else "dead end"]
        case Investigate(_seat, cards):
            return list(map(str, cards))
        case AskGuess(seat, claim, paws):
            return [*_to_the_guess(game, seat, paws), str(claim), "That’s my guess"]
        case Guess(seat, claim, right, paws) if not game.table.detectives[seat].refereed:
            opening, verdict = _to_the_guess(game, seat, paws), "right" if right else "wrong"
            if game.table.players[seat].help is not Help.NONE:
                return [*opening, str(claim), verdict] if isinstance(claim, Claim) else []
            return [*opening, f"{claim} {verdict}"] if isinstance(claim, Unnamed) else []
        case ShowToken(place, value) if isinstance(prompt, card_view.EnterToken) and prompt.place == place:
            return [f"worth {value}"]
    return []


def _wants_clue(game: card_view.PurrrlockView, seat: int) -> bool:
    is_asking = isinstance(game.prompt, card_view.EnterEvidence | card_view.Investigate)
    return is_asking and isinstance(game, card_view.CountedView) and game.entering_for == seat


def _to_the_guess(game: card_view.PurrrlockView, seat: int, paws: bool) -> list[str]:
    if not paws:
        return ["Guess"]
    is_alone = sum(not one.computer for one in game.occupants) == 1
    return ["Paws!"] if is_alone else ["Paws!", game.table.names[seat]]
