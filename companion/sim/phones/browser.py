"""Phones in a real Chromium, through Playwright."""

import re
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Literal, Self

from playwright.sync_api import Browser, Locator, sync_playwright

from companion.sim.phones import relay
from companion.sim.phones.served import HOST, Served

SMALL, LARGE = (360, 640), (390, 844)
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP {relay.HOST} {relay.ADDRESS}, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        assert program, "Chromium is not installed"
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()


class BrowserPhone:
    """`page` is Playwright's. `errors` collects exceptions and breaches of the content policy."""

    def __init__(
        self,
        browser: Browser,
        *,
        size: tuple[int, int] = SMALL,
        language: str = "en",
        motion: Literal["reduce", "no-preference"] = "reduce",
    ) -> None:
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            has_touch=True,
            is_mobile=True,
            reduced_motion=motion,
        )
        self.page, self.errors = self.context.new_page(), list[str]()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: self.errors.append(line.text) if "Policy" in line.text else None)
        self._screen = self.context.new_cdp_session(self.page)

    @property
    def heading(self) -> str:
        return self.text_of("h1")

    def scan(self, link: str, name: str | None = None, host: str = HOST) -> Self:
        self.page.goto(link.replace("127.0.0.1", host))
        self.page.wait_for_selector("main[data-revision]")
        if name:
            self.page.get_by_role("textbox").fill(name)
            self.tap_on("[type=submit]")
        return self

    def close(self) -> None:
        self.context.close()

    def text_of(self, selector: str = "main") -> str:
        """Without the marks that keep a name's direction."""
        return re.sub("[\u2068\u2069]", "", self.page.locator(selector).first.inner_text())

    def button(self, label: str) -> Locator:
        return self.page.get_by_role("button", name=label, exact=True)

    def offering(self, action: str) -> Locator:
        """The buttons and forms that send the action of this name."""
        return self.page.locator(f'[data-action^=\'{{"name":"{action}"\']')

    def tap(self, target: str | Locator, *, wait: bool = True) -> None:
        """A button's label or a locator, by touch, once no veil is in the way. Returns with the answer."""
        target = self.button(target) if isinstance(target, str) else target
        place = target.get_attribute("data-place")
        target.tap()
        if wait:
            there = "" if place is None else f'[data-at="{place}"]'
            self.page.wait_for_selector(f"main[aria-busy=false]{there}")

    def tap_on(self, selector: str) -> None:
        self.tap(self.page.locator(selector))

    def touch(self, point: Mapping[str, float], at: float | None = None, *, wait: bool = True) -> float:
        """Whatever is there. The browser stamps it with the time `at`, however slow this machine is."""
        at = at or time.time()
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            self._screen.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at}
            )
        self.page.evaluate("new Promise(requestAnimationFrame)")
        if wait:
            self.page.wait_for_selector("main[aria-busy=false]")
        return at

    def follow(self, served: Served) -> None:
        """Waits until the page shows the table's present revision."""
        self.page.wait_for_selector(f'main[data-revision="{served.view.revision}"]')
