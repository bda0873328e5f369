"""Slips between the devices and the table."""

from typing import Any

from companion.devices.panel import Panel
from companion.health import Condition
from companion.rules.events import Event
from companion.sim.bugs.planting import Bug, Bugs, Right
from companion.station import panel_feed
from companion.station.square_feed import SquareFeed
from companion.station.station import Station
from companion.table.events import BoardSensed, HealthChanged

BUGS = Bugs({"confirm-is-dead-after-an-undo": Bug(panel_feed, "STALE_PRESS_SECONDS", 1e9)})


@BUGS.at(Station, "post")
def last_reading_outlives_the_pico(post: Right, station: Station, event: Event) -> None:
    if not (isinstance(event, BoardSensed) and event.reading is None):
        post(station, event)


@BUGS.at(SquareFeed, "poll")
def new_calibration_is_ignored(poll: Right, feed: SquareFeed, now: float) -> Any:
    reader = feed.reader
    seconds = poll(feed, now)
    feed.reader = reader or feed.reader
    return seconds


@BUGS.at(Station, "post")
def failed_device_never_comes_back(post: Right, station: Station, event: Event) -> None:
    health = getattr(station.view().sensors, event.device) if isinstance(event, HealthChanged) else None
    if health is None or health.condition is not Condition.FAILED:
        post(station, event)


@BUGS.at(Panel, "show")
def led_lags_behind(show: Right, panel: Panel, colour: object) -> None:
    show(panel, vars(panel).get("colour before", colour))
    vars(panel)["colour before"] = colour


@BUGS.at(Station, "work")
def only_commands_publish_a_view(work: Right, station: Station, command: object, now: float) -> None:
    listeners = station.on_view
    if command is None:
        station.on_view = []
    work(station, command, now)
    station.on_view = listeners
