"""The menu of Highly Suspect!, and the rare repairs behind it, which are chosen by picture."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from companion.games.highly_suspect.rules.actions import KeepScoreOnly
from companion.games.highly_suspect.screens.board import RING
from companion.games.highly_suspect.screens.pictures import (
    THEN,
    Part,
    counter_of,
    draw_row,
    icon,
    small_board,
    square,
    tilting,
)
from companion.games.highly_suspect.session import events, offers
from companion.games.highly_suspect.session.sentences import TURN_THE_BOARD
from companion.games.highly_suspect.session.view import Nudge, game_of
from companion.language import Text, _
from companion.rules.events import Event
from companion.table.events import ChangeSettings
from companion.table.view import Offer
from companion.ui import theme
from companion.ui.artwork import artwork, die
from companion.ui.box import Box
from companion.ui.menu import MenuScreen
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.rows import Key, Row, RowsScreen, Tile, note, tiles
from companion.ui.screen import MakeScreen, Navigator
from companion.ui.settings import PaceScreen


class GameMenuScreen(MenuScreen):
    def __init__(self, app: Navigator, repairs: MakeScreen | None = None) -> None:
        super().__init__(app)
        self._repairs = repairs

    def own_items(self) -> list[Key]:
        game = game_of(self.app.view)
        has_robots = game.on_screen and any(one.computer for one in game.occupants)
        return [
            Key(RepairScreen.title, "spanner", self._repairs and self.app.opener(self._repairs)),
            Key(_("Pause or practise"), "pause", _sending(self.app, events.Pause())),
            Key(PaceScreen.title, "robot", self.app.opener(PaceScreen) if has_robots else None),
        ]

    def rare_items(self) -> list[Key]:
        app, game = self.app, game_of(self.app.view)
        turn = app.closing_sender(ChangeSettings({"board_turn": (app.view.settings.board_turn + 1) % 4}))
        return [
            Key(TURN_THE_BOARD, "turn", turn if game.board and not game.over else None),
            Key(_("Keep score only from here"), "cards", _sending(app, KeepScoreOnly())),
        ]


class RepairScreen(RowsScreen):
    """It shows only the repairs that apply now."""

    title = _("Something is wrong")

    def __init__(self, app: Navigator, fix_counter: Callable[[], None]) -> None:
        super().__init__(app)
        self._fix_counter = fix_counter

    def draw(self, page: Page) -> None:
        page.say(_("What is wrong? Tap its picture."))
        super().draw(page)

    def rows(self) -> Iterable[Row]:
        game, tilt, check = game_of(self.app.view), tilting(theme.WHITE), icon("check", theme.GOOD)
        detective = portrait(game.looks[0])
        following = game.active + 1 if game.pips < game.rolled else game.active
        stuck = [square(detective, lit=False), THEN, square(artwork("question"), lit=False)]
        fix_counter = self._show_counters if events.ReallyAt in game.allowed_kinds else None
        change_roll = self.app.opener(ChangeRollScreen) if events.ChangeRoll in game.allowed_kinds else None
        repairs = [
            _tile(_("A counter is stuck or elsewhere"), stuck, fix_counter),
            _tile(_("The roll is wrong"), [Part(die(3)), THEN, Part(die(1))], change_roll),
            self._offered(offers.STRIKE, tilt, icon("cross", theme.WRONG)),
            self._offered(
                offers.HAND_OVER, tilt, THEN, Part(portrait(game.looks[following % len(game.looks)]))
            ),
            self._offered(offers.COUNT_REPEAT, tilt, icon("plus"), tilt),
            self._offered(
                offers.ACCEPT_BOARD, small_board(None, theme.WHITE, detective, artwork("crook")), check
            ),
        ]
        there = [counter_of(game, game.prompt.counter)] if isinstance(game.prompt, Nudge) else []
        as_it_is = [square(*there, RING, lit=False), check]
        if overrule := next(
            (one for one in game.offers if isinstance(one.event, events.OverruleSensor)), None
        ):
            repairs.append(self._offered(overrule, *as_it_is))
        usable = [repair for repair in repairs if repair.on_tap]
        if not usable:
            return [note(_("There is nothing to put right just now."), theme.LARGE)]
        return tiles(usable, columns=3 if len(usable) < 7 else 4, height=240, label_height=76)

    def _offered(self, offer: Offer, *parts: Part) -> Tile:
        return _tile(offer.label, list(parts), _sending(self.app, offer.event))

    def _show_counters(self) -> None:
        self.app.close_all()
        self._fix_counter()


class ChangeRollScreen(RowsScreen):
    title = _("What did the die really show?")

    def rows(self) -> Iterator[Row]:
        faces = [
            Tile(
                str(pips),
                partial(_draw_die, pips),
                _sending(self.app, events.ChangeRoll(pips)),
                name=f"roll {pips}",
            )
            for pips in (1, 2, 3)
        ]
        return tiles(faces, columns=3, height=396)


def _tile(label: Text, parts: list[Part], on_tap: Callable[[], object] | None) -> Tile:
    return Tile(label, lambda page, box: draw_row(page, box.inset(0, 6), parts), on_tap)


def _draw_die(pips: int, page: Page, box: Box) -> None:
    page.svg(box.inset(16).square(), die(pips))


def _sending(app: Navigator, event: Event) -> Callable[[], None] | None:
    """Goes back to the game with that event. None if the game does not allow it."""
    return app.closing_sender(event) if game_of(app.view).allows(event) else None
