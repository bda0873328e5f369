"""The table takes commands, hands each to the part that it concerns, saves, and only then shows."""

import math
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from random import SystemRandom

from companion.cues import Press
from companion.language import Refusal
from companion.rules.common import IllegalAction
from companion.rules.events import Event, GameEvent
from companion.storage.database import Database
from companion.storage.game_store import GameStore
from companion.storage.history import Summary
from companion.storage.journal import Status
from companion.table import events
from companion.table.activity import Activity, Surroundings
from companion.table.album import NewStickers
from companion.table.commands import (
    MOVED_ON,
    SOMETHING_WENT_WRONG,
    Command,
    DoubleTaps,
    NotAccepted,
    check_allowed,
    is_between_games,
)
from companion.table.computer import Computer
from companion.table.cups import Cups
from companion.table.failed_game import FAILED_GAME
from companion.table.history.browser import HistoryBrowser
from companion.table.history.desk import HistoryDesk
from companion.table.home import HomeLists, home_lists
from companion.table.in_play import InPlay
from companion.table.network import Network, NetworkEvent
from companion.table.notices import PASSING, Notices
from companion.table.phone_puzzles import PhonePuzzles
from companion.table.phones import Phones
from companion.table.player_events import ChooseLook, PlayerEvent
from companion.table.preferences import Preferences
from companion.table.profiles import Profiles
from companion.table.put_off import Attempt, PutOff
from companion.table.readers import ONLOOKER, TABLE_SCREEN, Reader, Seat
from companion.table.registration import TableGames
from companion.table.sensor_status import SensorStatus
from companion.table.storage_warnings import StorageWarnings
from companion.table.store_jobs import StoreJobs
from companion.table.system_events import SystemEvent
from companion.table.system_tasks import SystemTasks
from companion.table.thinking import LONG_SECONDS, StillThinking, Thinker
from companion.table.view import GameView, SensorsView, View

