"""Where things are on the screens beside the board. Each place keeps its meaning for a whole game."""

from typing import NamedTuple

from companion.ui import theme
from companion.ui.box import Box


class Places(NamedTuple):
    board: Box  # With the arrows on its edges.
    players: Box
    card: Box  # The instruction: a picture, and words below it.
    no: Box  # On the card, above the main button.
    die: Box
    main: Box
    undo: Box
    hint: Box
    menu: Box

    @classmethod
    def on(cls, page: Box) -> "Places":
        body = page.cut_top(theme.BANNER, gap=0)[1]
        board, side = body.inset(2).cut_left(body.height - 4, gap=6)
        players, side = side._replace(width=side.width - 4).inset(0, 4).cut_top(58, gap=6)
        footer, side = side.cut_bottom(50, gap=6)
        row, card = side.cut_bottom(60, gap=6)
        die, main = row.cut_left(196, gap=6)
        menu, footer = footer.cut_right(56, gap=6)
        hint, undo = footer.cut_right(98, gap=6)
        no = Box(card.right - 106, card.bottom - 64, 100, 58)
        return cls(board, players, card, no, die, main, undo, hint, menu)
