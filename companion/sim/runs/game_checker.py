"""Watching a simulated game from outside, for whether the app keeps track of it."""

from collections import Counter, deque
from collections.abc import Iterable

from companion.games.highly_suspect.rules.actions import Roll
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.language import Text
from companion.rules.events import Event
from companion.sim.app import SimulatedApp
from companion.sim.faults import FAULTS, Fault
from companion.sim.faults.harms import Harm
from companion.sim.faults.scheduler import FaultScheduler
from companion.sim.highly_suspect.world import World
from companion.sim.people import Observer, Slip
from companion.sim.people.real_game import RealGame
from companion.sim.people.remedies import Doubt, Needs, Remedy
from companion.sim.runs.device_checks import DeviceChecks
from companion.sim.runs.excuses import Excuses
from companion.sim.runs.move_checks import MoveChecks
from companion.sim.runs.secrets import secrets_on
from companion.sim.runs.shown import Shown
from companion.sim.runs.step_checks import StepChecks
from companion.sim.runs.stored_checks import stored_faults
from companion.table.notices import PASSING
from companion.table.view import View
from companion.ui.page import Page
from companion.ui.screen import Navigator

STORY_LINES = 80
# These faults act only on people's next move, so until then they excuse nothing.
WAITING_PARTS = {"counter", *Slip}


