"""What is beside the board: the players with their cards, the die and the buttons."""

from companion.games.highly_suspect.rules.actions import Roll
from companion.games.highly_suspect.screens.pictures import counter_of
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.table.view import GameView, Offer
from companion.ui import theme
from companion.ui.artwork import die
from companion.ui.box import Box
from companion.ui.page import Page, Steady
from companion.ui.portraits import portrait, reward_card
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


def draw_players(page: Page, box: Box, game: HighlySuspectView) -> None:
    players = game.setup.players
    for seat, (player, cell) in enumerate(zip(players, box.columns(len(players), gap=4), strict=True)):
        active = game.looks[seat].colour == game.colour
        page.panel(cell, theme.NIGHT if active else theme.CARD)
        name, row = cell.inset(4, 2).cut_bottom(19, gap=0)
        ink = theme.WHITE if active else theme.INK
        page.text(name, player.name, theme.SMALL, colour=ink, bold=True, align="centre", shorten=True)
        for detective in player.detectives:
            picture, row = row.cut_left(35, gap=2)
            page.svg(picture.square(), counter_of(game, detective))
        count = game.cards[seat] + game.cards_to_go(seat)
        step = min(21, (row.width - 18) / max(count - 1, 1))
        for index in reversed(range(count)):
            card = Box(row.x + index * step, row.y + 5, 18, 26)
            if index < game.cards[seat]:
                page.svg(card, reward_card(None), pops_as=("held", seat, index))
            else:
                page.panel(card.inset(-1), theme.NIGHT if active else theme.CARD, radius=4)
                page.panel(card, theme.DUSK if active else theme.SHADE, radius=3)
