"""The table turns events into game actions, has them judged, saves them, and only then shows them."""

import logging
import math
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from companion.frozen import replace
from companion.language import Refusal, _
from companion.looks import Look
from companion.rules.common import IllegalAction
from companion.rules.events import Event, GameEvent
from companion.rules.game import renamed
from companion.rules.play import Play
from companion.storage.database import Database
from companion.storage.files import PHONES_NAME, spare_of
from companion.storage.game_store import GameStore
from companion.storage.history import Summary
from companion.storage.journal import Journal, Obstacle, Status, Unreplayable
from companion.table import events
from companion.table.activity import Activity, Surroundings
from companion.table.commands import (
    SOMETHING_WENT_WRONG,
    Command,
    DoubleTaps,
    check_allowed,
    is_between_games,
)
from companion.table.computer import Computer
from companion.table.failed_game import FAILED_GAME, FailedGame
from companion.table.notices import PASSING, Notices
from companion.table.phones_view import PhonesView
from companion.table.player_events import ChooseLook, SetNumber
from companion.table.preferences import Preferences
from companion.table.profiles import Profiles
from companion.table.readers import ONLOOKER, TABLE_SCREEN, Reader, Seat
from companion.table.registration import RegisteredSession, TableGames
from companion.table.sensor_status import SensorStatus
from companion.table.session import Session
from companion.table.storage_warnings import StorageWarnings
from companion.table.system_tasks import SystemTasks
from companion.table.view import GameView, LatestGame, SensorsView, View

if TYPE_CHECKING:
    from companion.table.history.browser import HistoryBrowser
    from companion.table.phones import Phones

log = logging.getLogger(__name__)

ONE_SITTING_SECONDS = 2 * 3600  # After so long without a move, the players may have gone home.

_HomeLists = tuple[tuple[LatestGame, ...], tuple[Summary, ...], tuple[str, ...]]


