"""Five pages in Chromium play a dealt game at full speed. They also wait, beside an app without phones."""

import time
from collections.abc import Iterator
from itertools import islice

from benchmarks.measuring import p95, while_waiting
from benchmarks.parts.phones import GAMES, NAMES
from benchmarks.real_app import real_app
from benchmarks.rows import Counted, Row
from benchmarks.run import Run
from companion.sim.phones.browser import BrowserPhone, chromium
from companion.sim.phones.moves import start_of
from companion.table.events import ChangeSettings

TAPS, PAUSE_SECONDS, IDLE_SECONDS = 25, 0.2, 5

# Notes the time of each tap, and of the first frame after each new revision.
STOPWATCH = """() => {
  window.shown = [];
  const main = document.querySelector("main");
  addEventListener("click", () => { window.tapped = Date.now(); }, true);
  new MutationObserver(() => {
    const revision = Number(main.dataset.revision);
    requestAnimationFrame(() => shown.push([revision, Date.now()]));
  }).observe(main, { attributeFilter: ["data-revision"] });
}"""
SHOWN_AFTER = "(revision) => shown.find(([other]) => other > revision)?.[1]"
# Taps from within the page, so that Playwright's own work is not timed.
MOVE = """() => {
  const main = document.querySelector("main");
  const form = main.querySelector(`form[data-action*='"investigate"']`);
  for (const card of [...(form?.querySelectorAll("input") ?? [])].slice(0, 2)) card.click();
  const button = form?.querySelector("[type=submit]") ?? main.querySelector(`button[data-action*='"go-on"']`);
  button?.click();
  return button ? [Number(main.dataset.revision), tapped] : null;
}"""


def measure(run: Run) -> Iterator[Row]:
    with (
        real_app(run.store(0), run.seed, phones=True) as app,
        real_app(run.store(0), run.seed) as without,
        chromium() as browser,
    ):
        link, phones = app.process.printed_line(), [BrowserPhone(browser) for _name in NAMES]
        for phone, name in zip(phones, NAMES, strict=True):
            phone.page.goto(link)
            phone.page.get_by_role("textbox").fill(name)
            phone.page.get_by_role("textbox").press("Enter")
        app.wait_for("the names", lambda view: len(view.phones.names) == len(NAMES))
        for one in (app, without):
            one.tap(ChangeSettings({"speech": "off", "effects": False}))
            one.tap(start_of(*GAMES[0]))
        app.wait_for("the game", lambda view: view.game)
        loaded = _first_load(phones[0])
        for phone in phones:
            phone.page.wait_for_selector(".stands")
            phone.page.evaluate(STOPWATCH)
        yield Row("browser: all that it loads up to a game's page", loaded / 1000, 250, "KB", Counted.COUNT)
        time.sleep(2)
        (cpu, memory), (cpu_off, memory_off) = while_waiting([app.pid, without.pid], run.times(IDLE_SECONDS))
        yield Row("CPU while five phones wait, above none", cpu - cpu_off, 1, "points", Counted.CPU)
        yield Row("memory with five phones, above none", memory - memory_off, 30, "MB", Counted.MEMORY)
        times = list(islice(_delays(phones), run.times(TAPS)))
    name = "browser: a tap to the last other page's frame, 95th percentile"
    yield Row(name, p95(times), 100, "ms", Counted.CLOCK, f"slowest {max(times):.0f} of {len(times)}")


def _first_load(phone: BrowserPhone) -> int:
    """Bytes received with an empty cache, with headers and the socket's messages."""
    address, network, sizes = phone.page.url, phone.context.new_cdp_session(phone.page), list[int]()
    phone.page.goto("about:blank")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived", lambda event: sizes.append(len(event["response"]["payloadData"]))
    )
    network.send("Network.enable")
    network.send("Network.clearBrowserCache")
    phone.page.goto(address, wait_until="networkidle")
    network.detach()
    return sum(sizes)


def _delays(phones: list[BrowserPhone]) -> Iterator[float]:
    for phone in phones * 10 * TAPS:
        while move := phone.page.evaluate(MOVE):
            time.sleep(PAUSE_SECONDS)
            revision, tapped = move
            others = (other.page for other in phones if other is not phone)
            yield (
                max(page.wait_for_function(SHOWN_AFTER, arg=revision).json_value() for page in others)
                - tapped
            )
        time.sleep(0.02)
