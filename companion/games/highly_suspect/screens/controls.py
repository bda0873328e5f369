"""The die and the buttons beside the board."""

from companion.games.highly_suspect.rules.actions import Roll
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.table.view import GameView, Offer
from companion.ui import theme
from companion.ui.artwork import die
from companion.ui.box import Box
from companion.ui.page import Page, Steady
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator


def draw_offer(
    page: Page, app: Navigator, box: Box, game: GameView, offer: Offer, size: int = theme.BODY
) -> None:
    """A button that people may well not need is plain, so that a teal one always means "tap me"."""
    send = app.sender(offer.event) if game.allows(offer.event) else None
    page.button(
        box, offer.label, send, theme.PRIMARY if offer.is_main else theme.PLAIN, icon=offer.icon, size=size
    )


def draw_die(page: Page, app: Navigator, box: Box, game: HighlySuspectView) -> None:
    """The three faces of a real die beside whoever rolls it, teal while that is due. Or else the roll."""
    seat = game.die_for
    who, keys = box.cut_left(34, gap=4)
    if seat is None:
        if game.rolled and isinstance(game.prompt, prompts.TiltBoard | prompts.Thinking | prompts.ScoreTurn):
            page.svg(who.square(), portrait(game.looks[game.active]))
            page.svg(keys.cut_left(keys.height)[0], die(game.rolled), pops_as=("die", game.turn, game.rolled))
        return
    due = seat == game.active and not game.pips and not isinstance(game.prompt, prompts.TiltBoard)
    # On a board, a roll too many changes nothing: until the first tilt, the next one replaces it.
    is_harmless = game.board is not None and isinstance(game.prompt, prompts.RollDie)
    page.svg(who.square(), portrait(game.looks[seat]))
    for pips, cell in enumerate(keys.columns(3, gap=4), start=1):
        style = theme.PRIMARY if due else theme.PLAIN
        roll = app.sender(Roll(pips))
        face = page.key(cell, f"roll {pips}", Steady(roll) if is_harmless else roll, style)
        page.svg(face.centred(44 if due else 32), die(pips), opacity=1 if due else 0.7)
