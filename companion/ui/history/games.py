"""The list of past games, and one game's result."""

from functools import partial

from companion.frozen import replace
from companion.language import _, joined, listed, pgettext
from companion.rules.game import Standing
from companion.storage.history import Summary
from companion.storage.journal import Obstacle, Status
from companion.table.events import ContinueGame
from companion.table.history.events import DeleteGame, ShowGames
from companion.table.history.view import GAMES_A_PAGE, GamesPage
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.history import parts
from companion.ui.history.charts import draw_bar
from companion.ui.history.game_history import points
from companion.ui.history.qr import QrScreen
from companion.ui.history.review import ReviewScreen
from companion.ui.lock import for_grown_ups
from companion.ui.page import Page
from companion.ui.portraits import face as face_picture
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator, Screen


class GamesTab:
    def __init__(self, app: Navigator) -> None:
        self.app = app

    def draw(self, page: Page, choices: Box, box: Box, pager: Box) -> None:
        games = parts.history_of(self.app).games
        if games is None:
            return
        both, choices = choices.cut_left(90, gap=6)
        registered = self.app.games
        for cell, game in zip(
            (both, *choices.columns(len(registered), gap=6)), (None, *registered), strict=True
        ):
            style = theme.CHOSEN if game == games.asked.game else theme.PLAIN
            page.button(
                cell,
                registered[game].title if game else pgettext("all games", "All"),
                self.app.sender(ShowGames(game)),
                style,
                shorten=bool(game),
            )
        self.draw_list(page, box, pager, games)

    def draw_list(self, page: Page, box: Box, pager: Box, games: GamesPage) -> None:
        for row, summary in zip(box.rows(GAMES_A_PAGE, gap=4), games.summaries, strict=False):
            self._draw_row(page, row, summary)
        if not games.summaries:
            parts.draw_nothing_yet(page, box, _("The games that you play will appear here."))
        parts.draw_pager(
            page,
            pager,
            games.asked.page,
            games.pages,
            lambda at: self.app.send(replace(games.asked, page=at)),
        )

    def _draw_row(self, page: Page, row: Box, summary: Summary) -> None:
        face = page.key(row, f"game {summary.number}", self.app.opener(partial(GameScreen, summary=summary)))
        emblem, face = face.inset(8, 2).cut_left(42, gap=12)
        page.art(emblem, parts.game_of(self.app, summary).emblem)
        when, face = face.cut_right(124)
        page.text(when, parts.day(summary), theme.SMALL, colour=theme.SOFT_INK, align="right")
        if summary.obstacle:
            mark, face = face.cut_right(28)
            page.art(mark, "warning")
        elif summary.status is Status.PLAYING:
            mark, face = face.cut_right(28)
            page.art(mark, "play", theme.TEAL)
        if summary.practice:
            mark, face = face.cut_right(36)
            page.art(mark, "practice")
        faces, face = face.cut_right(30 * len(summary.players))
        looks = self.app.view.roster.looks_together(summary.players)
        for cell, (name, _standing) in zip(
            faces.columns(len(summary.players), 0), _ranked(summary), strict=True
        ):
            page.svg(cell.square(), face_picture(looks[name].face))
        headline, players = face.cut_top(25, gap=0)
        ink = theme.INK if summary.finished else theme.SOFT_INK
        page.text(
            headline, parts.headline(self.app, summary), 20, least=20, colour=ink, bold=True, shorten=True
        )
        scores = joined((joined([name, points(got.score)]) for name, got in _ranked(summary)), "  ·  ")
        text = scores if summary.finished else listed(summary.players)
        text = summary.obstacle.reason if summary.obstacle else text
        page.text(players, text, theme.SMALL, colour=theme.SOFT_INK, shorten=True)


class UnfinishedScreen(Screen):
    def __init__(self, app: Navigator, game: str) -> None:
        super().__init__(app)
        self._asked = ShowGames(game, unfinished=True)
        app.send(self._asked)

    def draw(self, page: Page) -> None:
        title = _("Which game shall we go on with?")
        page.say(title)
        pager, box = frame.header(page, self.app, title).cut_bottom(theme.TARGET)
        games = parts.history_of(self.app).games
        if games and replace(games.asked, page=0) == self._asked:
            GamesTab(self.app).draw_list(page, box, pager.cut_right(380)[0], games)


