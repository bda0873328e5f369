"""Somebody leaves in mid-game: their seat goes to another person or to the computer, and back."""

from functools import partial

from companion.cast import ROBOT_LEVELS, robot_face
from companion.language import Text, _
from companion.looks import Look
from companion.rules.events import Event
from companion.table.player_events import HandSeatTo, TakeSeatBack
from companion.table.view import GameView
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.frame import header
from companion.ui.keyboard import KeyboardScreen
from companion.ui.page import Page
from companion.ui.player_tiles import (
    Tile,
    TilePages,
    known_people,
    robot_label,
    robot_name,
    typed_person,
)
from companion.ui.portraits import face, portrait
from companion.ui.screen import Navigator, Screen


def seats_can_change(game: GameView) -> bool:
    return any(choice.kind is HandSeatTo for choice in game.choices)


class _SeatScreen(Screen):
    @property
    def game(self) -> GameView:
        assert self.app.view.game is not None
        return self.app.view.game

    def send(self, event: Event) -> None:
        self.app.close_all()
        self.app.send(event)


class SeatsScreen(_SeatScreen):
    def draw(self, page: Page) -> None:
        game, title = self.game, _("Who is leaving, or coming back?")
        page.say(title)
        box = header(page, self.app, title)
        cells = box.centred(min(box.width, 220 * len(game.looks)), box.height).columns(
            len(game.looks), gap=10
        )
        for seat, (cell, sitting, owner) in enumerate(zip(cells, game.occupants, game.owners, strict=True)):
            leaving, returning = cell.cut_top(230, gap=16)
            choose = self.app.opener(partial(StandInScreen, seat=seat))
            door, key = page.key(leaving, sitting.name, choose).inset(8, 10).cut_bottom(40, gap=2)
            name, picture = key.cut_bottom(32, gap=2)
            page.svg(picture.square(), portrait(game.looks[seat]))
            page.text(name, sitting.name, theme.LARGE, bold=True, align="centre", shorten=True)
            page.art(door, "door", theme.TEAL)
            if game.allows(TakeSeatBack(seat)):
                key = page.key(
                    returning, f"back {owner.name}", partial(self.send, TakeSeatBack(seat)), theme.PRIMARY
                )
                words, picture = key.inset(6).cut_bottom(46, gap=2)
                page.svg(picture.square(), face(self.app.view.roster.look(owner.name).face))
                page.art(picture._replace(width=26, height=26), "undo", theme.WHITE)
                # Translators: Stands below a player's face and name.
                texts: tuple[Text, Text] = (owner.name, _("is back"))
                for line, text in zip(words.rows(2, gap=0), texts, strict=True):
                    page.text(line, text, colour=theme.WHITE, bold=True, align="centre", shorten=True)


class StandInScreen(_SeatScreen):
    def __init__(self, app: Navigator, seat: int) -> None:
        super().__init__(app)
        self._seat, self._pages = seat, TilePages()

    def draw(self, page: Page) -> None:
        view, game, seat = self.app.view, self.game, self._seat
        title = _("Who plays on for {name}?").format(name=game.occupants[seat].name)
        page.say(title)
        note, box = header(page, self.app, title).cut_bottom(40)
        tiles = [Tile(_("New name"), artwork("name-tag"), self._type_name)]
        for level in ROBOT_LEVELS:
            offer = HandSeatTo(seat, robot_name(view, level, self._taken), level)
            if game.allows(offer) and level != game.occupants[seat].computer:
                picture = self._picture(robot_face(level, offer.name))
                tiles.append(Tile(robot_label(offer.name, level), picture, partial(self.send, offer)))
        tiles += [
            Tile(name, self._picture(view.roster.look(name).face), partial(self.send, HandSeatTo(seat, name)))
            for name in known_people(view)
            if name not in self._taken
        ]
        self._pages.draw(page, box.grid(5, 2, gap=10), tiles)
        fair = _("The game counts for {name} in the history unless others play most of the turns.")
        page.text(
            note, fair.format(name=game.owners[seat].name), theme.SMALL, colour=theme.SOFT_INK, align="centre"
        )

    @property
    def _taken(self) -> list[str]:
        return [player.name for player in (*self.game.owners, *self.game.occupants)]

    def _picture(self, name: str) -> str:
        return portrait(Look(name, self.game.looks[self._seat].colour))

    def _type_name(self) -> None:
        self.app.open(KeyboardScreen(self.app, _("What is your name?"), self._typed, then=self.app.close_all))

    def _typed(self, name: str) -> None:
        self.app.send(HandSeatTo(self._seat, typed_person(self.app.view, name, self._taken)))
