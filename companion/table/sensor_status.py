"""What the table knows about its devices."""

from companion.frozen import replace
from companion.health import Condition
from companion.language import Text, _
from companion.rules.events import Event
from companion.table.activity import Surroundings
from companion.table.events import (
    BoardSensed,
    CarryingSensed,
    HealthChanged,
    Inspect,
    Inspection,
    SensorsInspected,
    SkipStep,
    TryPanel,
)
from companion.table.registration import TableGames
from companion.table.view import CalibrationView, SensorsView


class SensorStatus:
    def __init__(self, surroundings: Surroundings, games: TableGames) -> None:
        self._surroundings = surroundings
        self._board = next((game.sensed_board for game in games.values() if game.sensed_board), None)
        self.view = SensorsView()

    @property
    def inspecting(self) -> bool:
        return self.view.inspection is not Inspection.NONE

    def handle(self, event: Event) -> None:
        view, surroundings = self.view, self._surroundings
        match event:
            case HealthChanged(device, health):
                view = replace(view, **{device.value: health})  # type: ignore[arg-type]
            case CarryingSensed(carried):
                view = replace(view, carried=carried)
            case BoardSensed(reading, size):
                surroundings.reading, surroundings.grid = reading, size
                if reading and view.inspection is Inspection.LIVE:
                    view = replace(view, swept=view.swept | reading.crooks | reading.detectives)
            case Inspect(what):
                view = replace(
                    view,
                    inspection=what,
                    inspections=view.inspections + 1,
                    calibration=CalibrationView(),
                    swept=frozenset(),
                )
            case SkipStep():
                view = replace(view, skips=view.skips + 1)
            case TryPanel():
                view = replace(view, panel_tries=view.panel_tries + 1)
            case SensorsInspected(changes) if self.inspecting:
                view = replace(view, **changes)
        self.view = replace(
            view,
            reading=surroundings.reading if view.inspection is not Inspection.NONE else None,
            board=self._board(surroundings.preferences.settings) if self._board else None,
        )
        surroundings.senses_tilts = (
            view.imu.working and surroundings.preferences.settings.tilt_calibration is not None
        )

    def warnings(self) -> dict[str, Text]:
        view, settings = self.view, self._surroundings.preferences.settings
        healths = {"imu": view.imu, "squares": view.squares, "panel": view.panel}
        warnings = {
            topic: health.message for topic, health in healths.items() if health.condition is Condition.FAILED
        }
        if view.squares.working and view.squares.message:
            warnings["square-signals"] = view.squares.message
        if view.imu.working and not settings.tilt_calibration:
            warnings["calibrate-tilt"] = _("A tilt sensor is fitted. Calibrate it under Settings, Sensors.")
        if view.squares.working and not settings.grid_calibration:
            warnings["calibrate-squares"] = _(
                "Square sensors are fitted. Calibrate them under Settings, Sensors."
            )
        board, (columns, rows) = view.board, self._surroundings.grid
        if board and self._surroundings.reading and (columns, rows) != (board.columns, board.rows):
            # Translators: Both are sizes, like "9x9".
            message = _(
                "The sensors cover {sensed} squares, the park {drawn}. Edit the park, or flash the Pico for"
                " that size."
            )
            warnings["grid-size"] = message.format(
                sensed=f"{columns}x{rows}", drawn=f"{board.columns}x{board.rows}"
            )
        return warnings
