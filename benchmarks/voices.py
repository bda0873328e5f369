"""Both voices on 50 of the app's prompts: python -m benchmarks.voices [DATA_DIR]. Run `make voice` first.

The prompts are drawn by lot from what the real screens say in simulated games of both kinds. It prints what
Piper costs, and leaves the speech in build/voices/ for benchmarks/transcribe.py. DATA_DIR holds the voice.
"""

import json
import re
import sys
import time
import wave
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median

from platformdirs import user_data_path

from companion.devices.sound.mixer import RATE
from companion.devices.sound.synthesis import PiperProcess, espeak
from companion.devices.sound.voice import sentences
from companion.devices.sound.voice_files import find_voice
from companion.games.listed import GAMES
from companion.sim.runs.soak import plan_game
from companion.sim.scenarios.reader import parse_scenario
from companion.sim.scenarios.runner import open_run, run_steps
from companion.table.view import View
from companion.ui.home import HomeScreen
from companion.ui.page import Page
from companion.ui.screen import Navigator

SIMULATED_GAMES, PROMPTS_A_GAME = 6, 25
FOLDER = Path("build/voices")


def spoken_in(number: int) -> tuple[str, set[str]]:
    scenario, lines = parse_scenario(plan_game(1, [], number)), set()
    with open_run(scenario.header) as game_run:
        app = Navigator(game_run.sim.view, lambda _event: None, GAMES, HomeScreen)

        def listen(view: View) -> None:
            app.show(view)
            app.draw(page := Page())
            lines.update(line.text for line in page.spoken)

        game_run.sim.station.on_view.append(listen)
        run_steps(game_run, scenario.steps)
    return scenario.header.game, lines


def choose_prompts() -> list[str]:
    by_game: dict[str, set[str]] = {}
    for game, lines in map(spoken_in, range(SIMULATED_GAMES)):
        by_game.setdefault(game, set()).update(lines)
    return [line for lines in by_game.values() for line in Random(1).sample(sorted(lines), PROMPTS_A_GAME)]


def record(name: str, prompts: list[str], speak: Callable[[str], bytes]) -> None:
    folder, waits = FOLDER / name, []
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "prompts.json").write_text(json.dumps(prompts, indent=1))
    for number, prompt in enumerate(prompts):
        with wave.open(str(folder / f"{number}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            for sentence in sentences(prompt):
                started = time.monotonic()
                with wave.open(BytesIO(speak(sentence))) as part:
                    waits.append(time.monotonic() - started)
                    file.writeframes(part.readframes(part.getnframes()) + bytes(2 * (RATE // 5)))
    print(
        f"{name}: the first sentence took {waits[0]:.2f} s, and the others a median {median(waits[1:]):.2f} s"
    )


def main(data_dir: Path) -> None:
    model = find_voice(data_dir, "en") or sys.exit(f"There is no voice in {data_dir}. Run `make voice`.")
    prompts = choose_prompts()
    record("espeak-ng", prompts, lambda sentence: espeak(sentence, "en"))
    piper = PiperProcess(model)
    record("piper", prompts, piper.synthesise)
    status = dict(re.findall(r"(\w+):\s+(\d+) kB", Path(f"/proc/{piper.pid}/status").read_text()))
    piper.close()
    now, peak = (int(status[figure]) * 1024 / 1e6 for figure in ("VmRSS", "VmHWM"))
    print(f"Piper's process: {now:.0f} MB afterwards, and {peak:.0f} MB at its peak")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else user_data_path("table-companion"))
