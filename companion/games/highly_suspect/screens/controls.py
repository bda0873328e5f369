"""The die and the four buttons beside the board: the main one, Undo, Hint and Menu."""

from collections.abc import Callable

from companion.games.highly_suspect.rules.actions import Roll, Stop
from companion.games.highly_suspect.screens.players import portrait_of
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.language import _
from companion.table.view import GameView, Offer
from companion.ui import theme
from companion.ui.artwork import die
from companion.ui.box import Box
from companion.ui.page import Page, Steady
from companion.ui.screen import Navigator

# Main buttons that people may well not need are plain, so that a teal one always means "tap me".
_OPTIONAL: dict[type, str] = {Stop: "flag", events.StrikeTilt: "undo"}


def draw_main(page: Page, app: Navigator, box: Box, offer: Offer) -> None:
    icon = _OPTIONAL.get(type(offer.event))
    style = theme.PLAIN if icon else theme.PRIMARY
    page.button(box, offer.label, app.sender(offer.event), style, icon=icon or "check", size=20)


def draw_hint(page: Page, app: Navigator, box: Box, game: GameView) -> None:
    ask: Callable[[], None] | None = app.sender(events.AskHint()) if game.allows(events.AskHint()) else None
    page.button(box, _("Hint"), ask, icon="bulb")


def draw_die(page: Page, app: Navigator, box: Box, game: HighlySuspectView) -> None:
    """The three faces of a real die beside whoever rolls it, teal while that is due. Or else the roll."""
    seat = game.die_for
    who, keys = box.cut_left(34, gap=4)
    if seat is None:
        if game.rolled and isinstance(game.prompt, prompts.TiltBoard | prompts.Thinking | prompts.ScoreTurn):
            page.svg(who.square(), portrait_of(page.wording, game, game.active))
            page.svg(keys.cut_left(keys.height)[0], die(game.rolled), pops_as=("die", game.turn, game.rolled))
        return
    due = seat == game.active and not game.pips and not isinstance(game.prompt, prompts.TiltBoard)
    # On a board, a roll too many changes nothing: until the first tilt, the next one replaces it.
    is_harmless = game.board is not None and isinstance(game.prompt, prompts.RollDie)
    page.svg(who.square(), portrait_of(page.wording, game, seat))
    for pips, cell in enumerate(keys.columns(3, gap=4), start=1):
        style = theme.PRIMARY if due else theme.PLAIN
        roll = app.sender(Roll(pips))
        face = page.key(cell, f"roll {pips}", Steady(roll) if is_harmless else roll, style)
        page.svg(face.centred(44 if due else 32), die(pips), opacity=1 if due else 0.7)