class Table:
    """Owned by one thread. Others may read `view` at any time."""

    def __init__(
        self,
        data_dir: Path,
        games: TableGames,
        *,
        now: float = 0.0,
        database: Database | None = None,
        new_seed: Callable[[], int] = lambda: SystemRandom().getrandbits(62),
        wall_clock: Callable[[], float] = time.time,
        first_revision: int | None = None,
        computer: Computer | None = None,
        raise_faults: bool = False,
        resume: bool = True,
        phones_on: bool = False,
    ) -> None:
        """A game on which our own code fails is put aside, or with `raise_faults` the exception is passed on.

        Without `resume`, the game that was on the table is put aside unopened.
        """
        self.data_dir, self.games, self.started_at = data_dir, games, now
        self.store = GameStore(database or Database(data_dir, games))
        self.preferences = Preferences(data_dir, games)
        self.profiles = Profiles(self.store)
        self._phones: Phones | None = None
        if phones_on:
            self.phones.switch_on_for_this_run()
        self.activity: Activity | None = None
        self._new_seed, self._wall_clock = new_seed, wall_clock
        phone_lists = (data_dir / PHONES_NAME, spare_of(data_dir / PHONES_NAME))
        if any(map(os.path.lexists, phone_lists)):
            self._phones = self.phones
        self._played_at = -math.inf
        self._surroundings = Surroundings(self.preferences, self.profiles)
        self._sensors = SensorStatus(self._surroundings, games)
        self._notices = Notices()
        self._double_taps = DoubleTaps()
        # Random, so that a command from before a restart is stale after it, whatever the clock says.
        self._revision_at_opening = (
            SystemRandom().getrandbits(48) if first_revision is None else first_revision
        )
        self._raise_faults = raise_faults
        self._failed: FailedGame | None = None
        self._opened = 0
        self._history: HistoryBrowser | None = None
        self._home: _HomeLists | None = None
        journal = self.store.resume()
        self._warnings = StorageWarnings(self.store, self.preferences, self.profiles)
        self._system = SystemTasks(
            computer or Computer(),
            self.store,
            self.preferences,
            self.profiles,
            wall_clock,
            now=now,
            say=self._notices.say,
            on_replaced=self._open_stored_games,
            forget=lambda names: self.phones.forget(names),
        )
        if journal and resume:
            self._continue(journal, now)
        elif journal:
            self._failed = FailedGame(journal, Obstacle.FAULT, lambda _earlier: None)
            self.store.keep(None)
        self.view = self._save_and_show(now)

    @property
    def phones(self) -> "Phones":
        """Loaded when first wanted, so that a table which never had any starts no slower."""
        from companion.table.phones import Phones

        self._phones = self._phones or Phones(self.data_dir)
        return self._phones

    @property
    def wake_at(self) -> float:
        """When `tick` is next wanted."""
        return min(
            self.activity.wake_at if self.activity else math.inf,
            self._notices.passes_at,
            self._system.wake_at,
        )

    @property
    def _revision(self) -> int:
        return self._revision_at_opening + (self.activity.changes if self.activity else 0)

    @property
    def _journal(self) -> Journal | None:
        return self.activity.journal if isinstance(self.activity, Session) else None

    @property
    def _seats(self) -> int:
        return len(self._journal.players) if self._journal else 0

    def view_for(self, reader: Reader) -> View:
        """On the table's thread. Notices, readings and the history are for the table's screen alone."""
        if reader == TABLE_SCREEN:
            return self.view
        shown = self.view
        return View(
            shown.settings,
            self._game_for(reader),
            revision=shown.revision,
            opened=shown.opened,
            sensors=SensorsView(carried=shown.sensors.carried),
            result=shown.result,
        )

    def handle(self, event: Event, now: float) -> None:
        """As from the table's own sensors or buttons."""
        self.obey(Command(event), now)

    def obey(self, command: Command, now: float) -> Refusal | None:
        """Only the sender learns of a refusal: by its answer, and the table's screen also by a notice."""
        event, is_own, refusal = command.event, command.sender == TABLE_SCREEN, None
        if is_own and self._double_taps.is_repeat(event, now):
            command.answer(None)
            return None
        try:
            check_allowed(command, self._is_current(command), self._game_for)
            if is_own and isinstance(event, GameEvent | events.TiltSensed):
                self._notices.dismiss(PASSING)
            self._dispatch(event.in_range(self._seats or 1) if isinstance(event, GameEvent) else event, now)
            if command.id and isinstance(self.activity, Session) and self.activity.unsaved:
                self.activity.journal.note_command(command.id)
        except IllegalAction as error:
            refusal = error
            if is_own:
                self._notices.say(error.reason, now)
        except Exception:
            command.answer(Refusal(SOMETHING_WENT_WRONG))
            raise
        self.view = self._save_and_show(now)
        command.answer(refusal)
        return refusal

    def has_applied(self, command_id: str) -> bool:
        """Whether that command made a step of the game on the table, also before a restart."""
        return self._journal is not None and self._journal.has_command(command_id)

    def follow_phones(self, now: float) -> None:
        """Show what the server has changed in `phones`."""
        if self._phones and self._phones.view != self.view.phones:
            self.view = self._save_and_show(now)

    def tick(self, now: float) -> None:
        if now >= self._notices.passes_at:
            self._notices.dismiss(PASSING)
        if now >= self._system.wake_at and self._system.tick(now):
            self._home = None
        if self.activity and now >= self.activity.wake_at:
            if self._sensors.inspecting:
                self.activity.wake_at = math.inf
            else:
                try:
                    self.activity.tick(now)
                except Exception as error:  # It would be due again at once, and fail again.
                    self._put_aside(self._journal, error, now)
        self.view = self._save_and_show(now)

    def close(self) -> None:
        if self.store.behind:
            self.store.catch_up()
        if self._phones:
            self._phones.file.catch_up()
        self.preferences.file.catch_up()
        self.profiles.catch_up()
        self.store.database.close()

    def _is_current(self, command: Command) -> bool:
        if self.activity and isinstance(command.sender, Seat) and command.revision is not None:
            changes = command.revision - self._revision_at_opening
            return changes == self.activity.changes or self.activity.means_the_same(command.event, changes)
        return command.revision == self.view.revision

    def _open_stored_games(self, now: float) -> None:
        self._show(None)
        self._warnings.games_were_replaced()
        if journal := self.store.resume():
            self._continue(journal, now)

    def _dispatch(self, event: Event, now: float) -> None:
        if self._system.handle(event, now):
            return
        was_inspecting = self._sensors.inspecting
        match event:
            case events.StartGame(game, setup):
                self._start(game, setup, now)
            case events.Rematch() if isinstance(self.activity, Session):
                setup = renamed(self.activity.rematch_setup(), self.view.phones.as_called_now)
                self._start(self.activity.journal.game, setup, now)
            case events.ContinueGame(game, number):
                journal = self.store.journal(number) if number else self.store.latest_unfinished(game)
                if journal and self._continue(journal, now):
                    self.store.keep(journal)
            case events.ContinueEarlier() if self._failed:
                if (journal := self._failed.rewound()) and self._continue(journal, now):
                    self.store.keep(journal)
            case events.ScreenFailed() if self.activity:
                self._put_aside(self._journal, None, now)
            case events.LeaveGame():
                self._put_away(None)
            case events.StartPuzzle(game) if puzzle := self._registered(game).puzzle:
                self._put_away(puzzle(event, self._surroundings, self._new_seed(), now))
            case ChooseLook(name, face, colour):
                self.profiles.choose_look(name, Look(face, colour))
                self._home = None
            case SetNumber(name, key, value):
                self.profiles.set_number(name, key, value)
            case events.PhoneEvent():
                self.phones.handle(event)
            case events.HistoryEvent():
                from companion.table.history.browser import HistoryBrowser

                self._history = self._history or HistoryBrowser(
                    self.store, self.preferences, self.profiles, self.games, lambda: self._phones
                )
                self._home = None
                self._failed = None  # An edit may change the game that it holds.
                self.profiles.catch_up()  # Or an unsaved profile would bring an old name back.
                self._history.handle(event, self._journal)
            case events.Pause(paused) if self.activity:
                self.activity.pause(paused, now)
            case events.ChangeSettings(changes):
                self.preferences.change(**changes)
            case events.DismissNotice(topic) if topic == FAILED_GAME and self._failed:
                self._put_away(None)
            case events.DismissNotice(topic):
                self._notices.dismiss(topic)
            case events.Announce(text):
                self._notices.say(text, now)
        self._sensors.handle(event)
        if self.activity is None or self._sensors.inspecting:
            return
        if was_inspecting:
            self.activity.resumed(now)
        elif isinstance(event, GameEvent | events.TiltSensed | events.BoardSensed):
            self.activity.handle(event, now)

    def _start(self, game: str, setup: object, now: float) -> None:
        journal = Journal.begin(
            Play(self._registered(game).rules, setup), self._new_seed(), self._wall_clock()
        )
        try:
            session = self._session(journal)
        except Unreplayable as problem:  # The set-up is out of range, so its stored lines cannot be read.
            if isinstance(problem.__cause__, IllegalAction):
                raise problem.__cause__ from None
            raise
        self._show(session)
        if self._phones:
            self._phones.seat_everybody(session)
        session.begin(now)
        session.unsaved = True
        self.profiles.keep_looks(dict(zip(journal.players, session.looks, strict=True)))

    def _session(self, journal: Journal) -> Session[Any, Any, Any]:
        return self.games[journal.rules.name].session(journal, self._surroundings)

    def _registered(self, game: str) -> RegisteredSession[Any, Any, Any]:
        if game not in self.games:
            raise IllegalAction(_("There is no such game."))
        return self.games[game]

    def _resumed(self, journal: Journal, now: float) -> Session[Any, Any, Any]:
        """Raises if the game cannot be opened and shown."""
        session = self._session(journal)
        session.resumed(now)
        session.view(TABLE_SCREEN)
        return session

    def _continue(self, journal: Journal, now: float) -> bool:
        as_stored = replace(journal, steps=list(journal.steps))  # Resuming may add a step before it fails.
        try:
            self._show(self._resumed(journal, now))
        except Exception as error:
            for name, value in asdict(as_stored).items():
                setattr(journal, name, value)
            self._put_aside(journal, error, now)
        return self.activity is not None

    def _put_aside(self, journal: Journal | None, error: Exception | None, now: float) -> None:
        """Nothing stored changes, so that the game opens again once the fault is mended."""
        obstacle = error.obstacle if isinstance(error, Unreplayable) else Obstacle.FAULT
        if error and obstacle is Obstacle.FAULT:
            if self._raise_faults:
                raise error
            log.error("a game was put aside", exc_info=error)
        if isinstance(self.activity, Session) and self.activity.unsaved:
            self.store.keep(self.activity.journal)
        self._show(None)
        self.store.let_go()
        if journal:
            self._failed = FailedGame(journal, obstacle, lambda earlier: self._resumed(earlier, now))
        else:
            self._notices.say(obstacle.reason, now)

    def _put_away(self, instead: Activity | None) -> None:
        self._show(instead)
        self.store.keep(None)

    def _show(self, activity: Activity | None) -> None:
        self._revision_at_opening = self._revision + 1
        self.activity, self._home, self._history, self._failed = activity, None, None, None
        self._opened += 1

    def _save_and_show(self, now: float) -> View:
        if isinstance(self.activity, Session) and self.activity.unsaved:
            self.activity.unsaved, self._played_at = False, now
            self.store.keep(self.activity.journal)
            if not self.store.behind:  # The disk has room again, so its warning must not linger.
                self.profiles.catch_up()
        if self._phones:
            self._phones.follow_game(self.activity if isinstance(self.activity, Session) else None)
            self._surroundings.phone_names = self._phones.view.private_names
        game = self._game_view(now)
        if self._phones:
            just_played = now - self._played_at < ONE_SITTING_SECONDS
            self._phones.report(playing=not is_between_games(game), just_played=just_played)
        latest, unfinished, names = self._home_lists()
        self._system.plan(now)
        journal = self._journal
        recovery = self._failed.recovery if self._failed else None
        warnings = {recovery.topic: recovery.text} if recovery else {}
        warnings |= self._phones.warnings() if self._phones else {}
        return View(
            settings=self.preferences.settings,
            game=game,
            notices=self._notices.showing(warnings | self._warnings.current() | self._sensors.warnings()),
            revision=self._revision,
            opened=self._opened,
            sensors=self._sensors.view,
            system=self._system.view,
            result=Summary.of(journal) if journal and journal.status is Status.FINISHED else None,
            history=self._history.view if self._history else None,
            phones=self._phones.view if self._phones else PhonesView(),
            recovery=recovery,
            roster=self.profiles.roster,
            latest=latest,
            unfinished=unfinished,
            names=names,
        )

    def _game_for(self, reader: Reader) -> GameView | None:
        """A seat that the game does not have is an onlooker."""
        known = ONLOOKER if isinstance(reader, Seat) and reader.number not in range(self._seats) else reader
        return self.activity.view(known) if self.activity else None

    def _game_view(self, now: float) -> GameView | None:
        try:
            return self.activity.view(TABLE_SCREEN) if self.activity else None
        except Exception as error:
            self._put_aside(self._journal, error, now)
            return None

    def _home_lists(self) -> _HomeLists:
        if self._home is None:
            self.profiles.reload()
            latest = []
            for journal in filter(None, map(self.store.latest_header, () if self.activity else self.games)):
                with suppress(Unreplayable):  # The history lists it, with the reason.
                    latest.append(LatestGame(journal.game, journal.players, journal.read_setup()))
            games = () if self.activity else self.games
            unfinished = tuple(one for game in games for one in self.store.unfinished(game, most=2))
            self._home = (tuple(latest), unfinished, self.store.recent_names())
        return self._home
