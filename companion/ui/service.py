"""The service screen: what each sensor says right now."""

from companion.cues import Press
from companion.health import Condition, Health
from companion.language import Text, _, joined, ngettext, pgettext
from companion.table.events import Inspection, TryPanel
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.calibration import SquareCalibrationScreen, TiltCalibrationScreen
from companion.ui.instruments import draw_heat_map, draw_level
from companion.ui.page import Page, Steady
from companion.ui.screen import Screen


class ServiceScreen(Screen):
    inspection = Inspection.LIVE

    def draw(self, page: Page) -> None:
        app, sensors, turn = self.app, self.app.view.sensors, self.app.view.settings.board_turn
        imu, squares, panel = frame.header(page, app, _("Sensors")).columns(3)

        picture, button = _draw_card(page, imu, _("Tilt sensor"), sensors.imu)
        draw_level(page, picture, sensors.lean if sensors.imu.working else None, turn)
        calibrate = app.opener(TiltCalibrationScreen) if sensors.imu.working else None
        page.button(button, _("Calibrate tilts"), calibrate, theme.PRIMARY)

        # Translators: The square sensors.
        picture, button = _draw_card(page, squares, _("Squares"), sensors.squares)
        draw_heat_map(page, picture, sensors, turn)
        calibrate = app.opener(SquareCalibrationScreen) if sensors.squares.working else None
        page.button(button, _("Calibrate squares"), calibrate, theme.PRIMARY)

        # Translators: The real buttons on the panel.
        picture, button = _draw_card(page, panel, _("Buttons"), sensors.panel)
        names = {
            Press.ROLL: pgettext("button on the panel", "Roll"),
            Press.CONFIRM: pgettext("button on the panel", "Confirm"),
            Press.UNDO: _("Undo"),
        }
        for (press, name), row in zip(names.items(), picture.inset(16, 8).rows(3), strict=True):
            lamp, words = row.cut_left(36, gap=12)
            page.art(
                lamp,
                "check" if press in sensors.held else "dot",
                theme.GOOD if press in sensors.held else theme.SHADE,
            )
            page.text(words, name, 20, bold=True)
        page.button(
            button,
            _("Test light and sound"),
            Steady(app.sender(TryPanel())) if sensors.panel.working else None,
            theme.PRIMARY,
        )


def _draw_card(page: Page, box: Box, title: Text, health: Health) -> tuple[Box, Box]:
    """Returns the room for a picture, and for a button."""
    page.panel(box, theme.WARNING if health.condition is Condition.FAILED else theme.CARD)
    heading, box = box.inset(8).cut_top(28, gap=4)
    page.text(heading, title, theme.LARGE, bold=True, align="centre")
    button, box = box.cut_bottom(52, gap=4)
    status, picture = box.cut_bottom(130 if health.message else 62, gap=4)
    if health.condition is Condition.ABSENT:
        text: Text = pgettext("state of a sensor", "Not fitted")
    else:
        lines = [health.message or pgettext("state of a sensor", "Working")]
        if health.working and health.rate:
            rate = round(health.rate)
            lines.append(
                ngettext("{count} reading a second", "{count} readings a second", rate).format(count=rate)
            )
        text = joined([*lines, _("Errors: {count}").format(count=health.errors)], "\n")
    page.text(status, text, theme.SMALL, align="centre")
    return picture, button
