"""Answers the history screens."""

import sqlite3
from contextlib import suppress

from companion.frozen import replace
from companion.language import _
from companion.rules.common import IllegalAction
from companion.storage import bin as the_bin
from companion.storage import game_rows, history
from companion.storage.database_file import Unavailable
from companion.storage.game_store import GameStore
from companion.storage.journal import Journal, Unreplayable
from companion.table.album import read_album
from companion.table.events import HistoryEvent
from companion.table.history import events
from companion.table.history.edits import HistoryEdits
from companion.table.history.review import portable, review_of
from companion.table.history.view import (
    GAMES_A_PAGE,
    LATEST_SCORES,
    GamesPage,
    HistoryView,
    PlayerPage,
)
from companion.table.phones import Phones
from companion.table.preferences import Preferences
from companion.table.profiles import Profiles
from companion.table.registration import TableGames
from companion.table.thinking import Thinker


class HistoryBrowser:
    """The table drops it when a game begins, so no game ever comes between an edit and its undo."""

    def __init__(
        self,
        store: GameStore,
        preferences: Preferences,
        profiles: Profiles,
        games: TableGames,
        phones: Phones,
        think: Thinker,
    ) -> None:
        self._games, self._profiles, self._think = games, profiles, think
        self._store, self._database, self._preferences = store, store.database, preferences
        self._edits = HistoryEdits(store, preferences, phones)
        self._view = HistoryView()

    @property
    def view(self) -> HistoryView:
        return replace(self._view, undo=self._edits.undo)

    def handle(self, event: HistoryEvent, on_the_table: Journal | None) -> None:
        if not isinstance(event, events.ShowAlbum):  # A child does not wait for every game to be read.
            self._store.check_results()
        try:
            match event:
                case events.ShowGames():
                    self._show_games(event)
                case events.ShowPlayers():
                    self._view = replace(self._view, careers=tuple(self._database.read(history.careers)))
                case events.ShowPlayer(name):
                    self._show_player(name)
                case events.ShowAlbum(name):
                    self._show_album(name)
                case events.ShowReview(number):
                    self._show_review(number, self._store.journal(number) if number else on_the_table)
                case events.ShowBin():
                    self._show_bin()
                case _ if on_the_table:
                    raise IllegalAction(_("Leave the game first."))
                case _:
                    self._change(event)
        except Unreplayable as problem:
            raise IllegalAction(problem.obstacle.reason) from None
        except Unavailable:
            raise IllegalAction(_("The saved games cannot be read just now.")) from None

    def follow_mending(self) -> None:
        """An album that lacked old games gets them once they are all counted."""
        if (album := self._view.album) and not (album.is_whole or self._store.is_mending):
            with suppress(Unavailable):
                self._show_album(album.name)

    def _show_album(self, name: str | None) -> None:
        album = read_album(self._store, self._games, self._profiles.roster, name) if name else None
        self._view = replace(self._view, album=album)

    def _show_games(self, asked: events.ShowGames) -> None:
        def read(db: sqlite3.Connection) -> GamesPage:
            count = history.count_games(db, asked.game, unfinished=asked.unfinished)
            pages = max(1, -(-count // GAMES_A_PAGE))
            page = max(0, min(asked.page, pages - 1))
            found = history.summaries(
                db,
                self._games,
                asked.game,
                unfinished=asked.unfinished,
                skip=page * GAMES_A_PAGE,
                most=GAMES_A_PAGE,
            )
            checked = tuple(_checked(db, summary, self._games) for summary in list(found))
            return GamesPage(replace(asked, page=page), pages, checked)

        self._view = replace(self._view, games=self._database.read(read))

    def _show_player(self, name: str | None) -> None:
        def read(db: sqlite3.Connection) -> HistoryView:
            careers = self._view.careers or tuple(history.careers(db))
            career = next((career for career in careers if career.name == name), None)
            if career is None:
                return replace(self._view, careers=careers, player=None)
            latest = {
                game: history.latest_standings(db, career.id, game, LATEST_SCORES) for game in self._games
            }
            return replace(self._view, careers=careers, player=PlayerPage(career, latest))

        self._view = self._database.read(read)

    def _show_review(self, number: int | None, journal: Journal | None) -> None:
        if journal is None:
            raise IllegalAction(_("That game cannot be read."))
        settings, roster = self._preferences.settings, self._profiles.roster
        review = self._think(review_of, number, portable(journal), self._games, settings, roster)
        self._view = replace(self._view, review=review)

    def _show_bin(self) -> None:
        entries = self._database.read(the_bin.entries)
        self._view = replace(self._view, bin=tuple(entry for entry, _content in entries))

    def _change(self, event: HistoryEvent) -> None:
        shown = self._edits.make(event) or (self._view.player.career.name if self._view.player else None)
        self._view = replace(self._view, careers=None, review=None)
        self._show_player(shown)
        self._profiles.reload()
        self._show_album(shown)
        if self._view.games:
            self._show_games(self._view.games.asked)
        if self._view.bin is not None:
            self._show_bin()


def _checked(db: sqlite3.Connection, summary: history.Summary, games: TableGames) -> history.Summary:
    """Only a replay shows whether the rules accept a game, so only the games on the page are asked."""
    journal = game_rows.read_journal(db, summary.number, games)
    return summary.checked(journal) if journal else summary
