"""The real app with five phones in Chromium: xvfb-run -a python -m benchmarks.phones --help."""

import compileall
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.measuring import cpu_seconds, judge, megabytes, p95
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.sim.app import SimulatedApp
from companion.sim.phones.browser import BrowserPhone, chromium
from companion.sim.process import AppProcess
from companion.table.events import ChangeSettings, StartGame

NAMES = ("Ada", "Ben", "Noor", "Kim", "Zoë")
SETTLE_SECONDS, IDLE_SECONDS, PAUSE_SECONDS = 2, 30, 0.3
STAGES = ("message received", "document updated", "next frame")

# Notes when each message comes, before the page reads it.
DOORBELL = """window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", () => { window.received = Date.now(); });
  }
};"""
# Notes the time of each tap, of each new revision in the document, and of the first frame after that.
STOPWATCH = """() => {
  window.shown = [];
  const main = document.querySelector("main");
  addEventListener("click", () => { window.tapped = Date.now(); }, true);
  new MutationObserver(() => {
    const [revision, came, changed] = [Number(main.dataset.revision), received, Date.now()];
    requestAnimationFrame(() => shown.push([revision, came, changed, Date.now()]));
  }).observe(main, { attributeFilter: ["data-revision"] });
}"""
SHOWN_AFTER = "(revision) => shown.find(([other]) => other > revision)?.slice(1)"
# Taps from within the page, so that the robot's own work is not timed.
MOVE = """() => {
  const main = document.querySelector("main");
  const form = main.querySelector(`form[data-action*='"investigate"']`);
  for (const card of [...(form?.querySelectorAll("input") ?? [])].slice(0, 2)) card.click();
  const button = form?.querySelector("[type=submit]") ?? main.querySelector(`button[data-action*='"go-on"']`);
  button?.click();
  return button ? [Number(main.dataset.revision), tapped] : null;
}"""


def app(data_dir: Path, *flags: str) -> AppProcess:
    sim = SimulatedApp(data_dir)
    sim.tap(ChangeSettings({"speech": "off", "effects": False, "explain": False}))
    for number, name in enumerate(NAMES, start=1):  # Each seat waits for the phone that scans its own code.
        sim.station.table.phones.add("", "en")
        sim.station.table.phones.change(number, name=name, invitation=f"seat{number}")
    players = tuple(Player(name, Help.FULL) for name in NAMES)
    sim.tap(StartGame(PURRRLOCK, Setup(players, Options(dealt=True))))
    sim.close()
    return AppProcess(data_dir, *flags)


def take_seat(phone: BrowserPhone, link: str, name: str) -> None:
    phone.page.add_init_script(DOORBELL)
    phone.page.goto(f"{link.rpartition('/')[0]}/seat{NAMES.index(name) + 1}")
    phone.page.wait_for_selector(".stands")


def first_load(phone: BrowserPhone, link: str, name: str) -> int:
    """Bytes received, with headers and the socket's messages, until the game is on the page."""
    sizes: list[int] = []
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    devtools.on(
        "Network.webSocketFrameReceived", lambda event: sizes.append(len(event["response"]["payloadData"]))
    )
    devtools.send("Network.enable")
    take_seat(phone, link, name)
    phone.page.wait_for_load_state("networkidle")
    devtools.detach()
    return sum(sizes)


def delays(phones: list[BrowserPhone], taps: int) -> list[list[float]]:
    """For each tap, the milliseconds until the last of the other pages reaches each of STAGES."""
    for phone in phones:
        phone.page.evaluate(STOPWATCH)
    found: list[list[float]] = []
    while len(found) < taps and not phones[0].page.locator("[data-place^='start/']").count():
        for phone in phones:
            while len(found) < taps and (move := phone.page.evaluate(MOVE)):
                time.sleep(PAUSE_SECONDS)
                revision, tapped = move
                others = (other.page for other in phones if other is not phone)
                shown = [page.wait_for_function(SHOWN_AFTER, arg=revision, timeout=5000) for page in others]
                stages = zip(*(handle.json_value() for handle in shown), strict=True)
                found.append([max(times) - tapped for times in stages])
        time.sleep(0.05)
    return found


@contextmanager
def five_phones() -> Iterator[tuple[AppProcess, list[BrowserPhone], int]]:
    """The app, its phones in a dealt game, and the bytes of the first one's first load."""
    with scratch() as folder, app(folder, "--phones", "127.0.0.1:0") as process, chromium() as browser:
        link, phones = process.printed_line(), [BrowserPhone(browser) for _name in NAMES]
        load = first_load(phones[0], link, NAMES[0])
        for phone, name in zip(phones[1:], NAMES[1:], strict=True):
            take_seat(phone, link, name)
        time.sleep(SETTLE_SECONDS)
        yield process, phones, load


@contextmanager
def scratch() -> Iterator[Path]:
    """Beside the checkout rather than in /tmp, which may be memory and would make saving free."""
    with TemporaryDirectory(dir=".", prefix=".benchmark-") as folder:
        yield Path(folder)


@click.group()
def main() -> None:
    compileall.compile_dir("companion", quiet=1)


@main.command()
@click.argument("count", default=40)
def taps(count: int) -> None:
    """From a tap on one phone to the pages of the others."""
    with five_phones() as (process, phones, _load):
        before = cpu_seconds(process.pid)
        stages = dict(zip(STAGES, zip(*delays(phones, count), strict=True), strict=True))
        count = len(stages["next frame"])
        each_tap = 1000 * (cpu_seconds(process.pid) - before) / count
    print(f"{count} taps; the app's CPU for each, its own screen's animation included: {each_tap:.0f} ms")
    for stage, times in stages.items():
        print(f"{stage}: median {median(times):.0f} ms, p95 {p95(times):.0f} ms, slowest {max(times):.0f} ms")
    sys.exit(judge(("tap to the last other page's next frame, p95 ms", p95(stages["next frame"]), 100)))


@main.command()
def waiting() -> None:
    """Two apps wait side by side in the same game, one with phones off."""
    with scratch() as folder, app(folder) as off, five_phones() as (on, _phones, load):
        before = {pid: cpu_seconds(pid) for pid in (on.pid, off.pid)}
        time.sleep(IDLE_SECONDS)
        cpu = [100 * (cpu_seconds(pid) - then) / IDLE_SECONDS for pid, then in before.items()]
        memory = megabytes(on.pid), megabytes(off.pid)
    print(f"phones on {memory[0]:.0f} MB, {cpu[0]:.1f} % of a core; off {memory[1]:.0f} MB, {cpu[1]:.1f} %")
    sys.exit(
        judge(
            ("first load, KB", load / 1000, 250),
            ("waiting, points of CPU more", cpu[0] - cpu[1], 1),
            ("waiting, MB more", memory[0] - memory[1], 30),
        )
    )


if __name__ == "__main__":
    main()
