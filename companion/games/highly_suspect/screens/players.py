"""The players of Highly Suspect! as pictures: their faces, their detectives and the cards that they hold."""

from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.portraits import portrait, reward_card


def counter_of(game: HighlySuspectView, counter: Counter) -> str:
    return artwork("crook") if counter is CROOK else portrait(game.detectives[counter])


def draw_players(page: Page, box: Box, game: HighlySuspectView) -> None:
    players, options = game.setup.players, game.setup.options
    for seat, (player, cell) in enumerate(zip(players, box.columns(len(players), gap=4), strict=True)):
        active = game.looks[seat].colour == game.colour
        page.panel(cell, theme.NIGHT if active else theme.CARD)
        name, row = cell.inset(4, 2).cut_bottom(19, gap=0)
        ink = theme.WHITE if active else theme.INK
        page.text(name, player.name, theme.SMALL, colour=ink, bold=True, align="centre", shorten=True)
        for detective in player.detectives:
            picture, row = row.cut_left(35, gap=2)
            page.svg(picture.square(), counter_of(game, detective))
        # Empty places show how far the game's end is.
        count = max(game.cards[seat], 0 if options.per_detective else options.cards_to_end)
        step = min(21, (row.width - 18) / max(count - 1, 1))
        for index in reversed(range(count)):
            card = Box(row.x + index * step, row.y + 5, 18, 26)
            if index < game.cards[seat]:
                page.svg(card, reward_card(None), pops_as=("held", seat, index))
            else:
                page.panel(card.inset(-1), theme.NIGHT if active else theme.CARD, radius=4)
                page.panel(card, theme.DUSK if active else theme.SHADE, radius=3)
