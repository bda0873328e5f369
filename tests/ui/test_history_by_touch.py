import subprocess

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.storage.records import parse_record
from companion.table.events import ContinueGame
from companion.table.history.bg_stats import play_link
from tests.table.history.family import purrrlock, suspect


def family(visit, *records):
    from companion.sim.tours.history import remember

    user = visit()
    remember(user, [parse_record(record, GAMES) for record in records])
    return user


def test_a_player_is_renamed_deleted_and_brought_back(visit):
    user = family(visit, suspect("Ada", "Be"), purrrlock("Ada", "Ben"))
    user.tap("History", "Players", "player Be", "Charts", "Rename", "n", "Done")
    assert "Ben exists already. You can merge the two." in user.texts
    user.tap("o", "Done")
    assert "Undo renaming Be" in user.texts
    user.tap("Merge", "Ben")
    assert user.texts[0] == "Ben"
    user.tap("Delete", "Games")
    assert "Ada 6  ·  Guest 1" in user.texts
    user.tap("undo", "undo")
    assert "Ada 6  ·  Beno 1" in user.texts


def test_an_unfinished_game_is_found_on_a_later_page_and_continued(visit):
    user = family(visit, "game highly-suspect\nplayer Mia\nplayer Tom\nno-park", *[suspect()] * 5)
    user.tap("History", "next page", "game 1", "Continue")
    assert "Mia, roll the die" in user.texts


def test_the_result_leads_to_the_review_and_to_a_code_that_scans(visit, tmp_path):
    user = family(visit, suspect("Großmutter Waltraud", "Ж" * 20))
    user.sim.tap(ContinueGame(HIGHLY_SUSPECT, 1))
    user.wait()
    user.tap("Review", "later", "later")
    assert "Red caught him!" in user.texts
    user.tap("back", "BG Stats")
    user.screenshot(tmp_path / "code.png")
    scan = ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "code.png"]
    assert subprocess.check_output(scan, text=True).strip() == play_link(
        user.sim.view.result, "Highly Suspect!"
    )


def test_a_finished_game_is_put_right_and_keeps_its_number_and_date(visit):
    user = family(visit, suspect(), purrrlock())
    user.tap("History")
    before = user.sim.view.history.games.summaries[1]
    user.tap("game 1", "Put it right")
    user.wait(2)
    user.tap("undo")
    user.wait(2)
    user.tap("3")
    user.wait(2)
    user.tap("Home", "History")
    after = user.sim.view.history.games.summaries[1]
    assert (after.number, after.started, after.finished) == (1, before.started, True)
    assert [standing.score for standing in after.standings] == [6, 3]


def test_emptying_the_bin_asks_the_sum_although_the_lock_is_off(visit):
    user = family(visit, suspect())
    user.tap("History", "Players", "player Ada", "Charts", "Delete", "Bin", "Empty the bin")
    assert "Erase for good" not in user.targets
    user.unlock()
    user.tap("Erase for good")
    assert any("USB sticks" in text for text in user.texts)
    user.tap("back", "History", "Bin")
    assert not any("Ada" in text for text in user.texts)


def test_home_leads_to_every_unfinished_game(visit):
    user = family(visit, *["game purrrlock\nplayer Ada\nplayer Ben"] * 2, purrrlock())
    user.tap("unfinished purrrlock")
    assert [name for name in user.targets if name.startswith("game ")] == ["game 2", "game 1"]
    user.tap("game 1", "Continue")
    assert user.sim.station.table.activity.journal.id == 1
