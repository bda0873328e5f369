"""The family cup: starting one, its standings, and its finale."""

from functools import partial

from companion.cues import Cue
from companion.language import _, ngettext
from companion.looks import Look
from companion.storage.cups import LENGTHS
from companion.table.cup_standings import Cup, CupRow
from companion.table.events import LeaveGame, PutCupAway, StartCup
from companion.table.view import View
from companion.ui import frame, rows, theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.history.parts import draw_pager
from companion.ui.lock import for_grown_ups
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator, Screen

TITLE = _("Family cup")

_ROWS_A_PAGE = 5


def shown_cup(view: View) -> Cup | None:
    return view.cup if view.cup and not view.cup.is_put_away else None


def draw_games(page: Page, app: Navigator, box: Box, cup: Cup) -> None:
    """A place for each game of the cup. Those that have been played show their emblem."""
    for index, cell in enumerate(box.columns(cup.length, gap=2)):
        if index >= len(cup.games):
            _draw_free_place(page, cell.square())
        else:
            game = app.games.get(cup.games[index].game)
            page.art(cell, game.emblem if game else "question")


def draw_cup_key(page: Page, app: Navigator, box: Box) -> None:
    """For Home: the way to a new cup, or the standings of the present one."""
    cup = shown_cup(app.view)
    style = theme.CAUTION if cup and cup.is_over else theme.PLAIN
    key = page.key(box, TITLE, app.opener(CupScreen), style).inset(8, 4)
    picture, key = key.cut_left(44, gap=6)
    page.art(picture, "trophy")
    if cup:
        games, key = key.cut_right(26 * cup.length, gap=4)
        draw_games(page, app, games, cup)
    if not (cup and cup.rows):
        page.text(key, TITLE, 20, bold=True)
        return
    leading = cup.rows[: int(key.width // 64)]
    looks = _looks(app, cup)
    for row in leading:
        cell, key = key.cut_left(64 if len(leading) > 4 else 78, gap=0)
        face, total = cell.cut_left(36, gap=1)
        page.svg(face.square().moved(down=4), portrait(looks[row.name]))
        page.text(total.moved(down=4), str(row.total), 20, bold=True)
        if row.name in cup.leaders:
            page.art(face.centred(20).moved(down=-17), "crown")


class CupScreen(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._page, self._has_seen_finale = 0, False

    def draw(self, page: Page) -> None:
        cup = shown_cup(self.app.view)
        if cup is None:
            self._draw_start(page)
        elif cup.is_over and cup.rows and not self._has_seen_finale:
            self._draw_finale(page, cup)
        else:
            self._draw_standings(page, cup)

    def _draw_start(self, page: Page) -> None:
        app, question = self.app, _("How many games shall the cup have?")
        page.say(question, _("You can take as many evenings as you like."))
        bottom, box = frame.header(page, app, question).cut_bottom(56)
        tiles = [
            rows.Tile(
                ngettext("{count} game", "{count} games", length).format(count=length),
                partial(_draw_length, length=length),
                app.sender(StartCup(length)),
            )
            for length in LENGTHS
        ]
        rows.draw_rows(page, box, rows.tiles(tiles, len(tiles), box.height))
        if app.view.cup:
            button, bottom = bottom.cut_left(230)
            page.button(button, _("Bring back the last cup"), app.sender(PutCupAway(False)), icon="undo")
        rule = _("A win earns 3 points, second place 2, and everybody else who plays gets 1.")
        page.text(bottom, rule, colour=theme.SOFT_INK, align="centre")

    def _draw_standings(self, page: Page, cup: Cup) -> None:
        app = self.app
        page.say(cup.sentence, cup.detail)
        buttons, box = frame.header(page, app, TITLE, spare=200).cut_bottom(60)
        if not cup.is_over:
            end = for_grown_ups(app, app.sender(PutCupAway()))
            page.button(frame.header_corner(page, 200), _("End the cup"), end, icon="bin")
        self._draw_ways_on(page, buttons, cup)
        if not cup.rows:
            words, picture = box.cut_bottom(60)
            trophy, games = picture.cut_top(170)
            page.art(trophy, "trophy")
            draw_games(page, app, games.centred(64 * cup.length, 60), cup)
            page.text(words, cup.sentence, theme.SENTENCE, bold=True, align="centre")
            return
        top, box = box.cut_top(theme.TARGET, gap=4)
        words, games, _total = _columns(top)
        draw_games(page, app, games, cup)
        pages = -(-len(cup.rows) // _ROWS_A_PAGE)
        self._page = min(self._page, pages - 1)
        draw_pager(page, words, self._page, pages, partial(setattr, self, "_page"))
        if pages == 1:
            page.text(words, cup.detail, theme.LARGE, bold=True)
        shown = cup.rows[self._page * _ROWS_A_PAGE :][:_ROWS_A_PAGE]
        looks = _looks(app, cup)
        for strip, row in zip(box.rows(max(3, len(shown)), gap=4), shown, strict=False):
            _draw_row(page, strip, cup, row, portrait(looks[row.name]))

    def _draw_ways_on(self, page: Page, box: Box, cup: Cup) -> None:
        app = self.app
        if cup.is_over:
            home, anew = box.columns(2)
            leave = app.sender(LeaveGame()) if app.view.game else app.back
            page.button(home, _("Home"), leave, icon="home", size=theme.LARGE)
            page.button(
                anew, _("A new cup"), self._begin_anew, theme.PRIMARY, icon="trophy", size=theme.LARGE
            )
            return
        for cell, game in zip(box.columns(len(app.games)), app.games.values(), strict=True):
            key = page.key(cell, game.title, app.opener(game.new_game_screen), theme.PRIMARY).inset(10, 5)
            emblem, key = key.cut_left(46)
            play, words = key.cut_right(30)
            page.art(emblem, game.emblem)
            page.text(words, game.title, theme.LARGE, colour=theme.WHITE, bold=True)
            page.art(play, "play", theme.WHITE)

    def _begin_anew(self) -> None:
        self._has_seen_finale = False
        self.app.send(PutCupAway())

    def _draw_finale(self, page: Page, cup: Cup) -> None:
        page.panel(page.box, theme.NIGHT, radius=0)
        page.svg(page.box.cut_top(page.box.width * 0.075)[0], artwork("bunting"))
        bottom, stage = page.box.inset(12, 10).cut_bottom(72)
        words, stage = stage.cut_bottom(64, gap=0)
        trophy, winners = stage.cut_top(44, gap=0)[1].centred(620, 270).cut_left(280, gap=30)
        page.art(trophy.inset(-14), "burst", theme.DUSK)
        page.svg(trophy.centred(210), artwork("trophy"), pops_as=("cup", cup.id))
        looks = _looks(self.app, cup)
        across = min(len(cup.leaders), 3)
        cells = winners.grid(across, -(-len(cup.leaders) // across), gap=4)
        for cell, name in zip(cells, cup.leaders, strict=False):
            size = min(cell.width, cell.height * 0.7)
            crown, face = cell.centred(size, size * 1.4).cut_top(size * 0.4, gap=0)
            page.svg(face, portrait(looks[name]), pops_as=("cup", name))
            page.art(crown.moved(down=size * 0.08), "crown")
        page.text(
            words, cup.sentence, 44, least=20, colour=theme.WHITE, bold=True, align="centre", shorten=True
        )
        way_on, others = bottom.cut_right(130)
        key = page.key(way_on, _("Next"), partial(setattr, self, "_has_seen_finale", True), theme.PRIMARY)
        page.art(key.centred(44), "arrow", theme.WHITE, turn=90)
        for cell, row in zip(others.columns(6), cup.rows[len(cup.leaders) :], strict=False):
            face, total = cell.cut_left(60, gap=4)
            page.svg(face.square(), portrait(looks[row.name]))
            page.text(total, str(row.total), 26, colour=theme.WHITE, bold=True)
        page.say(cup.sentence, _("Well played, everybody!"))
        page.celebrate(("cup", self.app.screens_opened))
        page.sound(Cue.WIN, ("cup", self.app.screens_opened))


def _looks(app: Navigator, cup: Cup) -> dict[str, Look]:
    return app.view.roster.looks_together([row.name for row in cup.rows])


def _columns(box: Box) -> tuple[Box, Box, Box]:
    """Of the standings: the player, the games, and the total."""
    who, box = box.inset(8, 0).cut_left(280)
    total, games = box.cut_right(56)
    return who, games, total


def _draw_row(page: Page, strip: Box, cup: Cup, row: CupRow, picture: str) -> None:
    leads = row.name in cup.leaders
    page.panel(strip, theme.WARNING if leads else theme.CARD)
    who, games, total = _columns(strip.inset(0, 2))
    face, name = who.cut_left(min(who.height, 64))
    page.svg(face.square(), picture)
    crown, name = name.cut_right(30, gap=2)
    page.text(name, row.name, theme.LARGE, bold=True, shorten=True)
    if leads:
        page.art(crown, "crown")
    for cell, points in zip(games.columns(cup.length, gap=2), row.points, strict=False):
        size = min(30, cell.width / 3.4)  # A coin for each point, so that a child can count them.
        for coin in cell.centred(size * points, size).columns(points, gap=0):
            page.art(coin, "coin")
    page.text(total, str(row.total), 32, bold=True, align="right")


def _draw_length(page: Page, box: Box, length: int) -> None:
    games, trophy = box.cut_bottom(64)
    page.art(trophy.centred(90 + 20 * length), "trophy")
    for cell in games.centred(64 * length, 60).columns(length, gap=4):
        _draw_free_place(page, cell.square())


def _draw_free_place(page: Page, box: Box) -> None:
    page.panel(box.inset(1), theme.SHADE, radius=box.width)
    page.art(box.inset(box.width / 4), "play", theme.CARD)
