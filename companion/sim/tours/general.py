"""Tours of the screens that belong to no game."""

from collections.abc import Iterator

from companion.cues import Press
from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.grid import SIDES, Side, Square
from companion.language import _, pgettext
from companion.sim.hardware import Build
from companion.sim.highly_suspect.rocking import Style
from companion.sim.parts.hall import CROOK_POLE, Magnet
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.table.events import ChangeSettings


def first_start(user: TouchUser) -> Iterator[str]:
    user.sim.tap(ChangeSettings({"welcomed": False}))
    yield "home"
    user.tap(_("Language"))
    yield "languages"
    user.tap("back")
    user.tap(f"new {HIGHLY_SUSPECT}", _("On our real board"))
    yield "park-question"
    user.tap("back", _("Settings"))
    yield "settings"
    user.tap(_("Detectives and reward cards"))
    yield "settings-pieces"
    user.tap("back", _("Sensors"))
    yield "service-no-sensors"


def service(user: TouchUser) -> Iterator[str]:
    hardware = user.sim.hardware
    user.tap(_("Settings"), _("Sensors"))
    hardware.lay_out({CROOK: Square(4, 4), Counter.RED: Square(0, 2), Counter.BLUE: Square(6, 8)})
    hardware.grid.kill(Square(7, 2))
    hardware.panel.press(Press.ROLL)
    hardware.board.press(Side.EAST, user.sim.now, Style.HELD)
    user.wait(1.2)
    yield "service"
    hardware.chip.unplug()
    hardware.pico.unplug()
    user.wait(5)
    yield "service-faults"
    user.tap("notice", "notice", "warnings")
    yield "warnings"


def calibrations(user: TouchUser) -> Iterator[str]:
    sim, board = user.sim, user.sim.hardware.board
    yield "home-notice"
    user.tap("notice", "notice", _("Settings"), _("Sensors"), _("Calibrate tilts"))
    user.wait(3)
    for side in (Side.NORTH, Side.WEST):
        user.wait(board.press(side, sim.now, Style.HELD) - sim.now + 0.5)
    yield "calibrate-tilts-refused"
    user.wait(board.level(sim.now) - sim.now + 0.5)
    user.tap(_("Start again"))
    user.wait(3)
    for side in SIDES:
        user.wait(board.press(side, sim.now, Style.HELD) - sim.now + 0.5)
        if side is Side.NORTH:
            yield "calibrate-tilts"
    yield "calibrate-tilts-done"
    user.tap(_("Done"), _("Calibrate squares"))
    user.wait(4)
    yield "calibrate-squares"
    grid = sim.hardware.grid
    grid.cut(Square(4, 4))
    grid.set_magnets([Magnet(0, 0, CROOK_POLE)])
    user.wait(4)
    grid.set_magnets([Magnet(0, 0, CROOK_POLE), Magnet(8, 0)])
    user.wait(2)
    yield "calibrate-squares-broken-wire"
    user.tap(pgettext("button: end the calibration", "Finish"))
    user.wait(2)
    yield "calibrate-squares-done-broken-wire"


TOURS = [Tour(first_start), Tour(service, Build.FULL), Tour(calibrations, Build.FULL, calibrated=False)]
