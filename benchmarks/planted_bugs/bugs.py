"""Slips that a programmer might make in the code that follows, saves and exports a game.

If the code under one changes, plant the same mistake in the new code. Never swap a bug because it escapes.
"""

from pathlib import Path
from typing import NamedTuple


class Bug(NamedTuple):
    what: str
    file: str  # Within the package.
    right: str
    wrong: str

    def planted_in(self, package: Path) -> str:
        """The file's text with the bug in it."""
        source = (package / self.file).read_text(encoding="utf-8")
        if (found := source.count(self.right)) != 1:
            raise ValueError(f"{self.file} has {self.right!r} {found} times, so “{self.what}” needs updating")
        return source.replace(self.right, self.wrong)


_STEPS, _SYNC = "games/highly_suspect/session/steps.py", "games/highly_suspect/session/board_sync.py"

BUGS = (
    Bug(
        "Undo goes back two steps",
        "table/session.py",
        "self.journal.cursor += direction",
        "self.journal.cursor += -2 if direction < 0 and self.journal.cursor > 2 else direction",
    ),
    Bug(
        "Changing the roll does nothing",
        _STEPS,
        "return _change_roll(turns, Roll(pips))",
        "return turns",
    ),
    Bug(
        "A late roll drops held tilts",
        _STEPS,
        "return _do(turns, roll)\n",
        "return _do(replace(turns, held=(), unconfirmed=False), roll)\n",
    ),
    Bug(
        "Undone steps can be redone after a new move",
        "table/session.py",
        "journal.steps[journal.cursor :] = [",
        "journal.steps[journal.cursor : journal.cursor + 1] = [",
    ),
    Bug(
        "A changed roll loses its tilts",
        _STEPS,
        "_do(_holding_from(turns, index), roll)",
        "_do(replace(_holding_from(turns, index), held=turns.held), roll)",
    ),
    Bug(
        "A tilt that is handed over is lost",
        _STEPS,
        "_do(_holding_counted_tilt(turns), Stop())",
        "_do(replace(_holding_counted_tilt(turns), held=turns.held), Stop())",
    ),
    Bug(
        "A correction forgets the next player's roll",
        _STEPS,
        "None if comes_again else EarlyRoll(turns.state.turn, roll.pips)",
        "None",
    ),
    Bug(
        "The app's die can be rolled again by undoing",
        _STEPS,
        "chance.die(turns.seed, state.turn))",
        "chance.die(turns.seed, len(turns.play.actions)))",
    ),
    Bug(
        "After a struck tilt nobody is asked to put the counters back",
        _SYNC,
        "self.ask_to_restore(RestoreReason.STRUCK, now)",
        "pass",
    ),
    Bug(
        "After an undo nobody is asked to put the counters back",
        _SYNC,
        "if self.restoring or self.turns.position != self._last_real_position:",
        "if self.restoring:",
    ),
    Bug(
        "A tilt that the squares saw first counts twice",
        "games/highly_suspect/session/sensors.py",
        "sync.tilt_seen = (side, now)",
        "pass",
    ),
    Bug(
        "A double tap counts twice",
        "table/commands.py",
        "DOUBLE_TAP_SECONDS = 0.3",
        "DOUBLE_TAP_SECONDS = 0.03",
    ),
    Bug(
        "A change to the latest step is not saved",
        "table/session.py",
        "journal.saved_steps = min(journal.saved_steps, latest)",
        "pass",
    ),
    Bug("A full disk brings no warning", "table/storage_warnings.py", "self._store.behind or ", ""),
    Bug(
        "A Paws guess ends the last call",
        "games/purrrlock/session/session.py",
        'self._make_step("play", action, last_call=self._last_call)',
        'self._make_step("play", action)',
    ),
    Bug(
        "The referee takes a Paws guess for an ordinary one",
        "games/purrrlock/session/session.py",
        "referee.is_right(self.state, seat, claim)), paws)",
        "referee.is_right(self.state, seat, claim)))",
    ),
    Bug(
        "The last reading is believed when the Pico is gone",
        "station/square_feed.py",
        "self._tell(None)",
        "pass",
    ),
    Bug(
        "A new calibration of the squares is ignored",
        "station/square_feed.py",
        "if view.settings.grid_calibration is not self._calibration:",
        "if self._calibration is None:",
    ),
    Bug(
        "A device that has failed is never reported as back",
        "station/feed.py",
        "if changed or (due and",
        "if (changed and self._health.condition.name != 'FAILED') or (due and",
    ),
    Bug(
        "The Confirm button is dead after an undo",
        "station/panel_feed.py",
        "now - self._undone_at > STALE_PRESS_SECONDS",
        "self._undone_at < 0",
    ),
    Bug(
        "The LED keeps the colour of the player before",
        "station/panel_feed.py",
        "self._shown = view\n            self._signal(view)",
        "self._signal(self._shown or view)\n            self._shown = view",
    ),
    Bug(
        "What changes without a command is not published",
        "station/station.py",
        "if self.table.view != self._published:",
        "if command is not None and self.table.view != self._published:",
    ),
    Bug(
        "An undo is not saved",
        "storage/game_rows.py",
        "(journal.cursor, journal.revision + 1,",
        "(len(journal.steps), journal.revision + 1,",
    ),
    Bug(
        "A step is saved without its held tilts",
        "storage/journal.py",
        "self.retracts, self.aside,",
        "self.retracts, {},",
    ),
    Bug(
        "A step is read without what it retracts",
        "storage/journal.py",
        "int(retracts), dict(aside)",
        "0, dict(aside)",
    ),
    Bug(
        "Steps that a full disk refused count as saved",
        "storage/game_store.py",
        "self.behind = True\n            return\n        self._unsaved, ",
        "self.behind = True\n            for journal in self._unsaved:\n"
        "                journal.saved_steps = len(journal.steps)\n"
        "            return\n        self._unsaved, ",
    ),
    Bug(
        "After a salvage only the newest steps are written again",
        "storage/game_rows.py",
        "journal.saved_steps if stored == (journal.revision,) else 0",
        "journal.saved_steps",
    ),
    Bug(
        "The history swaps won and demoted",
        "storage/game_rows.py",
        "Standing(score, bool(won), bool(demoted),",
        "Standing(score, bool(demoted), bool(won),",
    ),
    Bug(
        "An export lacks the last action",
        "storage/records.py",
        "game.public_actions(play.state, play.actions):",
        "game.public_actions(play.state, play.actions[:-1]):",
    ),
    Bug(
        "A player's totals count a lost game as a win",
        "storage/history.py",
        "count(DISTINCT iif(won, id, NULL))",
        "count(DISTINCT iif(won, id, 0))",
    ),
    Bug(
        "A dealt guess can be undone",
        "games/purrrlock/session/dealt/session.py",
        '_UNDOABLE = {"notebook",',
        '_UNDOABLE = {"guess", "notebook",',
    ),
    Bug(
        "Exactly half the turns counts as stood in",
        "rules/seating.py",
        "balance > 0",
        "balance >= 0 and bool(stood_in)",
    ),
    Bug(
        "Guesses and right guesses change places in the store",
        "storage/game_rows.py",
        "(*astuple(standing), game_id",
        "(*astuple(standing)[:4], standing.right_guesses, standing.guesses, standing.stood_in, game_id",
    ),
)
