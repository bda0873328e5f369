"""Phones in a real Chromium. They reach the table by a name that the browser does not trust, as at home.

Playwright keeps an event loop running in its thread, so a `FakePhone` cannot be used beside it.
"""

import os
import re
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.web import relay

HOST = "table.test"
SMALL, LARGE = (360, 640), (390, 844)
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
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
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        assert program, "Chromium is not installed"
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()


class BrowserPhone:
    """`page` is Playwright's. `errors` collects exceptions and breaches of the content policy."""

    def __init__(self, browser, *, size=SMALL, language="en"):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
        )
        self.page, self.errors = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: "Policy" in line.text and self.errors.append(line.text))

    def scan(self, link, name=None, host=HOST):
        self.page.goto(link.replace("127.0.0.1", host))
        self.page.wait_for_selector("main[data-revision]")
        if name:
            self.page.get_by_role("textbox").fill(name)
            self.tap(self.page.locator("[type=submit]"))
        return self

    def close(self):
        self.context.close()

    @property
    def heading(self):
        return self.text_of("h1")

    def text_of(self, selector="main"):
        """Without the marks that keep a name's direction."""
        return re.sub("[\u2068\u2069]", "", self.page.locator(selector).first.inner_text())

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    def offering(self, action):
        """The buttons and forms that send the action of this name."""
        return self.page.locator(f'[data-action^=\'{{"name":"{action}"\']')

    def tap(self, target, *, wait=True):
        """A button's label or a locator, by touch, once no veil is in the way. Returns with the answer."""
        target = self.button(target) if isinstance(target, str) else target
        place = target.get_attribute("data-place")
        target.tap()
        if wait:
            there = "" if place is None else f'[data-at="{place}"]'
            self.page.wait_for_selector(f"main[aria-busy=false]{there}")

    def centre_of(self, target):
        box = (self.button(target) if isinstance(target, str) else target).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, point, at=None):
        """Whatever is there. The browser stamps it with the time `at`, however slow this machine is."""
        finger, at = self.context.new_cdp_session(self.page), at or time.time()
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.page.wait_for_selector("main[aria-busy=false]")
        return at

    def tap_on(self, selector):
        self.tap(self.page.locator(selector))

    def until_ready(self):
        self.page.locator("#veils div").first.wait_for(state="detached")

    def follow(self, served):
        """Waits until the page shows the table's present revision."""
        self.page.wait_for_selector(f'main[data-revision="{served.view.revision}"]')

    def inspect(self, name):
        """What is wrong with the page at both sizes. $PHONE_PICTURES names a folder for screenshots."""
        faults, own_size = [], self.page.viewport_size
        self.until_ready()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text() + ";0")
        for width, height in (LARGE, SMALL):
            self.page.set_viewport_size({"width": width, "height": height})
            faults += [f"{name} at {width}: {fault}" for fault in self.page.evaluate(LAYOUT_FAULTS)]
            if folder := os.environ.get("PHONE_PICTURES"):
                self.page.screenshot(path=f"{folder}/{name}-{width}.png")
        for violation in self.page.evaluate("axe.run({preload: false}).then((found) => found.violations)"):
            faults.append(
                f"{name}: {violation['impact']} {violation['id']} in {violation['nodes'][0]['html']}"
            )
        self.page.set_viewport_size(own_size)
        return faults
