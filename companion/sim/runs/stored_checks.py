"""Checks that the disk has the finished game as it was played: in the history, the totals and the export."""

import csv
import io
from collections.abc import Iterator

from companion.games.highly_suspect.rules.actions import Roll
from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.games.highly_suspect.session import view as park_view
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.session import view as card_view
from companion.grid import Side, Square
from companion.sim.app import SimulatedApp
from companion.sim.highly_suspect.sliding import slid
from companion.sim.people.real_game import RealGame
from companion.sim.runs.shown import Shown
from companion.storage import game_rows, history
from companion.storage.journal import Line
from companion.storage.read_only import read_only
from companion.storage.records import parse_record, write_record
from companion.storage.spreadsheet import history_csv
from companion.table.view import View


def stored_faults(sim: SimulatedApp, shown: Shown, real: RealGame | None) -> Iterator[str]:
    """People have compared the result on the screen with their own, so the screen stands for the table."""
    journal, table, players = read_only(
        sim.disk.path,
        lambda db: (
            game_rows.read_journal(db, game_rows.game_on_the_table(db), sim.games),
            b"".join(history_csv(db, sim.games)),
            history.careers(db),
        ),
    )
    if journal is None:
        yield "the finished game is not on the disk"
        return
    rows = list(csv.DictReader(io.StringIO(table.decode("utf-8-sig"))))
    seats = [row for row in rows if row["game_number"] == str(journal.id)]
    listed = [(row["score"], row["won"] == "1", row["demoted"] == "1") for row in seats]
    if listed != (result := [(str(score), *titles) for score, *titles in _result(shown.view)]):
        yield f"the history has (score, won, demoted) as {listed}, but the game ended {result}"
    yield from _wrong_totals(players, rows, journal.game)
    record = write_record(journal.play())
    if tuple(parse_record(record, sim.games).actions) != shown.actions:
        yield "the exported record is not the game that was played"
    if journal.game == PURRRLOCK:
        yield from _miscounted(seats, journal.lines())
    if real and real.setup.park:
        yield from _unlike_the_table([line.split() for line in record.splitlines()], real)


def _wrong_totals(players: list[history.Career], rows: list[dict[str, str]], game: str) -> Iterator[str]:
    for player in players:
        counted = [row for row in rows if row["player"] == player.name and row["stood_in"] == "0"]
        totals = player.at(game)
        if (totals.games, totals.wins) != (len(counted), sum(row["won"] == "1" for row in counted)):
            yield f"{player.name}'s totals have {totals.wins} of {totals.games} games won, unlike the history"


def _result(view: View) -> list[tuple[int | None, bool, bool]]:
    """Each seat's score, and whether it won or was demoted."""
    game = view.game
    if isinstance(game, park_view.HighlySuspectView) and isinstance(game.prompt, park_view.Result):
        return [(score, seat in game.prompt.winners, False) for seat, score in enumerate(game.scores or ())]
    if isinstance(game, card_view.CountedView) and isinstance(game.prompt, card_view.Result):
        caught, titled = game.table.trail.catcher is not None, game.prompt.titled
        return [
            (score, caught and seat in titled, not caught and seat in titled)
            for seat, score in enumerate(game.table.scores or ())
        ]
    return [(one.score, one.won, one.demoted) for one in (view.result.standings if view.result else ())]


def _miscounted(seats: list[dict[str, str]], lines: list[Line]) -> Iterator[str]:
    """Counts each seat's guesses in a record of Purrrlock Holmes, and the turns that others played for it."""
    away: set[str] = set()
    at_ends = []  # Who was away when each turn ended.
    for keyword, *words in lines:
        if keyword in ("stand-in", "back"):
            away = away | {words[0]} if keyword == "stand-in" else away - {words[0]}
        elif keyword in ("end-turn", "pass"):
            at_ends.append(away)
    if not any(row["demoted"] == "1" for row in seats):  # A catch ends the last turn.
        at_ends.append(away)
    for seat, row in enumerate(seats):
        name, own_turns = row["player"], at_ends[seat :: len(seats)]
        verdicts = [words[-1] for words in lines if words[0] in ("guess", "paws") and words[1] == name]
        counted = {
            "guesses": len(verdicts),
            "right_guesses": verdicts.count("right"),
            "stood_in": int(2 * sum(name in away for away in own_turns) > len(own_turns)),
        }
        if wrong := {column: count for column, count in counted.items() if row[column] != str(count)}:
            yield f"the history has other counts for {name} than the record's {wrong}"


def _unlike_the_table(lines: list[list[str]], real: RealGame) -> Iterator[str]:
    """Plays a record of Highly Suspect! on a board of our own."""
    keywords = {words[0] for words in lines}
    if keywords & {"square", "score-only"}:
        return
    squares, at_rolls = {CROOK: real.park.start}, []
    for keyword, *words in lines:
        if keyword == "tilt":
            squares = slid(real.park, squares, Side(words[0]))
        elif keyword in ("place", "correct"):
            moves = zip(words[::2], words[1::2], strict=False)
            squares = squares | {Counter(counter): Square.named(square) for counter, square in moves}
        elif keyword == "roll":
            at_rolls.append(squares)
    if squares != real.now.squares:
        yield "the exported record ends with the counters elsewhere"
    if "correct" not in keywords:  # A correction may come a turn later than the slide that it is about.
        for moment in real.moments:
            compared = isinstance(moment.action, Roll) and moment.turn not in real.begun_unawares
            if compared and at_rolls[moment.turn : moment.turn + 1] != [moment.squares]:
                yield f"the exported record begins turn {moment.turn + 1} with the counters elsewhere"
