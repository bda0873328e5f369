"""A phone in Chromium whose pages can be audited."""

import os
from pathlib import Path

from companion.sim.phones.browser import LARGE, SMALL, BrowserPhone

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()


class AuditedPhone(BrowserPhone):
    def centre_of(self, target):
        box = (self.button(target) if isinstance(target, str) else target).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def until_ready(self):
        self.page.locator("#veils div").first.wait_for(state="detached")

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
