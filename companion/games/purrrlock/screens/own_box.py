"""Setting the mix of tokens and the dog's name to those in the owner's box, which we do not know."""

from functools import partial

from companion.games.purrrlock.rules.cards import Suspect
from companion.games.purrrlock.rules.settings import DOG_NAME, PAW_PRINTS
from companion.games.purrrlock.rules.state import DEFAULT_TOKEN_MIX, MOST_OF_A_VALUE
from companion.games.purrrlock.rules.trail import LONGEST_TRAIL, TOKEN_VALUES
from companion.games.purrrlock.rules.words import suspect_name
from companion.games.purrrlock.screens.pieces import draw_suspect, draw_token
from companion.language import _
from companion.rules.common import clean_name
from companion.table.events import ChangeSettings
from companion.ui import theme
from companion.ui.frame import header, stepper
from companion.ui.keyboard import KeyboardScreen
from companion.ui.page import Page
from companion.ui.screen import Screen


class OwnBoxScreen(Screen):
    def draw(self, page: Page) -> None:
        settings = self.app.view.settings
        note, box = header(page, self.app, _("Paw Prints and the dog")).cut_top(48, gap=4)
        text = _(
            "Six of each value and the name “Dog” are our own choices. Make them match your box"
            " for the next game."
        )
        page.text(note, text, colour=theme.SOFT_INK)
        tokens, box = box.cut_top(180)
        mix = PAW_PRINTS.of(settings)
        for index, (cell, value) in enumerate(zip(tokens.columns(3), TOKEN_VALUES, strict=True)):
            page.panel(cell, theme.SHADE)
            buttons, picture = cell.inset(30, 12).cut_bottom(52)
            draw_token(page, picture.square(), value, face_up=True)
            fewest = min(mix[index] + 1, max(0, LONGEST_TRAIL - sum(mix) + mix[index]))
            allowed = range(fewest, MOST_OF_A_VALUE + 1)
            stepper(
                page, buttons, f"tokens worth {value}", mix[index], allowed, partial(self._set_count, index)
            )
        dog, reset = box.cut_top(76)
        page.panel(dog, theme.SHADE)
        rename, dog = dog.inset(12, 10).cut_right(280)
        picture, name = dog.cut_left(56, gap=12)
        draw_suspect(page, picture, Suspect.DOG)
        page.text(
            name, suspect_name(Suspect.DOG, DOG_NAME.of(settings)), theme.SENTENCE, bold=True, shorten=True
        )
        keyboard = partial(KeyboardScreen, title=_("What is the dog called?"), accept=self._name_dog)
        page.button(rename, _("Name the dog"), self.app.opener(keyboard), icon="pencil")
        ours = ChangeSettings({"paw_prints": DEFAULT_TOKEN_MIX, "dog_name": ""})
        changed = mix != DEFAULT_TOKEN_MIX or DOG_NAME.of(settings)
        page.button(
            reset.cut_right(292)[0],
            _("Back to ours"),
            self.app.sender(ours) if changed else None,
            icon="undo",
        )

    def _set_count(self, index: int, count: int) -> None:
        mix = list(PAW_PRINTS.of(self.app.view.settings))
        mix[index] = count
        self.app.send(ChangeSettings({"paw_prints": tuple(mix)}))

    def _name_dog(self, name: str) -> None:
        self.app.send(ChangeSettings({"dog_name": clean_name(name)}))
