"""A phone in WebKit, the engine of every browser on an iPhone, driven through its WebDriver."""

import json
import os
import socket
import subprocess
import time
from urllib.request import ProxyHandler, Request, build_opener

PATIENCE = 60
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # The standard's key for an element's id.


class WebKitPhone:
    """It has what `highly_suspect_player.play` needs of a `BrowserPhone`."""

    def __init__(self, display, left=0):
        self._left = left
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        self._driver = subprocess.Popen(["WebKitWebDriver", f"--port={port}"], env=os.environ | settings)
        self._address = f"http://127.0.0.1:{port}"

    def __enter__(self):
        try:
            _wait_for(self._is_listening)
            self._address += "/session/" + self._ask("/session", {"capabilities": {}})["sessionId"]
        except BaseException:
            self._driver.kill()
            raise
        return self

    def __exit__(self, *_error):
        try:
            self._ask("", method="DELETE")
        finally:
            self._driver.terminate()
            self._driver.wait()

    def scan(self, link, name):
        self._ask("/window/rect", {"x": self._left, "y": 0, "width": 390, "height": 844})
        self._ask("/url", {"url": link})
        self._ask(f"/element/{self._find('input')}/value", {"text": name})
        self.tap_on("[type=submit]")

    def tap_on(self, selector):
        self._find("#veils:empty")
        self._ask(f"/element/{self._find(selector)}/click", {})
        self._find("main[aria-busy=false]")

    def follow(self, served):
        self._find(f'main[data-revision="{served.view.revision}"]')

    def texts(self, selector):
        self._find(selector)
        return self.run(
            "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)", selector
        )

    def run(self, script, *arguments):
        return self._ask("/execute/sync", {"script": script, "args": arguments})

    def _find(self, selector):
        found = _wait_for(lambda: self._ask("/elements", {"using": "css selector", "value": selector}))
        return found[0][_ELEMENT]

    def _is_listening(self):
        try:
            return self._ask("/status")
        except OSError:
            return None

    def _ask(self, path, body=None, method=None):
        request = Request(
            self._address + path, None if body is None else json.dumps(body).encode(), method=method
        )
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return json.load(response)["value"]


def _wait_for(look):
    end = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < end, "WebKit never got there"
        time.sleep(0.05)
    return found
