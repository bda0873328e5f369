"""What the history screens share."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from companion.conventions import date_text
from companion.language import Text, _, labelled, listed, ngettext, pgettext
from companion.rules.game import Standing
from companion.storage.history import Summary
from companion.storage.journal import Status
from companion.table.history.events import UndoEdit
from companion.table.history.view import HistoryView
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import PRACTICE
from companion.ui.history.game_history import GameHistory
from companion.ui.page import Page, Steady
from companion.ui.screen import Navigator


def history_of(app: Navigator) -> HistoryView:
    return app.view.history or HistoryView()


def draw_undo(page: Page, app: Navigator, box: Box) -> None:
    undo = history_of(app).undo
    face = page.key(box, "undo", Steady(app.sender(UndoEdit())) if undo else None, theme.CAUTION)
    ink = theme.INK if undo else theme.DISABLED.ink
    picture, words = face.inset(10, 1).cut_left(26)
    page.art(picture, "undo", ink)
    page.text(
        words, _("Undo {step}").format(step=undo) if undo else _("Undo"), colour=ink, bold=True, shorten=True
    )


def draw_pager(
    page: Page, box: Box, at: int, pages: int, turn_to: Callable[[int], object], ink: str = theme.INK
) -> None:
    """In a box at least 380 wide. The outer buttons leap a tenth of a long list."""

    def turner(by: int) -> Callable[[], object] | None:
        wanted = max(0, min(at + by, pages - 1))
        return None if wanted == at else Steady(lambda: turn_to(wanted))

    if pages < 2:
        return
    if pages > 10:
        leap = max(5, pages // 10)
        (first, box) = box.cut_left(52, gap=6)
        (last, box) = box.cut_right(52, gap=6)
        page.icon_button(first, "leap back", "leap", turner(-leap), turn=180)
        page.icon_button(last, "leap on", "leap", turner(leap))
    previous, box = box.cut_left(64, gap=0)
    following, box = box.cut_right(64, gap=0)
    page.icon_button(previous, "previous page", "arrow", turner(-1), turn=-90)
    page.icon_button(following, "next page", "arrow", turner(1), turn=90)
    page.text(box, f"{at + 1} / {pages}", colour=ink, bold=True, align="centre")


def draw_nothing_yet(page: Page, box: Box, text: Text, art: str = "chart") -> None:
    picture, words = box.centred(520, 180).cut_top(100)
    page.art(picture, art, theme.SHADE)
    page.text(words, text, theme.LARGE, colour=theme.SOFT_INK, align="centre")


def day(summary: Summary) -> Text:
    return date_text(date.fromtimestamp(summary.started))


def seat_name(name: str, standing: Standing) -> Text:
    # Translators: Whoever played on when {name} left.
    return _("{name}’s stand-in").format(name=name) if standing.stood_in else name


def headline(app: Navigator, summary: Summary) -> Text:
    return labelled(PRACTICE if summary.practice else "", _outcome(app, summary))


def _outcome(app: Navigator, summary: Summary) -> Text:
    if not summary.finished:
        return (
            pgettext("state of a game", "Given up")
            if summary.status is Status.GIVEN_UP
            else pgettext("state of a game", "Not finished")
        )
    if winners := [seat_name(name, standing) for name, standing in summary.seats if standing.won]:
        return ngettext("{names} won", "{names} won", len(winners)).format(names=listed(winners))
    return game_of(app, summary).history.nobody_won


class ListedGame(NamedTuple):
    title: Text
    emblem: str
    colour: str
    history: GameHistory


def game_of(app: Navigator, summary: Summary) -> ListedGame:
    """A later release may have stored a kind of game that this one does not have."""
    if game := app.games.get(summary.game):
        return ListedGame(game.title, game.emblem, game.colour, game.history)
    return ListedGame(summary.game, "question", theme.SHADE, GameHistory())
