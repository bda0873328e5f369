"""Something is wrong: the rare repairs, chosen by picture."""

from collections.abc import Callable
from functools import partial

from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.screens.pictures import Part, draw_row, icon, small_board, square, tilting
from companion.games.highly_suspect.screens.players import counter_of
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session.view import HighlySuspectView, Nudge
from companion.language import Text, _
from companion.rules.events import Event
from companion.ui import frame, theme
from companion.ui.artwork import artwork, die
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator, Screen

Repair = tuple[Text, list[Part], Callable[[], object] | None]


class RepairScreen(Screen):
    """Each repair has a fixed place, and is greyed while it does not apply."""

    title = _("Something is wrong")

    def __init__(self, app: Navigator, fix_counter: Callable[[], None]) -> None:
        super().__init__(app)
        self._fix_counter = fix_counter

    def draw(self, page: Page) -> None:
        game = self.app.view.game
        assert isinstance(game, HighlySuspectView)
        red, crook = (
            counter_of(game, game.setup.detectives[0]),
            counter_of(game, CROOK),
        )
        tilt, arrow = tilting(theme.WHITE), icon("arrow", turn=90)
        following = portrait(game.looks[(game.active + bool(game.pips < game.rolled)) % len(game.cards)])
        movable = game.board is not None and game.allows(events.Pause())
        change_roll = self.app.opener(ChangeRollScreen) if game.allows(events.ChangeRoll(1)) else None
        stuck = [square(red, lit=False), arrow, square(artwork("question", theme.INK), lit=False)]
        repairs: list[Repair] = [
            (_("A counter is stuck or elsewhere"), stuck, self._show_counters if movable else None),
            (_("The roll is wrong"), [Part(die(3)), arrow, Part(die(1))], change_roll),
            (
                _("That tilt was an accident"),
                [tilt, icon("cross", theme.WRONG)],
                self._do(events.StrikeTilt()),
            ),
            (
                _("That was the next player's tilt"),
                [tilt, arrow, Part(following)],
                self._do(events.HandOver()),
            ),
            (_("Count the same side twice"), [tilt, icon("plus"), tilt], self._do(events.CountRepeat())),
            (
                _("Accept the board as it lies"),
                [small_board(None, theme.WHITE, red, crook), icon("check", theme.GOOD)],
                self._do(events.AcceptBoard()),
            ),
            self._overruling(page, game),
        ]
        page.say(_("What is wrong? Tap its picture."))
        cells = frame.header(page, self.app, _("Something is wrong")).grid(4, 2, gap=10)
        for (label, parts, on_tap), cell in zip(repairs, cells, strict=False):
            face = page.key(cell, label, on_tap)
            words, picture = face.inset(8).cut_bottom(76)
            draw_row(page, picture.inset(0, 6), parts)
            page.text(words, label, 20, bold=True, align="centre")
            if not on_tap:
                page.panel(face, theme.DISABLED.face + "c0")

    def _overruling(self, page: Page, game: HighlySuspectView) -> Repair:
        """Shows the marked square as it really is."""
        offer = next((one for one in game.offers if isinstance(one.event, events.OverruleSensor)), None)
        there = [counter_of(game, game.prompt.counter)] if isinstance(game.prompt, Nudge) else []
        parts = [square(*there, artwork("ring", theme.WRONG), lit=False), icon("check", theme.GOOD)]
        return (
            (offer.label, parts, self._do(offer.event))
            if offer
            else (_("A square senses wrongly"), parts, None)
        )

    def _show_counters(self) -> None:
        self.app.close_all()
        self._fix_counter()

    def _do(self, event: Event) -> Callable[[], None] | None:
        game = self.app.view.game
        return partial(_send_and_close, self.app, event) if game and game.allows(event) else None


class ChangeRollScreen(Screen):
    def draw(self, page: Page) -> None:
        box = frame.header(page, self.app, _("What did the die really show?"))
        for pips, cell in enumerate(box.inset(20, 80).columns(3, gap=20), start=1):
            face = page.key(cell, f"roll {pips}", partial(_send_and_close, self.app, events.ChangeRoll(pips)))
            page.svg(face.inset(30).square(), die(pips))


def _send_and_close(app: Navigator, event: Event) -> None:
    app.close_all()
    app.send(event)
