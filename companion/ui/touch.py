"""What fingers do to a page. A tap means what the person saw, so a target that has just changed takes none.

This knows nothing of Kivy, so that the soak's simulated fingers pass through it too.
"""

import math
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from companion.frozen import replace
from companion.ui.box import Box
from companion.ui.page import SWIPE, Page, Point, Target

SECOND_TAP_SECONDS = 1.5
SAME_SPOT = 30  # Less than a square of the board, so that the next square is another spot.
LATE_TAP_SECONDS = 0.6  # From deciding to tap until the finger lands.
# A finger that stays longer is resting, unless it has moved by at least so much each second.
LONGEST_TAP_SECONDS, SLOWEST_SWIPE = 2.0, 40
SLIPS_OFF = 12  # A finger may leave a button this far outside it.


class _Contact(NamedTuple):
    point: Point
    at: float
    page: Page  # As it was then.


class Touches:
    def __init__(self) -> None:
        self.page = Page()
        self._down: dict[Hashable, tuple[_Contact, Target | None]] = {}  # With the target, if that was ready.
        self._latest_tap: _Contact | None = None
        self._replaced: list[tuple[float, Page]] = []  # Pages that went unasked, and when.

    def show(self, page: Page, now: float, *, unasked: bool = False) -> None:
        """`unasked`: the change came from a timer, a robot, a sensor or another player."""
        self._replaced = self._just_replaced(now)
        if unasked:
            self._replaced.append((now, self.page))
        self.page = page

    def down(self, finger: Hashable, point: Point, now: float) -> None:
        target = _target_at(self.page, point)
        self._down[finger] = (_Contact(point, now, self.page), target if self.is_ready(point, now) else None)

    def up(self, finger: Hashable, point: Point, now: float) -> Target | None:
        """Returns the target that has acted."""
        if finger not in self._down:
            return None
        contact, aimed_at = self._down.pop(finger)
        seconds, moved = now - contact.at, math.dist(contact.point, point)
        if seconds > LONGEST_TAP_SECONDS and moved < seconds * SLOWEST_SWIPE:
            return None
        swipe, target = self.page.swipe, _target_at(self.page, contact.point)
        if moved >= SWIPE and swipe and (swipe.box.holds(*contact.point) or swipe.box.holds(*point)):
            if contact.page.swipe:
                self._latest_tap = None
                swipe.on_touch(contact.point, point)
                return swipe
        elif aimed_at and target and target.means(aimed_at):
            if target.is_surface or target.box.inset(-SLIPS_OFF).holds(*point):
                self._latest_tap, self._replaced = contact._replace(at=now), []
                target.on_touch(contact.point, point)
                return target
        elif target and not self._is_second_tap(contact.point, contact.at):
            # It came too late, and may itself be followed by a second tap.
            self._latest_tap = _Contact(contact.point, now, Page())
        return None

    def is_ready(self, point: Point, now: float) -> bool:
        return not (self._is_second_tap(point, now) or self._is_late(point, now))

    def pressed(self, now: float) -> Iterator[Box]:
        """The buttons that would act if their fingers were lifted."""
        for contact, target in self._down.values():
            if target and not target.is_surface and now - contact.at <= LONGEST_TAP_SECONDS:
                yield target.box

    def not_ready(self, now: float) -> Iterator[Box]:
        """The places to mark as such. A whole scene is marked only where it was tapped."""
        if self._just_replaced(now):
            small = (one.box for one in self.page.targets if not _is_large(one, self.page))
            yield from (box for box in small if self._is_late(box.centre, now))
        tap = self._latest_tap
        if tap and self._is_second_tap(tap.point, now) and (target := _target_at(self.page, tap.point)):
            is_large = _is_large(target, self.page)
            yield Box(*tap.point, 0, 0).centred(2 * SAME_SPOT) if is_large else target.box

    def next_change(self, now: float) -> float:
        """When `pressed` or `not_ready` may next change by themselves."""
        times = [at + LATE_TAP_SECONDS for at, _page in self._replaced]
        times += [contact.at + LONGEST_TAP_SECONDS for contact, _target in self._down.values()]
        times += [self._latest_tap.at + SECOND_TAP_SECONDS] if self._latest_tap else []
        return min((time for time in times if time > now), default=math.inf)

    def _is_second_tap(self, point: Point, now: float) -> bool:
        tap, target = self._latest_tap, _target_at(self.page, point)
        if tap is None or target is None or now - tap.at >= SECOND_TAP_SECONDS:
            return False
        tapped, was_here = _target_at(tap.page, tap.point), _target_at(tap.page, point)
        if tapped and tapped.box == target.box:
            return not (tapped.is_steady and target.is_steady and target.means(tapped))
        is_unchanged = was_here is not None and was_here != tapped and target.means(was_here)
        return math.dist(point, tap.point) < SAME_SPOT and not is_unchanged

    def _is_late(self, point: Point, now: float) -> bool:
        """Where there was nothing to tap, nobody can have aimed."""
        target = _target_at(self.page, point)
        earlier = (_target_at(page, point) for _at, page in self._just_replaced(now))
        return target is not None and any(old and not target.means(old) for old in earlier)

    def _just_replaced(self, now: float) -> list[tuple[float, Page]]:
        return [(at, page) for at, page in self._replaced if now - at < LATE_TAP_SECONDS]


def _target_at(page: Page, point: Point) -> Target | None:
    """Each cell of a surface is a target of its own."""
    target = next((target for target in reversed(page.targets) if target.box.holds(*point)), None)
    cell = target.cell_at(point) if target and target.cell_at else None
    return replace(target, box=cell) if target and cell else target


def _is_large(target: Target, page: Page) -> bool:
    return target.box.width * target.box.height > page.box.width * page.box.height / 4
