"""The touches by which people enter a move on the table's screen, which speaks English."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from companion.games.highly_suspect.rules import actions
from companion.games.highly_suspect.rules.actions import Place, Tilt
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.screens.sides import play_layout
from companion.games.highly_suspect.session import view as park_view
from companion.games.purrrlock.rules.actions import Clue, Guess, Hide, ShowToken
from companion.games.purrrlock.rules.cards import Claim, Unnamed
from companion.games.purrrlock.session import view as card_view
from companion.games.purrrlock.session.dealt.view import DealtView, ShowCards
from companion.games.purrrlock.session.events import AskGuess, AskLead, Enter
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
        yield from map(Stroke, _with_real_cards(event, game))
    elif isinstance(game, DealtView):
        yield from map(Stroke, _with_dealt_cards(event, game))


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


def _with_real_cards(event: Event, game: card_view.PurrrlockView) -> list[str]:
    prompt = game.prompt
    wants_clue = isinstance(prompt, card_view.EnterEvidence | card_view.Investigate)
    match event:
        case Enter(Hide(seat, card)) if card and prompt == card_view.TellReferee(seat):
            return [str(card)]
        case AskLead(seat, card) if wants_clue and seat == game.entering_for:
            return [str(card)]
        case Enter(Clue(seat, card, lead)) if wants_clue and seat == game.entering_for:
            return [] if game.players[seat].refereed else [str(card), "lead" if lead else "dead end"]
        case AskGuess(seat, claim, paws):
            return [*_to_the_guess(game.names[seat], paws), str(claim), "Ask the referee"]
        case Enter(Guess(seat, claim, right, paws)) if not game.players[seat].refereed:
            opening, verdict = _to_the_guess(game.names[seat], paws), "right" if right else "wrong"
            if game.players[seat].uses_notebook:
                return [*opening, str(claim), verdict] if isinstance(claim, Claim) else []
            return [*opening, f"{claim} {verdict}"] if isinstance(claim, Unnamed) else []
        case Enter(ShowToken(place, value)) if (
            isinstance(prompt, card_view.EnterToken) and prompt.place == place
        ):
            return [f"worth {value}"]
    return []


def _with_dealt_cards(event: Event, game: DealtView) -> list[str]:
    match event:
        case ShowCards(_seat, cards):
            return list(map(str, cards))
        case AskGuess(seat, claim, paws):
            is_alone = sum(not one.computer for one in game.occupants) == 1
            opening = _to_the_guess(game.table.names[seat], paws)
            return [*opening[: 1 if is_alone else None], str(claim), "That’s my guess"]
    return []


def _to_the_guess(name: str, paws: bool) -> list[str]:
    return ["Paws!", name] if paws else ["Guess"]
