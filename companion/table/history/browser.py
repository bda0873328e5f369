"""Looks up what the history screens show."""

import sqlite3
from collections.abc import Callable
from functools import partial

from companion.frozen import replace
from companion.language import Text, _
from companion.rules.common import IllegalAction
from companion.storage import bin as the_bin
from companion.storage import game_rows, history
from companion.storage.database_file import Unavailable
from companion.storage.game_store import GameStore
from companion.storage.journal import Journal, Unreplayable
from companion.table.album import read_album
from companion.table.history import events
from companion.table.history.review import review_of
from companion.table.history.view import (
    GAMES_A_PAGE,
    LATEST_SCORES,
    GamesPage,
    HistoryView,
    PlayerPage,
)
from companion.table.jobs import InBackground, Job
from companion.table.preferences import Preferences
from companion.table.profiles import Profiles
from companion.table.registration import TableGames
from companion.table.store_jobs import StoreJobs
from companion.table.thinking import Thinker


class HistoryBrowser:
    def __init__(
        self,
        store: GameStore,
        preferences: Preferences,
        profiles: Profiles,
        games: TableGames,
        think: Thinker,
        in_background: InBackground,
        say: Callable[[Text], None],
    ) -> None:
        self._store, self._preferences, self._profiles = store, preferences, profiles
        self._games, self._think, self._say = games, think, say
        # A page of games, or a child's album, does not wait for every game to be counted.
        self.lanes = self._pages, self._totals = (
            StoreJobs(store, in_background),
            StoreJobs(store, in_background),
        )
        self.view = HistoryView()
        self._player: str | None = None
        self._may_follow = False  # Once for each request, so that lasting damage cannot cause a loop.
        self._lacks_results = False

    def look_up(self, event: events.Lookup, on_the_table: Journal | None) -> None:
        self._may_follow = True
        if not (isinstance(event, events.ShowAlbum) or self._store.mending.results_are_checked):
            self._add(self._totals, self._check_results())
        match event:
            case events.ShowGames():
                self._add(self._pages, self._show_games(event))
            case events.ShowPlayers():
                self._add(self._totals, self._show_players(anew=True))
            case events.ShowPlayer(name):
                self._player = name
                self._add(self._totals, self._show_players(anew=False))
            case events.ShowAlbum(name):
                self._add(self._pages, self._show_album(name))
            case events.ShowReview(number):
                self._show_review(number, self._store.journal(number) if number else on_the_table)
            case events.ShowBin():
                self._add(self._pages, self._show_bin())

    def show_anew(self, player: str | None, *, same_totals: bool) -> None:
        """After an edit. `player` is the one to show next, if that changes."""
        self._player = player or self._player
        self.view = replace(self.view, review=None)
        self._read_again(self._player, anew=not same_totals)

    def follow_mending(self) -> None:
        """What lacked some games gets them once they are all back and counted."""
        lacked, self._lacks_results = self._lacks_results, self._store.mending.lacks_results
        if lacked and not self._lacks_results and self._may_follow:
            self._may_follow = False
            self._read_again(self.view.album.name if self.view.album else None)

    def _read_again(self, album: str | None, *, anew: bool = True) -> None:
        self._add(self._totals, self._show_players(anew=anew))
        if album:
            self._add(self._pages, self._show_album(album))
        if self.view.games:
            self._add(self._pages, self._show_games(self.view.games.asked))
        if self.view.bin is not None:
            self._add(self._pages, self._show_bin())

    def _add(self, lane: StoreJobs, job: Job[None]) -> None:
        def told() -> Job[None]:
            try:
                yield from job
            except Unavailable:
                self._say(_("The saved games cannot be read just now."))
            self._lacks_results |= self._store.mending.lacks_results

        lane.add(told())

    def _check_results(self) -> Job[None]:
        if not (mending := self._store.mending).results_are_checked:
            yield from self._totals.despite_damage(
                partial(mending.check_results, progress=self._totals.report)
            )

    def _show_album(self, name: str) -> Job[None]:
        is_whole = not self._store.mending.lacks_results
        read = partial(read_album, games=self._games, roster=self._profiles.roster, name=name)
        album = yield from self._pages.read(read)
        is_whole &= not self._store.salvaging
        self.view = replace(self.view, album=replace(album, is_whole=is_whole))

    def _show_games(self, asked: events.ShowGames) -> Job[None]:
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

        games = yield from self._pages.read(read)
        self.view = replace(self.view, games=games)

    def _show_players(self, *, anew: bool) -> Job[None]:
        yield from self._check_results()
        known, name = None if anew else self.view.careers, self._player

        def read(db: sqlite3.Connection) -> tuple[tuple[history.Career, ...], PlayerPage | None]:
            careers = tuple(history.as_called_today(db, known) if known else history.careers(db))
            for career in (career for career in careers if career.name == name):
                latest = {
                    game: history.latest_standings(db, career.id, game, LATEST_SCORES) for game in self._games
                }
                return careers, PlayerPage(career, latest)
            return careers, None

        careers, player = yield from self._totals.read(read)
        self.view = replace(self.view, careers=careers, player=player)

    def _show_review(self, number: int | None, journal: Journal | None) -> None:
        if journal is None:
            raise IllegalAction(_("That game cannot be read."))
        settings, roster = self._preferences.settings, self._profiles.roster
        try:
            review = self._think(review_of, number, journal.portable, self._games, settings, roster)
        except Unreplayable as problem:
            raise IllegalAction(problem.obstacle.reason) from None
        self.view = replace(self.view, review=review)

    def _show_bin(self) -> Job[None]:
        entries = yield from self._pages.read(lambda db: tuple(entry for entry, _rows in the_bin.entries(db)))
        self.view = replace(self.view, bin=entries)


def _checked(db: sqlite3.Connection, summary: history.Summary, games: TableGames) -> history.Summary:
    """Only a replay shows whether the rules accept a game, so only the games on the page are asked."""
    journal = game_rows.read_journal(db, summary.number, games)
    return summary.checked(journal) if journal else summary
