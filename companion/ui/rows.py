"""Screens that are only rows: questions, buttons and notes. One piece of code lays them out."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from companion.frozen import Frozen
from companion.language import Text, labelled
from companion.questions import ON_OR_OFF, Question, questions_of
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.screen import Screen

_GAP = 10


class Row(NamedTuple):
    draw: Callable[[Page, Box], object]
    height: float  # At most. Rows shrink alike until all fit.


class Key(NamedTuple):
    label: Text
    icon: str | None
    on_tap: Callable[[], object] | None  # None: greyed out.
    style: theme.ButtonStyle = theme.PLAIN


class Tile(NamedTuple):
    """A large button that is chosen by its picture."""

    label: Text
    draw: Callable[[Page, Box], object]
    on_tap: Callable[[], object] | None  # None: greyed out.
    style: theme.ButtonStyle = theme.PLAIN
    about: Text = ""
    name: Text = ""  # Of its target, where the label will not do.


class RowsScreen(Screen):
    @property
    @abstractmethod
    def title(self) -> Text: ...

    @abstractmethod
    def rows(self) -> Iterable[Row]: ...

    def draw(self, page: Page) -> None:
        draw_rows(page, frame.header(page, self.app, self.title), self.rows())


def draw_rows(page: Page, box: Box, rows: Iterable[Row]) -> None:
    rows = list(rows)
    share = min(1.0, (box.height - _GAP * (len(rows) - 1)) / sum(row.height for row in rows))
    for row in rows:
        strip, box = box.cut_top(row.height * share, gap=_GAP)
        row.draw(page, strip)


def note(text: Text, size: int = theme.BODY) -> Row:
    return Row(lambda page, box: page.text(box, text, size, colour=theme.SOFT_INK), 52)


def keys(items: Sequence[Key], columns: int, height: float = 92, size: int = 20) -> Iterator[Row]:
    def draw(in_row: Sequence[Key], page: Page, box: Box) -> None:
        for cell, key in zip(box.columns(columns, gap=_GAP), in_row, strict=False):
            page.button(cell, key.label, key.on_tap, key.style, icon=key.icon, size=size)

    return (Row(partial(draw, items[at : at + columns]), height) for at in range(0, len(items), columns))


def showing(picture: str, colour: str = theme.INK) -> Callable[[Page, Box], None]:
    """Draws a square picture on a tile."""
    return lambda page, box: page.art(box, picture, colour)


def tiles(items: Sequence[Tile], columns: int, height: float, label_height: float = 30) -> Iterator[Row]:
    def draw(in_row: Sequence[Tile], page: Page, box: Box) -> None:
        for cell, tile in zip(box.columns(columns, gap=_GAP), in_row, strict=False):
            face = page.key(cell, tile.name or tile.label, tile.on_tap, tile.style)
            rest = face.inset(8)
            if tile.about:
                about, rest = rest.cut_bottom(96, gap=0)
                page.text(about, tile.about, colour=theme.SOFT_INK, align="centre", top=True)
            label, picture = rest.cut_bottom(label_height)
            tile.draw(page, picture)
            page.text(label, tile.label, 20, colour=tile.style.ink, bold=True, align="centre")
            if not tile.on_tap:
                page.panel(face, theme.DISABLED.face + "c0")

    return (Row(partial(draw, items[at : at + columns]), height) for at in range(0, len(items), columns))


def asked(question: Question, chosen: object, choose: Callable[[Any], object]) -> Iterator[Row]:
    def draw(page: Page, box: Box) -> None:
        words, box = box.cut_left(box.width * 0.3)
        page.text(words, question.title, bold=True)
        for cell, value in zip(box.columns(len(question.answers), gap=6), question.answers, strict=True):
            label, style = question.answers[value], theme.CHOSEN if value == chosen else theme.PLAIN
            # Several questions may have an On, so its name says which.
            name = labelled(question.title, label) if question.answers is ON_OR_OFF else label
            face = page.key(cell, name, partial(choose, value), style).inset(6, 2)
            page.text(face, label, colour=style.ink, bold=True, align="centre")

    yield Row(draw, 72)
    if question.about:
        yield note(question.about)


def form(
    values: Frozen, change: Callable[[str, Any], object], fields: Iterable[str] | None = None
) -> Iterator[Row]:
    """The questions that those fields declare, or all that `values` has."""
    questions = questions_of(type(values))
    for field in questions if fields is None else fields:
        yield from asked(questions[field], getattr(values, field), partial(change, field))
