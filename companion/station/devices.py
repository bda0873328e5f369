"""The devices of one build, and the feed for each."""

from collections.abc import Callable

from companion.devices.i2c import open_pi_bus
from companion.devices.imu import Imu
from companion.devices.link import SquareLink
from companion.devices.panel import Panel
from companion.devices.usb import has_blank_pico
from companion.frozen import Frozen
from companion.pins import PanelPins
from companion.rules.events import Event
from companion.station.feed import Feed
from companion.station.panel_feed import PanelFeed
from companion.station.recorder import FlightRecorder
from companion.station.square_feed import SquareFeed
from companion.station.tilt_feed import TiltFeed
from companion.table.view import View


class Devices(Frozen):
    imu: Imu | None = None
    link: SquareLink | None = None
    panel: Panel | None = None

    @classmethod
    def of_this_computer(cls, pins: PanelPins) -> "Devices":
        """Each keeps looking for its part, so none need be fitted."""
        return cls(Imu(open_pi_bus), SquareLink(has_blank_pico=has_blank_pico), Panel(pins))

    def feeds(
        self, view: Callable[[], View], post: Callable[[Event], None], recorder: FlightRecorder
    ) -> list[Feed]:
        feeds: list[Feed] = []
        if self.imu:
            feeds.append(tilts := TiltFeed(self.imu, view, post))
            tilts.on_sample = recorder.sample
        if self.link:
            self.link.on_bytes = recorder.serial_bytes
            feeds.append(SquareFeed(self.link, view, post))
        if self.panel:
            feeds.append(PanelFeed(self.panel, view, post))
        return feeds