class GameScreen(Screen):
    def __init__(self, app: Navigator, summary: Summary) -> None:
        super().__init__(app)
        self._summary = summary

    def draw(self, page: Page) -> None:
        app, summary = self.app, self._summary
        side, box = frame.header(page, app, parts.headline(self.app, summary)).cut_right(230, gap=12)
        caption, box = box.cut_top(36, gap=6)
        emblem, caption = caption.cut_left(36)
        page.art(emblem, parts.game_of(self.app, summary).emblem)
        about = [
            parts.game_of(app, summary).title,
            parts.day(summary),
            _("Game {number}").format(number=summary.number),
        ]
        page.text(caption, joined(about, "  ·  "), bold=True, colour=theme.SOFT_INK)
        for row, seat in zip(box.rows(max(4, len(summary.players)), gap=6), _ranked(summary), strict=False):
            self._draw_seat(page, row, *seat)
        first, second, third, fourth, last = side.rows(5)
        review = app.opener(partial(ReviewScreen, number=summary.number))
        if summary.obstacle:
            self._draw_obstacle(
                page, first, second._replace(height=fourth.bottom - second.y), summary.obstacle
            )
        elif summary.finished:
            # Translators: A heading and a button: looking back over a finished game.
            page.button(first, _("Review"), review, theme.PRIMARY, icon="lens", size=theme.LARGE)
            page.button(
                second,
                "BG Stats",
                None if summary.practice else app.opener(partial(QrScreen, result=summary)),
                icon="grid",
                size=theme.LARGE,
            )
            reopen = app.sender(ContinueGame(summary.game, summary.number))
            # Translators: A button: open a finished game to correct it.
            page.button(third, _("Put it right"), reopen, icon="pencil", size=theme.LARGE)
        else:
            onward = app.sender(ContinueGame(summary.game, summary.number))
            label = (
                _("Continue") if summary.status is Status.PLAYING else pgettext("button: open a game", "Open")
            )
            page.button(first, label, onward, theme.PRIMARY, icon="play", size=theme.LARGE)
            page.button(second, _("Review"), review, icon="lens", size=theme.LARGE)
        page.button(last, _("Delete this game"), for_grown_ups(app, self._delete), icon="bin")

    def _draw_obstacle(self, page: Page, button: Box, box: Box, obstacle: Obstacle) -> None:
        """Opening it leads to the offer to go on from an earlier step."""
        opener = self.app.sender(ContinueGame(self._summary.game, self._summary.number))
        on_tap = opener if obstacle.may_lie_in_a_step else None
        page.button(
            button,
            pgettext("button: open a game", "Open"),
            on_tap,
            theme.PRIMARY,
            icon="play",
            size=theme.LARGE,
        )
        page.panel(box, theme.WARNING)
        page.text(box.inset(12), obstacle.reason)

    def _draw_seat(self, page: Page, row: Box, name: str, standing: Standing) -> None:
        page.panel(row, theme.WARNING if standing.won else theme.CARD)
        picture, row = row.inset(10, 0).centred(row.width - 20, 56).cut_left(52, gap=10)
        looks = self.app.view.roster.looks_together(self._summary.players)
        page.svg(picture.square(), portrait(looks[name]))
        if not self._summary.finished:
            page.text(row, name, theme.LARGE, bold=True, shorten=True)
            return
        game = parts.game_of(self.app, self._summary)
        if standing.won or standing.demoted:
            mark = "crown" if standing.won else game.history.demoted_art
            page.art(picture.centred(30).moved(16, -18), mark)
        score, row = row.cut_right(56)
        page.text(score, points(standing.score), 34, bold=True, align="right")
        words, bar = row.cut_top(30, gap=4)
        deeds, who = words.cut_right(176)
        page.text(who, parts.seat_name(name, standing), 20, bold=True, shorten=True)
        note = self._summary.remarks.get(name) or game.history.deeds(standing)
        page.text(deeds, note, theme.SMALL, colour=theme.SOFT_INK, align="right")
        best = max(other.score or 0 for other in self._summary.standings)
        draw_bar(page, bar.cut_top(16)[0], [(standing.score or 0, game.colour)], best)

    def _delete(self) -> None:
        if self._summary.number:
            self.app.send(DeleteGame(self._summary.number))
        self.app.back()


def _ranked(summary: Summary) -> list[tuple[str, Standing]]:
    return sorted(summary.seats, key=lambda seat: (-(seat[1].score or 0), not seat[1].won, seat[1].demoted))
