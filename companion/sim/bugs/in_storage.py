"""Slips in saving, reading and exporting a game."""

from collections.abc import Callable, Sequence
from sqlite3 import Connection
from typing import Any

from companion.frozen import replace
from companion.rules.game import Game, Standing
from companion.sim.bugs.planting import Bug, Bugs, Right
from companion.storage import game_rows, history
from companion.storage.game_store import GameStore
from companion.storage.journal import Journal, Step
from companion.table.storage_warnings import StorageWarnings


def _saving(change: Callable[[Journal], Journal]) -> Bug:
    return Bug(GameStore, "keep", lambda keep, store, journal: keep(store, journal and change(journal)))


def _saving_standings(change: Callable[[Standing], Standing]) -> Bug:
    return _saving(lambda journal: replace(journal, standings=tuple(map(change, journal.standings))))


def _with_steps(journal: Journal, **changes: Any) -> Journal:
    return replace(journal, steps=tuple(replace(step, **changes) for step in journal.steps))


BUGS = Bugs()
BUGS["undo-is-not-saved"] = _saving(lambda journal: replace(journal, cursor=len(journal.steps)))
BUGS["held-tilts-are-not-saved"] = _saving(lambda journal: _with_steps(journal, aside={}))
BUGS["won-and-demoted-change-places"] = _saving_standings(
    lambda one: replace(one, won=one.demoted, demoted=one.won)
)
BUGS["guesses-and-right-ones-change-places"] = _saving_standings(
    lambda one: replace(one, guesses=one.right_guesses, right_guesses=one.guesses)
)


@BUGS.at(GameStore, "resume")
def steps_are_read_without_what_they_retract(resume: Right, store: GameStore) -> Journal | None:
    journal = resume(store)
    return _with_steps(journal, retracts=0) if journal else None


@BUGS.at(StorageWarnings, "current")
def full_disk_brings_no_warning(current: Right, warnings: StorageWarnings) -> dict[str, object]:
    return {topic: text for topic, text in current(warnings).items() if topic != "disk"}


@BUGS.at(game_rows, "write_journal")
def amended_step_is_not_saved(
    write: Right, db: Connection, journal: Journal, saved: Sequence[Step] = ()
) -> Any:
    is_amended = [step.what for step in saved] == [step.what for step in journal.steps]
    return write(db, journal, journal.steps if is_amended else saved)


@BUGS.at(game_rows, "write_journal")
def refused_steps_count_as_saved(
    write: Right, db: Connection, journal: Journal, saved: Sequence[Step] = ()
) -> Any:
    some_were_refused = len(journal.steps) > len(saved) + 1 > 1
    return write(db, journal, journal.steps[:-1] if some_were_refused else saved)


@BUGS.at(GameStore, "keep")
def only_new_steps_are_written_after_a_salvage(
    keep: Right, store: GameStore, journal: Journal | None
) -> None:
    keep(store, journal)
    if journal and store.database.troubles.set_aside and not store.behind:
        older = "DELETE FROM steps WHERE game_id = ? AND number < ?"
        store.database.write(lambda db: db.execute(older, (journal.id, journal.cursor - 1)))


@BUGS.at(Game, "public_actions")
def export_lacks_the_last_action(
    public: Right, game: object, state: object, actions: Sequence[object]
) -> Any:
    return public(game, state, actions[:-1])


@BUGS.at(history, "careers")
def lost_game_counts_as_a_win(careers: Right, db: Connection) -> list[history.Career]:
    players: list[history.Career] = careers(db)
    for player in players:
        for game, totals in player.by_game.items():
            player.by_game[game] = replace(totals, wins=min(totals.wins + 1, totals.games))
    return players
