import json
import re
import zipfile
from pathlib import Path

from click.testing import CliRunner

from companion.cli.main import main
from companion.games.purrrlock.rules.cards import DECK
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.session.events import GoOn
from companion.table.events import ContinueGame, GiveUp, LeaveGame, ReportProblem
from companion.table.history.events import DeletePlayer, RenamePlayer, ShowPlayers, ShowReview
from companion.table.player_events import HandSeatTo

SAMPLES = Path(__file__).parents[4] / "samples"


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)))
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_finished_game_exports_and_replays_after_its_players_are_renamed_and_deleted(table, tmp_path):
    table.start(None, "greedy", "easy")
    table.play_turn()
    table.tap(HandSeatTo(0, "Hard", "hard"))
    table.settle()
    scores = list(table.truth.scores)
    for event in (LeaveGame(), RenamePlayer("Ada", "Crow 6"), RenamePlayer("Ben", "-"), DeletePlayer("Cy")):
        table.tap(event)
    run("export", "-o", tmp_path / "game.txt", "--data-dir", table.data_dir)
    result = json.loads(run("replay", tmp_path / "game.txt", "--json"))
    assert result["scores"] == dict(zip(["Crow 6", "-", "Guest"], scores, strict=True))
    table.tap(ShowPlayers())
    assert {career.name: career.at(PURRRLOCK).games for career in table.view.history.careers}["-"] == 1


def test_neither_the_export_nor_the_report_of_a_game_that_was_given_up_names_a_hidden_card(table):
    table.start(None, "hard")
    table.tap(GiveUp())
    table.tap(ReportProblem())
    (report,) = table.data_dir.rglob("*report*.zip")
    with zipfile.ZipFile(report) as archive:
        texts = [archive.read(name).decode(errors="replace") for name in archive.namelist()]
    words = " ".join([*texts, run("export", "--data-dir", table.data_dir)]).replace("\n", " ")
    face_up = {shown.card for one in table.truth.detectives for shown in one.evidence}
    assert {card for card in DECK if re.search(rf"\b{card}\b", words)} == face_up


def test_an_imported_game_without_its_secrets_can_be_reviewed_but_not_played_on(table):
    table.close()
    run("import", SAMPLES / "purrrlock-dealt-unfinished-1.txt", "--data-dir", table.data_dir)
    table.switch_on()
    table.tap(ContinueGame(PURRRLOCK))
    before = table.truth
    table.settle()
    table.tap(GoOn())
    assert table.truth is before
    assert str(table.game.sentence) == "This game cannot be played on"
    table.tap(ShowReview(None))
    assert str(table.view.history.review.moments[-1].sentence) == "The game got this far"


def test_an_imported_record_that_stops_before_the_deal_is_dealt(table, tmp_path):
    (tmp_path / "game.txt").write_text("game purrrlock\nplayer Ada\nplayer Ben\noption cards app\n")
    table.close()
    run("import", tmp_path / "game.txt", "--data-dir", table.data_dir)
    table.switch_on()
    table.tap(ContinueGame(PURRRLOCK))
    assert str(table.game.sentence) == "Ada, pick 2 cards to show"