ONE_SITTING_SECONDS = 2 * 3600  # After so long without a move, the players may have gone home.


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
        """Without `resume`, the game that was on the table is put aside unopened."""
        self.data_dir, self.games, self.started_at = data_dir, games, now
        self.store = store = GameStore(database or Database(data_dir, games))
        self.preferences = Preferences(data_dir, games, store.backlog)
        self.network = Network()
        self.profiles, self.phones = Profiles(store), Phones(data_dir, store.backlog, self.network)
        if phones_on:
            self.phones.switch_on_for_this_run()
        computer = computer or Computer()
        self.think, self.put_off = Thinker(computer.ask), PutOff()
        self.in_background = computer.in_background
        self._surroundings = Surroundings(
            self.preferences, self.profiles, self.think, lambda: date.fromtimestamp(wall_clock())
        )
        self.today = self._surroundings.today
        self.phone_puzzles = PhonePuzzles(games, self._surroundings, self.phones, new_seed)
        self._sensors = SensorStatus(self._surroundings, games)
        self._notices, self._double_taps = Notices(), DoubleTaps()
        self._warnings = StorageWarnings(store, self.preferences)
        self._in_play = InPlay(
            games,
            store,
            self._surroundings,
            self.phones,
            new_seed=new_seed,
            wall_clock=wall_clock,
            say=self._notices.say,
            # Random, so that a command from before a restart is stale after it, whatever the clock says.
            first_revision=SystemRandom().getrandbits(48) if first_revision is None else first_revision,
            raise_faults=raise_faults,
        )
        self._history = HistoryDesk(
            store,
            self.preferences,
            self.phones,
            computer.in_background,
            new_browser=partial(
                HistoryBrowser,
                store,
                self.preferences,
                self.profiles,
                games,
                self.think,
                computer.in_background,
            ),
            may_edit=lambda: not (self._in_play.journal or self._system.is_replacing),
            on_edited=self._follow_edit,
            say=self._notices.say,
        )
        self._home: HomeLists | None = None  # Dropped when what is on the table changes.
        self._opened = 0
        self._new_stickers = NewStickers(StoreJobs(store, computer.in_background), games)
        self._cups = Cups(store)
        journal = store.resume()
        self._system = SystemTasks(
            computer,
            store,
            self.preferences,
            wall_clock,
            now=now,
            say=self._notices.say,
            on_replaced=self._open_stored_games,
            on_erased=self._follow_erasing,
            forget=self.phones.forget,
        )
        if journal and not resume:
            self._in_play.leave_unopened(journal)
        else:
            self._in_play.take_up(journal, now)
        self.view = self._save_and_show(now)

    @property
    def activity(self) -> Activity | None:
        return self._in_play.activity

    @property
    def wake_at(self) -> float:
        """When `tick` is next wanted."""
        long_wait = math.inf if self.view.is_thinking else self.thinking_since + LONG_SECONDS
        parts = (self._in_play, self._system, self._history, self._new_stickers.jobs)
        return min(long_wait, self._notices.passes_at, *(part.wake_at for part in parts))

    @property
    def thinking_since(self) -> float:
        """Since when the table's screen has been waiting for a robot or a search."""
        return min(self._in_play.thinking_since, self.put_off.since)

    @property
    def tick_is_put_off(self) -> bool:
        return self._in_play.thinking_since < math.inf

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
        """Only the sender learns of a refusal: by its answer, and the table's screen also by a notice.

        A command that has to wait for a search stays in `put_off`, unanswered, until it is obeyed again.
        """
        if not (attempt := self.put_off.attempt(command, now)):
            return None
        try:
            refusal = self._try(attempt, now)
        except StillThinking:
            attempt.revision = self.view.revision
            return None
        except Exception:
            self.put_off.done(attempt)
            attempt.answer(Refusal(SOMETHING_WENT_WRONG))
            raise
        self.put_off.done(attempt)
        try:
            self.view = self._save_and_show(now)
        except Exception:
            attempt.answer(Refusal(SOMETHING_WENT_WRONG))
            raise
        attempt.answer(refusal)
        return refusal

    def has_applied(self, command_id: str) -> bool:
        """Whether that command made a step of the game on the table, also before a restart."""
        journal = self._in_play.journal
        return journal is not None and journal.has_command(command_id)

    def follow_reports(self, now: float) -> None:
        """Show what other threads have had changed in `phones` and `network`."""
        if (self.phones.view, self.network.view) != (self.view.phones, self.view.network):
            self.view = self._save_and_show(now)

    def tick(self, now: float) -> None:
        if now >= self._notices.passes_at:
            self._notices.dismiss(PASSING)
        if now >= self._system.wake_at and self._system.tick(now):
            self._home = None
        self._history.tick(now)
        if self.activity and now >= self._in_play.wake_at:
            if self._sensors.inspecting:
                self.activity.wake_at = math.inf
            else:
                self._in_play.tick(now)
        self.view = self._save_and_show(now)

    def close(self) -> None:
        self.store.backlog.catch_up()
        self.store.database.close()

    def _try(self, attempt: Attempt, now: float) -> Refusal | None:
        command = attempt.command
        event, is_own = command.event, command.sender == TABLE_SCREEN
        is_for_the_game = isinstance(event, GameEvent | events.ButtonPressed)
        if is_for_the_game and attempt.revision not in (None, self.view.revision):
            return NotAccepted(MOVED_ON)  # While it waited, so its sender has made no mistake to be told of.
        if is_own and attempt.revision is None and self._double_taps.is_repeat(event, now):
            return None
        try:
            check_allowed(command, self._is_current(command), self._game_for)
            if is_own and isinstance(event, GameEvent | events.TiltSensed):
                self._notices.dismiss(PASSING)
            with self.think.trying(attempt.thoughts):
                if self._history.editing:
                    self.think.wait_for(self._history.editing)
                self._route(event, now)
        except IllegalAction as refusal:
            if is_own:
                self._notices.say(refusal.reason, now)
            return refusal
        if command.id and (session := self._in_play.session) and session.unsaved:
            session.journal = session.journal.with_command(command.id)
        return None

    def _route(self, event: Event, now: float) -> None:
        was_inspecting = self._sensors.inspecting
        match event:
            case SystemEvent() | events.ButtonPressed(Press.SHUT_DOWN):
                self._system.handle(event, now)
                return
            case events.OnPhone():
                self.phone_puzzles.handle(event, now)
                return
            case events.ChangeOfGame():
                self._in_play.handle(event, now)
            case events.HistoryEvent():
                self._in_play.failed = None
                self._history.handle(event, self._in_play.journal, now)
            case events.CupEvent():
                self._cups.handle(event)
            case events.PhoneEvent():
                self.phones.handle(event)
            case NetworkEvent():
                self.network.handle(event)
            case PlayerEvent():
                self.profiles.handle(event)
                self._home = None if isinstance(event, ChooseLook) else self._home  # It may add a name.
            case events.ChangeSettings(changes):
                self.preferences.change(**changes)
            case events.Pause(paused) if self.activity:
                self.activity.pause(paused, now)
            case events.DismissNotice(topic) if topic == FAILED_GAME and self._in_play.failed:
                self._in_play.handle(events.LeaveGame(), now)
            case events.DismissNotice(topic):
                self._notices.dismiss(topic)
            case events.Announce(text):
                self._notices.say(text, now)
        self._sensors.handle(event)  # Any event may change what they mean, as new settings do.
        if self.activity and not self._sensors.inspecting:
            self._tell_the_game(self.activity, event, now, was_inspecting=was_inspecting)

    def _tell_the_game(self, activity: Activity, event: Event, now: float, *, was_inspecting: bool) -> None:
        if was_inspecting:
            activity.resumed(now)
        elif isinstance(event, GameEvent):
            activity.handle(event.in_range(self._seats or 1), now)  # A puzzle is for one.
        elif isinstance(event, events.TiltSensed | events.BoardSensed):
            activity.handle(event, now)

    def _follow_edit(self) -> None:
        self._home = self._in_play.failed = None  # It may have changed the games that these hold.
        self.profiles.reload()

    def _follow_erasing(self, now: float) -> None:
        """A game that was begun meanwhile goes on undisturbed, unless it has lost a name."""
        journal = self._in_play.journal
        stored = self.store.journal(journal.id) if journal and journal.id else None
        if journal and stored and [one.lines for one in stored.steps] != [one.lines for one in journal.steps]:
            self.store.forget_saves()
            self._open_stored_games(now)
        self._warnings.games_were_replaced()
        self._history.close()
        self._follow_edit()

    @property
    def _seats(self) -> int:
        journal = self._in_play.journal
        return len(journal.players) if journal else 0

    def _game_for(self, reader: Reader) -> GameView | None:
        """A seat that the game does not have is an onlooker."""
        known = ONLOOKER if isinstance(reader, Seat) and reader.number not in range(self._seats) else reader
        return self.activity.view(known) if self.activity else None

    def _is_current(self, command: Command) -> bool:
        if self.activity and isinstance(command.sender, Seat) and command.revision is not None:
            changes = command.revision - self._in_play.revision_at_opening
            return changes == self.activity.changes or self.activity.means_the_same(command.event, changes)
        return command.revision == self.view.revision

    def _open_stored_games(self, now: float) -> None:
        self._in_play.clear()
        self._history.drop_edits()
        self._warnings.games_were_replaced()
        self._in_play.take_up(self.store.resume(), now)

    def _save_and_show(self, now: float) -> View:
        in_play, phones = self._in_play, self.phones
        in_play.save(now)
        phones.follow_game(in_play.session)
        self._surroundings.phone_names = phones.view.private_names
        game = in_play.view(now)
        phones.report(
            playing=not is_between_games(game), just_played=now - in_play.played_at < ONE_SITTING_SECONDS
        )
        if in_play.opened != self._opened:
            self._opened, self._home = in_play.opened, None
            self._history.close()
        if self._home is None:
            self.profiles.reload()
            self._cups.reload()
            self._home = home_lists(self.store, with_unfinished=self.activity is None)
        self._cups.follow(in_play, self.profiles.roster, now)
        self._new_stickers.follow(in_play, self.profiles.roster, now)
        self._system.plan(now)
        journal, recovery = in_play.journal, in_play.failed.recovery if in_play.failed else None
        warnings = {recovery.topic: recovery.text} if recovery else {}
        warnings |= self._system.warnings | phones.warnings() | self._warnings.current()
        if self.activity is None or self.activity.warns_of_sensors:
            warnings |= self._sensors.warnings()
        return View(
            settings=self.preferences.settings,
            game=game,
            is_thinking=now >= self.thinking_since + LONG_SECONDS,
            notices=self._notices.showing(warnings),
            revision=in_play.revision,
            opened=in_play.opened,
            sensors=self._sensors.view,
            system=self._system.view,
            result=Summary.of(journal) if journal and journal.status is Status.FINISHED else None,
            new_stickers=self._new_stickers.by_name,
            history=self._history.view,
            progress=self._history.progress if self._system.progress is None else self._system.progress,
            cup=self._cups.latest,
            phones=phones.view,
            network=self.network.view,
            recovery=recovery,
            roster=self.profiles.roster,
            latest=self._home.latest,
            unfinished=self._home.unfinished,
            names=self._home.names,
        )
