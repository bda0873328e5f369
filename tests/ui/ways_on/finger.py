"""Ways to a kind of prompt and on from it, by what is drawn on the page alone."""

import ast
import inspect
from typing import get_args

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.actions import KeepScoreOnly
from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.sim.user import User
from companion.storage.records import parse_record
from companion.table.events import ChangeSettings, GiveUp, Redo, StartGame, Undo

RETREATS = (Undo, Redo, GiveUp, KeepScoreOnly)


class Way(Frozen):
    """`reach` and `on` are steps with ">" between them: a button's name, or a method and its words."""

    kind: str
    setup: str
    reach: str
    on: str

    def __str__(self):
        return self.kind


class Finger(User):
    def __init__(self, folder, setup, **settings):
        super().__init__(SimulatedApp(folder, new_seed=lambda: 1))
        self.sim.send(ChangeSettings(settings))
        if setup:
            play = parse_record("\n".join(setup.split(", ")), GAMES)
            self.sim.send(StartGame(play.game.name, play.setup))

    @property
    def game(self):
        return self.sim.game

    @property
    def notices(self):
        return set(self.sim.notices)

    def follow(self, steps):
        for step in filter(None, map(str.strip, steps.split(">"))):
            verb, *words = step.split()
            if hasattr(self, f"do_{verb}"):
                getattr(self, f"do_{verb}")(*words)
            else:
                self.tap(step)

    def do_wait(self, seconds=2):
        self.wait(float(seconds))

    def do_restart(self):
        self.restart()


def check_way(finger, way):
    """The kind is reached, its way leads out of it, and a turn is then played, all without retreating."""
    finger.follow(way.reach)
    assert way.kind in finger.kinds()
    finger.sent.clear()
    finger.follow(way.on)
    assert way.kind not in finger.kinds()
    finger.play_a_turn()
    assert [event for event in finger.sent if isinstance(event, RETREATS)] == []


def names_in(union):
    """Of the classes in a union, with subclasses in place of their base."""
    return {leaf.__name__ for kind in get_args(union) for leaf in kind.__subclasses__() or [kind]}


def sentences_in(*modules):
    """All that these modules can say. They say nothing but objections."""
    nodes = (node for module in modules for node in ast.walk(ast.parse(inspect.getsource(module))))
    calls = (node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "_")
    return {call.args[0].value for call in calls}
