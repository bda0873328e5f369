"""How the game stood on the screen at one moment, so that other moments can be compared with it."""

from collections.abc import Mapping

from companion.frozen import Frozen
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.games.purrrlock.session.view import CountedView
from companion.station.station import Station
from companion.table.session import Session
from companion.table.view import View


class Shown(Frozen):
    view: View
    step: int  # How many the game has had, less those undone.
    actions: tuple[object, ...]  # What its record would list.
    aside: Mapping[str, object]  # What else is saved with the step, such as that its slide is confirmed.

    @classmethod
    def at(cls, station: Station) -> "Shown":
        session = station.table.activity
        if isinstance(session, Session):
            return cls(station.view(), session.journal.cursor, tuple(session.play.actions), session.aside)
        return cls(station.view(), 0, (), {})

    @property
    def saved(self) -> tuple[object, ...]:
        return self.step, self.actions, self.aside

    @property
    def facts(self) -> dict[str, object]:
        """What only a step can change. Scenes pass, and instructions depend on the sensors."""
        game = self.view.game
        facts: dict[str, object] = {"step": self.step, "record": self.actions}
        if isinstance(game, HighlySuspectView):
            facts |= {"counters": game.board and game.board.position, "waiting": game.waiting}
            # Whether the last catch is counted before it is confirmed depends on the sensors too.
            if not (game.board and game.board.catchers) or game.waiting:
                facts |= {"turn": game.turn, "roll": game.rolled, "pips": game.pips, "cards": game.cards}
        elif isinstance(game, CountedView):
            facts |= {"turn": game.table.turn, "prompt": game.prompt, "last call": game.last_call}
        return facts

    @property
    def warns_of_the_disk(self) -> bool:
        return any(notice.topic == "disk" for notice in self.view.notices)

    @property
    def tells_of_damage(self) -> bool:
        return any(notice.topic.startswith("damage") for notice in self.view.notices)

    def unlike(self, wanted: "Shown") -> str | None:
        """The first difference, in words."""
        mine, theirs = self.facts, wanted.facts
        for name, value in theirs.items():
            if mine.get(name) != value and name == "record":
                return f"a record of {len(self.actions)} actions that is not the one of {len(wanted.actions)}"
            if mine.get(name) != value:
                return f"{name} {mine.get(name)} in place of {value}"
        return None
