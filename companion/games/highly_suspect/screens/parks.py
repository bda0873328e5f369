"""Choosing a park, and looking after the family's own."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from companion.frozen import replace
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.settings import shelf_changes, shelf_of
from companion.games.highly_suspect.rules.shelf import Shelf
from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS, NamedPark
from companion.games.highly_suspect.screens.park_editor import ParkEditorScreen
from companion.games.highly_suspect.screens.park_gallery import Gallery, ask_for_name
from companion.language import Text, _, pgettext
from companion.table.events import ChangeSettings
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page, Steady
from companion.ui.rows import Key
from companion.ui.screen import Navigator, Screen


class ChooseParkScreen(Screen):
    """It goes back, and then calls `choose`. With `for_table`, the park is marked as the real table's too."""

    def __init__(
        self,
        app: Navigator,
        chosen: Park | None,
        choose: Callable[[Park], object],
        *,
        for_table: bool = False,
    ) -> None:
        super().__init__(app)
        self._chosen, self._choose, self._for_table = chosen, choose, for_table
        self._gallery = Gallery(app)

    def draw(self, page: Page) -> None:
        shelf = shelf_of(self.app.view.settings)
        title = _("Which park is on your table?") if self._for_table else _("Pick a park")
        page.say(title)
        chosen = next(
            (one for one in (shelf.on_table, *shelf.parks) if one and one.park == self._chosen), None
        )
        self._gallery.draw(
            page, title, shelf.parks, chosen, lambda one: self._finish(shelf, one), on_new=self._make_new
        )

    def _make_new(self) -> None:
        self.app.open(ParkEditorScreen(self.app, save=self._finish))

    def _finish(self, shelf: Shelf, one: NamedPark) -> None:
        shelf = replace(shelf, on_table=one) if self._for_table else shelf
        if shelf != shelf_of(self.app.view.settings):
            self.app.send(ChangeSettings(shelf_changes(shelf)))
        self.app.back()
        self._choose(one.park)


class _Change(NamedTuple):
    name: Text
    before: Shelf
    after: Shelf


class FamilyParksScreen(Screen):
    """A tap selects a park, and the keys below act on it."""

    work = ("_changes",)

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._gallery = Gallery(app)
        self._changes: list[_Change] = []
        self._selected = shelf_of(app.view.settings).on_table
        self._refusal: Text | None = None

    def draw(self, page: Page) -> None:
        shelf = shelf_of(self.app.view.settings)
        one = self._selected if self._selected in shelf.parks else None
        footer = self._gallery.draw(
            page,
            _("Your parks"),
            (*shelf.own, *SHIPPED_PARKS),
            one,
            self._select,
            on_new=partial(self._edit, None),
            on_table=shelf.on_table,
            footer=58,
        )
        undo, footer = footer.cut_right(156, gap=12)
        # If a game has mended a park since, undo would take that back too.
        latest = self._changes[-1] if self._changes and self._changes[-1].after == shelf else None
        if latest:
            # Translators: {step} is an entry with the context "step to undo". There is room for about 20
            # letters of it.
            label = _("Undo {step}").format(step=latest.name)
            page.button(undo, label, Steady(self._undo), icon="undo", size=theme.SMALL)
        if one and not self._refusal:
            for cell, key in zip(footer.columns(5, gap=6), self._keys(shelf, one), strict=False):
                _draw_key(page, cell, key)
        else:
            page.panel(footer, theme.WARNING if self._refusal else theme.CARD)
            page.text(footer.inset(12, 2), self._refusal or _("Tap a park, or make a new one."))

    def _keys(self, shelf: Shelf, one: NamedPark) -> Iterator[Key]:
        mark = partial(self._change, pgettext("step to undo", "choice"), replace(shelf, on_table=one), one)
        # Translators: A button: this is the park that our real board has.
        yield Key(_("On our table"), "table", mark, theme.CAUTION if one == shelf.on_table else theme.PLAIN)
        yield Key(pgettext("button: edit a park", "Change"), "pencil", partial(self._edit, one))
        copy = shelf.new(one.park)
        yield Key(
            pgettext("button: copy a park", "Copy"),
            "copy",
            partial(self._change, pgettext("step to undo", "copy"), shelf.with_park(copy), copy),
        )
        if one.is_own:
            rename = partial(ask_for_name, self.app, one, one.name, partial(self._rename, one))
            yield Key(_("Rename"), "name-tag", rename)
            yield Key(
                _("Delete"),
                "bin",
                partial(self._change, pgettext("step to undo", "deletion"), shelf.without(one), None),
            )

    def _select(self, one: NamedPark | None) -> None:
        self._selected, self._refusal = one, None

    def _edit(self, one: NamedPark | None) -> None:
        self.app.open(
            ParkEditorScreen(
                self.app,
                partial(
                    self._change,
                    pgettext("step to undo", "change") if one else pgettext("step to undo", "new park"),
                ),
                one,
            )
        )

    def _rename(self, one: NamedPark, name: str) -> None:
        renamed = replace(one, name=name)
        self._change(
            pgettext("step to undo", "new name"),
            shelf_of(self.app.view.settings).with_park(renamed, instead_of=one),
            renamed,
        )

    def _change(self, name: Text, after: Shelf, selected: NamedPark | None) -> None:
        before = shelf_of(self.app.view.settings)
        self._refusal = before.lack_of_room() if len(after.own) > len(before.own) else None
        if not self._refusal and after != before:
            self._changes.append(_Change(name, before, after))
            self._selected = selected
            self.app.send(ChangeSettings(shelf_changes(after)))

    def _undo(self) -> None:
        _name, before, after = self._changes.pop()
        self._select(next((one for one in before.own if one not in after.own), before.on_table))
        self.app.send(ChangeSettings(shelf_changes(before)))


def _draw_key(page: Page, box: Box, key: Key) -> None:
    words, picture = page.key(box, key.label, key.on_tap, key.style).inset(2).cut_bottom(20, gap=0)
    page.art(picture.inset(2), key.icon or "dot")
    page.text(words, key.label, theme.SMALL, bold=True, align="centre")
