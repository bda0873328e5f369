"""Where things are on the screens beside the board. Each place keeps its meaning for a whole game."""

from typing import NamedTuple

from companion.ui.box import Box


class Places(NamedTuple):
    board: Box  # As high as the page, with the arrows on its edges.
    players: Box
    sentence: Box
    card: Box  # The instruction: a picture, and any words below it.
    no: Box  # On the card, beside its picture.
    die: Box
    main: Box
    undo: Box
    hint: Box
    menu: Box

    @classmethod
    def on(cls, page: Box) -> "Places":
        board, side = page.inset(2).cut_left(page.height - 4, gap=4)
        players, side = side._replace(width=side.width - 2).inset(0, 2).cut_top(62, gap=4)
        sentence, side = side.cut_top(108, gap=4)
        footer, side = side.cut_bottom(50, gap=4)
        row, card = side.cut_bottom(58, gap=4)
        die, main = row.cut_left(156, gap=4)
        menu, footer = footer.cut_right(50, gap=4)
        hint, undo = footer.cut_right(50, gap=4)
        no = Box(card.right - 122, card.y + 20, 112, 58)
        return cls(board, players, sentence, card, no, die, main, undo, hint, menu)

    @property
    def whole_row(self) -> Box:
        """That of the die and the main button. It is all the main button's where no real die is entered."""
        return self.die._replace(width=self.main.right - self.die.x)
