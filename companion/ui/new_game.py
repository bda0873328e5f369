"""Choosing who plays, for any game. It can be done by the faces alone."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from companion.cast import robot_face
from companion.colours import COLOURS, SEAT_COLOURS
from companion.frozen import replace
from companion.language import Text, _
from companion.looks import Look, seat_looks
from companion.table.events import StartGame, StartLesson
from companion.table.player_events import ChooseLook
from companion.table.profiles import had_the_lesson, knows
from companion.ui import theme
from companion.ui.artwork import artwork, badge
from companion.ui.box import Box
from companion.ui.choose_look import LookScreen, NewPlayerScreen, free_look
from companion.ui.frame import header
from companion.ui.keyboard import KeyboardScreen
from companion.ui.page import Page, Steady
from companion.ui.player_tiles import Tile, TilePages, known_people, level_name, robot_name, typed_person
from companion.ui.portraits import LEVEL_MARKS, face, portrait
from companion.ui.screen import Navigator, Screen

_TILES = 7


class NewGameScreen(Screen):
    """Starts out with the players of the latest game of its kind."""

    game: str
    title: Text
    most_players: int
    robot_levels: tuple[str, ...] = ()  # Empty if the computer cannot play this game.
    work: tuple[str, ...] = ("names", "levels")

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        view = app.view
        self.names: list[str] = []
        self.levels: dict[str, str] = {}  # Of the computer players among `names`.
        self._people = known_people(view)  # Kept in this order, so that no face jumps under a finger.
        self._pages = TilePages()
        for name in next((latest.players for latest in view.latest if latest.game == self.game), ()):
            if name in self._people:
                self.names.append(name)
            elif view.roster.robots.get(name) in self.robot_levels:
                self.add_robot(view.roster.robots[name])

    @property
    def subject(self) -> object:
        """Once a game has been played or a player edited, the choice begins afresh."""
        return self.app.view.opened, self.app.view.latest, set(self.app.view.names)

    @abstractmethod
    def draw_footer(self, page: Page, box: Box) -> None:
        """The buttons that start the game."""

    def draw_seat_button(self, page: Page, box: Box, name: str) -> None:
        """A game's own choices for one person, in a box of at least 136 x 48."""

    def seat_note(self) -> Text:
        """What a game wants said about the seats as they are now."""
        return ""

    @property
    def colours(self) -> Sequence[str]:
        """Those that a player can have in this game."""
        return SEAT_COLOURS

    def further_colours(self, seat: int) -> Sequence[str]:
        """For a game in which one player has several pieces."""
        return ()

    @property
    def looks(self) -> tuple[Look, ...]:
        levels = [self.levels.get(name) for name in self.names]
        return seat_looks(self.names, self.app.view.roster.wishes, levels, self.colours)

    @property
    def ready(self) -> bool:
        return len(self.names) >= 2

    def add(self, typed: str) -> None:
        view = self.app.view
        name = typed_person(view, typed, self.names)
        if name not in view.roster.wishes:
            look = free_look(view, self.looks, self.colours)
            self.app.send(ChooseLook(name, look.face, look.colour))
        self._join(name)

    def start(self, start: StartGame[Any]) -> None:
        """If the game is new to somebody, its lesson comes first."""
        view, marks = self.app.view, (knows(self.game), had_the_lesson(self.game))
        people = (name for name in self.names if name not in self.levels)
        new = tuple(name for name in people if not any(view.roster.number(name, mark) for mark in marks))
        is_due = new and view.settings.explain and self.app.games[self.game].lesson
        self.app.send(StartLesson(self.game, new, then=start) if is_due else start)

    def add_robot(self, level: str, seat: int | None = None) -> None:
        name = robot_name(self.app.view, level, self.names)
        self.names.insert(len(self.names) if seat is None else seat, name)
        self.levels[name] = level

    def remove(self, name: str) -> None:
        self.names.remove(name)
        self.levels.pop(name, None)

    def draw(self, page: Page) -> None:
        title = _("{game} · Who is playing?").format(game=self.title)
        footer, box = header(page, self.app, title).cut_bottom(56)
        pool, box = box.cut_bottom(94, gap=2)
        caption, seats = box.cut_bottom(24, gap=2)
        for seat, card in enumerate(seats.columns(self.most_players)):
            if seat < len(self.names):
                self._draw_seat(page, card, seat)
            else:
                self._draw_free_seat(page, card, seat)
        note = self._quarrel() or self.seat_note()
        usual = _("Tap a face to join. Play goes clockwise, and the flag starts.")
        page.say(note or self._next_step())
        ink = theme.INK if note else theme.SOFT_INK
        page.text(
            caption, note or usual, theme.SMALL, colour=ink, bold=bool(note), align="centre", shorten=True
        )
        self._draw_pool(page, pool)
        self.draw_footer(page, footer)

    def _next_step(self) -> Text:
        if self.ready:
            return _("Is everybody here? Then tap the big green button.")
        if self.names:
            return _("Who else is playing? Tap a face, a plus or the robot.")
        return _("Who is playing? Tap your face.") if self._people else _("Who is playing? Tap a plus.")

    def _draw_free_seat(self, page: Page, card: Box, seat: int) -> None:
        page.panel(card, theme.DISABLED.face)
        seated = zip(self.names, self.looks, strict=True)
        others = {name: look for name, look in seated if name not in self.levels}  # A robot gives way.
        newcomer = partial(NewPlayerScreen, others=others, colours=self.colours, join=self._join)
        page.target(card, f"empty seat {seat + 1}", self.app.opener(newcomer))
        picture, words = card.centred(card.width - 8, 136).cut_top(88, gap=4)
        page.art(picture, "newcomer")
        page.text(words, _("New player"), colour=theme.SOFT_INK, align="centre", top=True)

    def _draw_seat(self, page: Page, card: Box, seat: int) -> None:
        name, look = self.names[seat], self.looks[seat]
        page.panel(card, theme.paint(look.colour))
        page.panel(card.inset(3), theme.CARD, radius=theme.RADIUS - 3)
        corners, rest = card.cut_top(theme.TARGET, gap=0)
        own, middle = rest.inset(6, 0).moved(down=-6).cut_bottom(theme.TARGET, gap=0)
        middle = middle._replace(y=rest.y, height=middle.height - 6)
        first, remove = corners.cut_left(theme.TARGET)[0], corners.cut_right(theme.TARGET)[0]
        page.target(first, f"seat {name}", partial(self._start_with, seat))
        page.art(first.centred(28).moved(-2, -2), "flag", theme.SHADE if seat else theme.WRONG)
        page.target(remove, f"remove {name}", partial(self.remove, name))
        page.art(remove.centred(20).moved(2, -2), "cross", theme.SOFT_INK)
        words = middle.cut_bottom(28)[0]
        picture = Box(card.centre[0] - 46, words.y - 92, 92, 92)
        page.svg(picture, portrait(look), pops_as=(name, look))
        page.text(words, name, theme.LARGE, bold=True, align="centre", shorten=True)
        for colour in self.further_colours(seat):
            page.svg(Box(picture.right + 2, picture.bottom - 36, 36, 36), badge(colour, "detective"))
        if level := self.levels.get(name):
            page.target(middle, f"face {name}", Steady(partial(self._next_level, name)))
            self._draw_level(page, own, name, level)
            return
        page.target(middle, f"face {name}", self.app.opener(partial(self._look_screen, seat=seat)))
        if wanted := self._denied_colour(seat):
            lost = Box(picture.x - 24, picture.bottom - 28, 28, 28)
            page.svg(lost, badge(wanted))
            page.art(lost.inset(6), "cross", theme.ink_on(theme.paint(wanted)))
        self.draw_seat_button(page, own, name)

    def _draw_level(self, page: Page, box: Box, name: str, level: str) -> None:
        key = page.key(box, f"level {name}", Steady(partial(self._next_level, name)), theme.CAUTION)
        words, picture = key.inset(1, 2).cut_bottom(18, gap=0)
        marks = LEVEL_MARKS[level]
        cells = picture.centred(24 * len(marks), picture.height).columns(len(marks), gap=0)
        for cell, mark in zip(cells, marks, strict=True):
            page.art(cell, mark, theme.INK)
        page.text(words, level_name(level), theme.SMALL, bold=True, align="centre")

    def _draw_pool(self, page: Page, box: Box) -> None:
        room, roster = len(self.names) < self.most_players, self.app.view.roster
        looks = dict(zip(self.names, self.looks, strict=True))
        adders = [Tile(_("New name"), artwork("name-tag"), self._type_name if room else None)]
        if self.robot_levels:
            first = self.robot_levels[0]
            add = partial(self.add_robot, first) if room else None
            # Translators: A button: add a robot as a player.
            adders.append(Tile(_("Computer"), face(robot_face(first)), add))
        people = [
            Tile(name, portrait(looks[name]), partial(self.remove, name), chosen=True)
            if name in looks
            else Tile(name, portrait(roster.look(name)), partial(self._join, name) if room else None)
            for name in self._people
        ]
        cells = box.columns(_TILES, gap=6)
        self._pages.draw(page, cells[: len(adders)], adders)
        self._pages.draw(page, cells[len(adders) :], people)

    def _denied_colour(self, seat: int) -> str | None:
        wanted = self.app.view.roster.look(self.names[seat]).colour
        return wanted if wanted != self.looks[seat].colour else None

    def _quarrel(self) -> Text:
        """Why somebody does not look as they wanted to."""
        seats = list(zip(self.names, self.looks, strict=True))
        for name, look in seats:
            wish = self.app.view.roster.wishes.get(name)
            if wish and wish.colour not in (None, look.colour):
                holder = next((other for other, has in seats if has.colour == wish.colour), None)
                text = (
                    # Translators: {other} and {name} are players. {wanted} and {colour} are colours.
                    _("{other} has {wanted}, so {name} is {colour} this time.")
                    if holder
                    else _("The box has no {wanted}, so {name} is {colour} this time.")
                )
                wanted, given = COLOURS[str(wish.colour)].name, COLOURS[str(look.colour)].name
                return text.format(other=holder, wanted=wanted, name=name, colour=given)
            if wish and wish.face != look.face:
                holder = next(other for other, has in seats if has.face == wish.face)
                return _("{other} has that face, so {name} has another this time.").format(
                    other=holder, name=name
                )
        return ""

    def _look_screen(self, app: Navigator, seat: int) -> Screen:
        others = dict(zip(self.names, self.looks, strict=True))
        name = self.names[seat]
        given, wish = others.pop(name), app.view.roster.wishes.get(name)
        # A favourite colour that this game lacks is kept for the other games, unless another is tapped.
        lacking = wish is not None and wish.colour not in (None, *self.colours)
        look = replace(given, colour=wish.colour) if wish and lacking else given
        return LookScreen(app, name, look, others, self.colours)

    def _join(self, name: str) -> None:
        is_first_person = self.levels.keys() >= set(self.names)  # They start, and no robot that waited.
        self.names.insert(0 if is_first_person else len(self.names), name)
        if name not in self._people:
            self._people.append(name)

    def _next_level(self, name: str) -> None:
        following = self.robot_levels[
            (self.robot_levels.index(self.levels[name]) + 1) % len(self.robot_levels)
        ]
        seat = self.names.index(name)
        self.remove(name)
        self.add_robot(following, seat)

    def _type_name(self) -> None:
        self.app.open(KeyboardScreen(self.app, _("What is your name?"), self.add))

    def _start_with(self, seat: int) -> None:
        self.names[:] = self.names[seat:] + self.names[:seat]