class GameChecker(Observer):
    scheduler: FaultScheduler

    def __init__(self, sim: SimulatedApp, world: World, *, follows_board: bool) -> None:
        self._sim, self._world = sim, world
        self.story: deque[str] = deque(maxlen=STORY_LINES)
        self.divergence: str | None = None
        self.stuck: str | None = None
        self.over = False
        self.needless_doubts: list[str] = []
        self.corrections: Counter[str] = Counter()
        self.turns = self.taps = self.die_taps = 0  # Between set-up and finale.
        self.excused: Counter[Needs] = Counter()  # How many turns were closed with each set of excuses.
        self._station = sim.station
        self._excuses, self._devices = Excuses(follows_board=follows_board), DeviceChecks(sim)
        self._steps, self._moves = StepChecks(Shown.at(sim.station)), MoveChecks()
        self._event: Event | None = None  # That the app is working on.
        self._published = sim.view
        self._damaged = False  # A page was, and the game has not been saved afresh since.
        self._doubts: dict[Doubt, Text] = {}
        self._said = ""
        self._listen()

    @property
    def ended(self) -> bool:
        return self.over or bool(self.divergence or self.stuck)

    def watch_app(self) -> None:
        sim = self._sim
        if sim.station is not self._station:
            self._restarted()
        self._fail(self._devices.look([running.fault.part for running in self.scheduler.running]))

    def check_disk(self, real: RealGame | None) -> None:
        """Once the game is over."""
        shown = self._steps.latest
        if self._sim.running and not (shown.warns_of_the_disk or self._damaged):
            self._fail(stored_faults(self._sim, shown, real))

    # What the faults do

    def fault_began(self, fault: Fault) -> None:
        self.did(f"fault {fault.name}")
        self._damaged |= fault.name == "damaged-page"

    def fault_ended(self, fault: Fault) -> None:
        self.did(f"end of {fault.name}")
        self._excuses.harmed(fault.harm, self._sim.now)

    # What people do

    def did(self, what: str) -> None:
        self.story.append(f"{self._sim.now:7.2f} s  {what}")

    def tapped(self, event: Event) -> None:
        self.did(f"tap {event}")
        game = self._sim.view.game
        if self.turns and isinstance(game, HighlySuspectView) and not isinstance(game.prompt, prompts.Finale):
            self.taps += 1
            self.die_taps += isinstance(event, Roll)

    def slipped(self, slip: Slip) -> None:
        self.did(f"slip: {slip}")
        self._excuses.harmed(FAULTS[slip].harm, self._sim.now)

    def corrected(self, how: Remedy) -> None:
        self.did(f"correct: {how}")
        self.corrections[how] += 1
        if how not in self._called_for():
            game = self._sim.view.game
            if isinstance(game, HighlySuspectView) and isinstance(game.prompt, prompts.ConfirmCatch):
                self.needless_doubts.append(str(game.sentence))
            self._fail([f"people had to {how}, which no fault called for"])
        self._excuses.needed(how, self._sim.now)

    def closed_turn(self, differences: list[str]) -> None:
        self.turns += 1
        self.excused[self._called_for()] += 1
        self._excuses.close_turn(self._sim.now)
        self._fail(differences)

    def finished(self, differences: list[str]) -> None:
        self.over = True
        self._fail(differences)

    def strayed(self, what: str) -> None:
        self.did(what)
        self._fail([what])

    def got_lost(self, why: str) -> None:
        self.stuck = self.stuck or why

    # What the app does

    def see_page(self, app: Navigator, page: Page) -> None:
        if app.screen is app.bottom:
            self._fail(secrets_on(page, self._sim.station))

    def _listen(self) -> None:
        self._station.on_event.append(self._hear)
        self._station.on_view.append(self._see)
        self._station.on_work.append(self._check_work)

    def _restarted(self) -> None:
        unfinished, self._station, self._event = Shown.at(self._station), self._sim.station, None
        shown, before = Shown.at(self._station), self._steps.latest
        damaged = shown.tells_of_damage and shown.warns_of_the_disk  # The salvage is waiting for room.
        self._fail(self._steps.after_restart(shown, unfinished, damaged=damaged))
        self._fail(self._moves.after_restart(shown))
        if (damaged or before.warns_of_the_disk) and shown.unlike(before):
            self._excuses.harmed(Harm.STEPS_LOST, self._sim.now)
        self._listen()
        self._see(shown.view)

    def _hear(self, event: Event, _now: float) -> None:
        self._event = event

    def _check_work(self) -> None:
        event, self._event = self._event, None
        before, shown = self._steps.latest, Shown.at(self._station)
        if shown.view is not self._published and shown.view != self._published:
            self._fail(["the app changed its view and did not publish it"])
        if not self._steps.is_double_tap(event, self._sim.now):
            self._fail(self._moves.after(event, before, shown))
        self._fail(self._steps.after(event, shown, self._sim.now))
        if shown.step != before.step:
            self._check_saving(shown)

    def _check_saving(self, shown: Shown) -> None:
        if shown.warns_of_the_disk != self._sim.disk.full:
            self._fail([f"the disk is {'' if self._sim.disk.full else 'not '}full, and the screen disagrees"])
        if not shown.warns_of_the_disk:
            self._damaged = any(running.fault.name == "damaged-page" for running in self.scheduler.running)

    def _see(self, view: View) -> None:
        self._published = view
        said = str(view.game.sentence) if view.game else "(home)"
        if said != self._said:
            self._said = said
            self.did(f"    screen: {said}")
        doubts = _doubts(view)
        for doubt in [doubt for doubt in doubts if doubt not in self._doubts]:
            if not (
                self._excuses.may_ask_about_the_park if doubt is Doubt.PARK else doubt in self._called_for()
            ):
                self.needless_doubts.append(str(doubts[doubt]))
                self.did(f"    needless: {doubts[doubt]}")
            self._excuses.needed(doubt, self._sim.now)
        self._doubts = doubts

    def _called_for(self) -> Needs:
        self._excuses.harmed(Harm.COUNTER_ASTRAY, self._world.stopped_short_at)
        faults = (running.fault for running in self.scheduler.running)
        return self._excuses.current(one.harm for one in faults if one.part not in WAITING_PARTS)

    def _fail(self, reasons: Iterable[str]) -> None:
        if found := "; ".join(reasons):
            self.divergence = self.divergence or found


def _doubts(view: View) -> dict[Doubt, Text]:
    game, doubts = view.game, dict[Doubt, Text]()
    for notice in view.notices:
        if notice.topic == PASSING:
            doubts[Doubt.REFUSAL] = notice.text
    if isinstance(game, HighlySuspectView):
        if game.restoring:
            doubts[Doubt.RESTORE] = game.sentence
        if isinstance(game.prompt, prompts.Objection):
            doubts[Doubt.OBJECTION] = game.sentence
        if isinstance(game.prompt, prompts.WhoseTilt):
            doubts[Doubt.WHOSE_TILT] = game.sentence
        if game.proposal:
            doubts[Doubt.PARK] = game.detail
    return doubts
