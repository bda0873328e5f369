"""Explaining a situation, once, to a player who meets it for the first time."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from companion.language import _
from companion.rules.events import Event
from companion.table.player_events import SetNumber
from companion.table.view import GameView, View
from companion.ui import theme
from companion.ui.lesson import Lesson, draw_lesson
from companion.ui.page import Page, Steady
from companion.ui.portraits import portrait


class Explanation(NamedTuple):
    key: str  # Stored in profiles, so it must never change.
    seat: int  # Who meets the situation.
    lesson: Lesson


Explain = Callable[[GameView], Iterable[Explanation]]  # All that fit a view, the most basic first.


class Explainer:
    """Everybody at the table hears an explanation, so it counts for all of them."""

    def __init__(self, send: Callable[[Event], None]) -> None:
        self._send = send
        self._showing: Explanation | None = None
        self._sent: set[tuple[str, str]] = set()  # Marks that the view may not have yet.

    def follow(self, before: View, view: View) -> None:
        """Whoever plays on at the real table has understood, and need not tap."""
        if before.opened != view.opened:
            self._showing, self._sent = None, set()
        elif self._showing and view.game and before.revision != view.revision:
            self._mark(view.game, _heard(view.game, self._showing))

    def draw(self, page: Page, view: View, explain: Explain, say_again: Callable[[], None]) -> bool:
        """False if there is nothing to explain, and so nothing was drawn."""
        game = view.game
        fitting = explain(game) if game and view.settings.explain else ()
        self._showing = next((one for one in fitting if self._is_new(one, view)), None)
        if game is None or (explanation := self._showing) is None:
            return False
        look = game.looks[explanation.seat]
        strip, box = page.box.cut_top(theme.BANNER, gap=0)
        page.panel(strip, theme.paint(look.colour), radius=0)
        page.target(strip, "hear it again", Steady(say_again))
        face, words = strip.inset(10, 1).cut_left(56, gap=10)
        page.panel(face.centred(56), theme.CARD, radius=28)
        page.svg(face.centred(48), portrait(look))
        speaker, words = words.cut_right(40)
        ink = theme.ink_on(theme.paint(look.colour))
        page.art(speaker, "speaker", ink)
        page.text(words, explanation.lesson.title, 34, least=theme.SENTENCE, colour=ink, bold=True)
        enough, words = draw_lesson(page, box.inset(12, 10), explanation.lesson).cut_top(theme.TARGET)
        understood, words = words.cut_bottom(56, gap=0)[1].cut_bottom(96)
        page.text(words, explanation.lesson.text, theme.LARGE)
        tick = page.key(
            understood, "understood", lambda: self._mark(game, _heard(game, explanation)), theme.PRIMARY
        )
        page.art(tick.centred(64), "check", theme.WHITE)
        page.button(enough.cut_right(240)[0], _("We know this game"), lambda: self._mark(game, _knows(game)))
        return True

    def _is_new(self, explanation: Explanation, view: View) -> bool:
        assert view.game
        name, computer = view.game.occupants[explanation.seat]
        marks = (_knows(view.game), _heard(view.game, explanation))
        return not computer and not any(view.roster.number(name, m) or (name, m) in self._sent for m in marks)

    def _mark(self, game: GameView, mark: str) -> None:
        self._showing = None
        for name, computer in game.occupants:
            if not computer:
                self._sent.add((name, mark))
                self._send(SetNumber(name, mark, 1))


def _heard(game: GameView, explanation: Explanation) -> str:
    return f"heard {game.game} {explanation.key}"


def _knows(game: GameView) -> str:
    """The database's second migration gives this mark to whoever had finished the game before."""
    return f"knows {game.game}"
