"""A finger at the real screens, which needs no window: it can tap only what is drawn on the page."""

import ast
import inspect
from typing import get_args

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.actions import KeepScoreOnly
from companion.games.listed import GAMES
from companion.sim.parts.disk import Disk
from companion.storage.database import Database
from companion.storage.records import parse_record
from companion.table.commands import Command
from companion.table.events import ChangeSettings, GiveUp, Redo, StartGame, Undo
from companion.table.readers import TABLE_SCREEN
from companion.table.table import Table
from companion.ui.home import HomeScreen
from companion.ui.page import Page
from companion.ui.screen import Navigator

RETREATS = (Undo, Redo, GiveUp, KeepScoreOnly)


class Way(Frozen):
    """`reach` and `on` are steps with ">" between them: a button's name, or a method and its words."""

    kind: str
    setup: str
    reach: str
    on: str

    def __str__(self):
        return self.kind


class Finger:
    def __init__(self, folder, setup, **settings):
        self._folder, self.now, self.sent = folder, 0.0, []
        self._switch_on()
        self.table.handle(ChangeSettings({"welcomed": True, "explain": False, **settings}), self.now)
        if setup:
            play = parse_record("\n".join(setup.split(", ")), GAMES)
            self.table.handle(StartGame(play.game.name, play.setup), self.now)

    @property
    def game(self):
        return self.table.view.game

    @property
    def notices(self):
        return {str(notice.text) for notice in self.table.view.notices}

    @property
    def page(self):
        if self._drawn_for is not self.table.view:
            self._drawn_for, self._page = self.table.view, Page()
            self._app.show(self.table.view)
            self._app.draw(self._page)
        return self._page

    @property
    def targets(self):
        return {target.name: target for target in self.page.targets}

    def follow(self, steps):
        for step in filter(None, map(str.strip, steps.split(">"))):
            verb, *words = step.split()
            if hasattr(self, f"do_{verb}"):
                getattr(self, f"do_{verb}")(*words)
            else:
                self.tap(step)

    def tap(self, name, point=None):
        targets = self.targets
        assert name in targets, f"no {name!r} among {list(targets)} at “{self.game.sentence}”"
        point = point or targets[name].box.centre
        on_top = [target for target in targets.values() if target.box.holds(*point)][-1]
        on_top.on_touch(point, point)
        self._drawn_for = None
        self.do_wait(0.4)

    def do_wait(self, seconds=2):
        end = self.now + float(seconds)
        while self.table.wake_at <= end:
            self.now = max(self.now, self.table.wake_at)
            self.table.tick(self.now)
        self.now = end

    def do_restart(self):
        self.table.close()
        self._switch_on()

    def _switch_on(self):
        database = Database(self._folder, GAMES, Disk(self._folder).connect)
        self.table = Table(
            self._folder, GAMES, now=self.now, database=database, new_seed=lambda: 1, raise_faults=True
        )
        self._app = Navigator(self.table.view, self._send, GAMES, HomeScreen)
        self._drawn_for = None

    def _send(self, event):
        self.sent.append(event)
        self.table.obey(Command(event, TABLE_SCREEN, self.table.view.revision), self.now)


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
