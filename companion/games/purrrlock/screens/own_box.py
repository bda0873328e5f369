"""Setting the mix of tokens and the dog's name to those in the owner's box, which we do not know."""

from collections.abc import Iterator
from functools import partial

from companion.games.purrrlock.rules.cards import Suspect, suspect_name
from companion.games.purrrlock.rules.settings import DOG_NAME, PAW_PRINTS
from companion.games.purrrlock.rules.state import DEFAULT_TOKEN_MIX, MOST_OF_A_VALUE
from companion.games.purrrlock.rules.trail import LONGEST_TRAIL, TOKEN_VALUES
from companion.games.purrrlock.screens.pieces import draw_suspect, draw_token
from companion.language import _
from companion.rules.common import clean_name
from companion.table.events import ChangeSettings
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import stepper
from companion.ui.keyboard import KeyboardScreen
from companion.ui.page import Page
from companion.ui.rows import Key, Row, RowsScreen, keys, note
from companion.ui.screen import Link

_OURS = _(
    "Six of each value and the name “Dog” are our own choices. Make them match your box for the next game."
)


class OwnBoxScreen(RowsScreen):
    title = _("Paw Prints and the dog")

    def rows(self) -> Iterator[Row]:
        settings = self.app.view.settings
        yield note(_OURS)
        yield Row(self._draw_tokens, 180)
        yield Row(self._draw_dog, 64)
        keyboard = partial(KeyboardScreen, title=_("What is the dog called?"), accept=self._name_dog)
        ours = self.app.sender(ChangeSettings({PAW_PRINTS.key: DEFAULT_TOKEN_MIX, DOG_NAME.key: ""}))
        is_changed = PAW_PRINTS.of(settings) != DEFAULT_TOKEN_MIX or DOG_NAME.of(settings)
        rename = Key(_("Name the dog"), "pencil", self.app.opener(keyboard))
        # Translators: A button: go back to the app's own values.
        yield from keys([rename, Key(_("Back to ours"), "undo", ours)] if is_changed else [rename], 2, 64)

    def _draw_tokens(self, page: Page, box: Box) -> None:
        mix = PAW_PRINTS.of(self.app.view.settings)
        for index, (cell, value) in enumerate(zip(box.columns(3), TOKEN_VALUES, strict=True)):
            page.panel(cell, theme.SHADE)
            buttons, picture = cell.inset(30, 12).cut_bottom(52)
            draw_token(page, picture.square(), value, face_up=True)
            fewest = min(mix[index] + 1, max(0, LONGEST_TRAIL - sum(mix) + mix[index]))
            allowed, change = range(fewest, MOST_OF_A_VALUE + 1), partial(self._set_count, index)
            stepper(page, buttons, f"tokens worth {value}", mix[index], allowed, change)

    def _draw_dog(self, page: Page, box: Box) -> None:
        page.panel(box, theme.SHADE)
        picture, words = box.inset(12, 4).cut_left(56, gap=12)
        draw_suspect(page, picture, Suspect.DOG)
        name = suspect_name(Suspect.DOG, DOG_NAME.of(self.app.view.settings))
        page.text(words, name, theme.SENTENCE, bold=True, shorten=True)

    def _set_count(self, index: int, count: int) -> None:
        mix = list(PAW_PRINTS.of(self.app.view.settings))
        mix[index] = count
        self.app.send(ChangeSettings({PAW_PRINTS.key: tuple(mix)}))

    def _name_dog(self, name: str) -> None:
        self.app.send(ChangeSettings({DOG_NAME.key: clean_name(name)}))


OWN_BOX = Link(OwnBoxScreen.title, "paw", OwnBoxScreen)
