"""Can the next step be told without reading? python -m benchmarks.wordless FOLDER KEY_FILE [SEED]

Plays ordinary games of Highly Suspect! by touch, and saves a random sample of their screens with all text
left out. FOLDER gets the pictures, shuffled, and questions.txt. KEY_FILE gets the right answers.
To mark somebody's answers: python -m benchmarks.wordless --mark KEY_FILE ANSWERS_FILE
"""

import os
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import (
    HIGHLY_SUSPECT,
    Options,
    Player,
    Setup,
    usual_detectives,
)
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.events import AskHint
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.grid import SIDES
from companion.sim.hardware import Build
from companion.table.events import StartGame
from companion.ui.kivy_setup import has_display, prepare_kivy
from companion.ui.page import Text

if TYPE_CHECKING:
    from companion.sim.tours.touch_user import TouchUser

SCREENS = 50
HINTS_ASKED = 0.1  # Of the tilts that people make.
EDGES = ("top", "right", "bottom", "left")
STEPS = {
    "place": "Put a detective on a square of the board",
    "roll": "Roll the die",
    "tilt": "Tilt the board, to a side of the player's own choice",
    **{f"press-{edge}": f"Press the {edge} side of the board, and no other" for edge in EDGES},
    "end-turn": "End the turn",
    "cheer": "Nothing but to enjoy it: somebody has just caught the crook",
    "cards": "Turn up reward cards, or tell the app which they are",
    "over": "Nothing: the game is over",
}
QUESTIONS = """\
These are screens of an app that sits beside a children's board game. Players tilt a board so that their
detectives slide next to a crook. All text has been left out. For each picture, say what the players
should do next, with one of the words below. Write one line a picture: its file name, a space and the word.

"""
GAMES = (
    (Build.SCREEN, (("Ada", None), ("Ben", None), ("Robo", "greedy")), Options()),
    (Build.TILT, (("Mia", None), ("Tom", None)), Options(app_die=True, app_cards=True)),
)


def next_step(game: HighlySuspectView, scene_shows: bool) -> str:
    if scene_shows:
        return "cheer"
    if game.placing:
        return "place"
    match game.prompt:
        case prompts.TiltBoard() if game.board and game.board.side:
            return f"press-{EDGES[SIDES.index(game.board.side)]}"
        case prompts.TiltBoard():
            return "end-turn" if game.advice and game.advice.stop else "tilt"
        case prompts.RollDie():
            return "roll"
        case prompts.EnterCards() | prompts.TurnUpCards():
            return "cards"
        case prompts.Result():
            return "over"
    raise ValueError(f"an ordinary game has no {game.prompt}")


def walk(setup: Setup, seed: int, user: "TouchUser") -> Iterator[str]:
    """Yields the right answer at every screen of one game."""
    from companion.sim.tours.highly_suspect import game_of, take_step

    chance, step = Random(seed), ""
    user.sim.tap(StartGame(HIGHLY_SUSPECT, setup))
    user.wait()
    while step != "over":
        game = game_of(user)
        yield (step := next_step(game, "go on" in user.targets))
        if step == "tilt" and game.allows(AskHint()) and (game.advice or chance.random() < HINTS_ASKED):
            user.tap("Hint")
        elif step != "over":
            take_step(user, chance)


def render(folder: Path, key_file: Path, seed: int) -> None:
    if not has_display():
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    prepare_kivy((800, 480))
    from companion.sim.tours.tours import Tour, take
    from companion.ui.painter import Painter

    paint = Painter.paint
    Painter.paint = lambda painter, marks: paint(painter, [m for m in marks if not isinstance(m, Text)])  # type: ignore[method-assign,assignment]
    folder.mkdir(parents=True)
    screens = []
    for build, seats, options in GAMES:
        players = (
            Player(name, usual_detectives(i, len(seats)), level) for i, (name, level) in enumerate(seats)
        )
        tour = Tour(partial(walk, Setup(tuple(players), DEFAULT_PARK, options), seed), build)
        for step, user in take(tour, (800, 480), "en"):
            user.screenshot(draft := folder / "draft.png")
            screens.append((step, draft.read_bytes()))
            draft.unlink()
    sample = Random(seed).sample(screens, min(SCREENS, len(screens)))
    for number, (_step, picture) in enumerate(sample, start=1):
        (folder / f"{number:02}.png").write_bytes(picture)
    key_file.write_text("".join(f"{n:02}.png {step}\n" for n, (step, _png) in enumerate(sample, start=1)))
    choices = "".join(f"{word}: {meaning}\n" for word, meaning in STEPS.items())
    (folder / "questions.txt").write_text(QUESTIONS + choices)
    print(f"{len(sample)} of the {len(screens)} screens of {len(GAMES)} games are in {folder}.")


def mark(key_file: Path, answers_file: Path) -> None:
    key, answers = (
        {words[0]: words[1] for words in map(str.split, path.read_text().splitlines()) if len(words) > 1}
        for path in (key_file, answers_file)
    )
    wrong = [name for name in key if answers.get(name) != key[name]]
    print("".join(f"{name}: {answers.get(name)}, but it is {key[name]}\n" for name in wrong), end="")
    print(f"{len(key) - len(wrong)} of {len(key)} right")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--mark", key, answers]:
            mark(Path(key), Path(answers))
        case [folder, key, *seed]:
            render(Path(folder), Path(key), int(seed[0]) if seed else 1)
        case _:
            sys.exit(__doc__)
