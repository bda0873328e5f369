from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.screens.board import counter_picture
from companion.language import ENGLISH
from companion.sim.app import SimulatedApp
from companion.sim.demo.panel import TablePanel
from companion.sim.demo.table import DemoTable
from companion.sim.hardware import Build
from companion.ui import theme
from companion.ui.page import Page, Picture


class Maker:
    """Somebody at the panel beside the app, on simulated time."""

    def __init__(self, folder):
        self.sim = sim = SimulatedApp(folder, Build.FULL)
        self.table = DemoTable(sim.hardware, DEFAULT_PARK, sim.clock, lambda: sim.view, sim.station.post)
        self.panel = TablePanel(self.table)

    @property
    def game(self):
        return self.sim.view.game

    def wait(self, seconds):
        for _frame in range(round(30 * seconds)):
            self.table.advance()
            self.sim.wait(1 / 30)

    def page(self):
        self.panel.draw(page := Page(theme.SIDE_WIDTH, theme.HEIGHT))
        return page

    def touch(self, down, up=None, wait=0.6):
        next(target for target in self.page().targets if target.box.holds(*down)).on_touch(down, up or down)
        self.wait(wait)

    def tap(self, name, wait=0.6):
        self.touch(
            next(target.box.centre for target in self.page().targets if target.name == name), wait=wait
        )

    def place_of(self, counter):
        return next(
            m.box
            for m in self.page().marks
            if isinstance(m, Picture) and m.svg == counter_picture(counter, ENGLISH)
        )

    def drag(self, counter, x, y):
        crook, at = self.place_of(CROOK), self.table.world.pieces[CROOK].at
        to = crook.moved((x - at[0]) * crook.width, (at[1] - y) * crook.width)
        self.touch(self.place_of(counter).centre, to.centre)
