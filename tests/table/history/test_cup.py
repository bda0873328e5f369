import pytest

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.rules.play import Play
from companion.sim.user import User
from companion.storage.database_file import DATABASE_NAME
from companion.storage.game_rows import write_journal
from companion.storage.journal import Journal
from companion.storage.records import parse_record
from companion.table.events import (
    ContinueGame,
    GiveUp,
    LeaveGame,
    PutCupAway,
    Redo,
    StartCup,
    StartGame,
    Undo,
)
from companion.table.history.events import (
    DeleteGame,
    DeletePlayer,
    MergePlayers,
    RenamePlayer,
    ShowAlbum,
    UndoEdit,
)
from tests.table.history.family import Family, from_sample, on_a_new_pi, purrrlock, suspect

TIE = suspect().replace("3 2 1", "1 0 0")
ESCAPE = (
    "game purrrlock\nplayer Ada\nplayer Ben\nguess Ada one right\n" + "end-turn\n" * 14 + "tokens Ada 3\n"
)


def with_a_robot(*people):
    """The last of three seats is the computer's, or the last two. It takes 3 cards of 1 point each."""
    names = (*people, "Tin", "Can")[:3]
    return (
        "game highly-suspect\n"
        + "".join(f"player {name}\n" for name in names)
        + "".join(f"computer {name} easy\n" for name in names[len(people) :])
        + "row .......\n" * 3
        + "row ...C.X.\n"
        + "row .......\n" * 2
        + "row ....X..\nplace red a6\nplace blue g2\nplace green b1\nroll 3\ntilt east\ntilt north\n"
        + f"place green d1\ntilt north\nplace green d1\nroll 1\ntilt north\ncards {names[2]} 1 1 1\n"
    )


class CupFamily(Family):
    def __init__(self, folder, *records):
        super().__init__(folder, *records)
        self.send(StartCup(3))

    def open_at_its_end(self, record, **marks):
        """Returns the last action, which is left to make."""
        whole = parse_record(record, GAMES)
        journal = Journal.begin(Play(whole.game, whole.setup, whole.actions[:-1]), 1, self.now, **marks)
        self.send(ContinueGame(journal.game, self.read(lambda db: write_journal(db, journal))))
        return whole.actions[-1]

    def play(self, *records, **marks):
        for record in records:
            self.send(self.open_at_its_end(record, **marks))
            assert self.view.result
            self.send(LeaveGame())

    def cups_of(self, name):
        return self.send(ShowAlbum(name)).album.cups


def points(sim):
    return {row.name: row.points for row in sim.view.cup.rows}


def test_a_cup_survives_a_restart_a_merge_a_rename_and_a_backup(tmp_path):
    family = CupFamily(tmp_path / "old", suspect("Old", "Game"))
    family.play(suspect("Ada", "Ben"))
    family.restart()
    family.play(purrrlock("Ben", "Adda"))
    assert points(family) == {"Ben": (2, 3), "Ada": (3, 0), "Adda": (0, 2)}
    family.send(MergePlayers("Adda", "Ada"), RenamePlayer("Ben", "Bo"))
    with on_a_new_pi(family, tmp_path) as new:
        assert points(new) == {"Ada": (3, 2), "Bo": (2, 3)}
        assert (str(new.view.cup.sentence), str(new.view.cup.detail)) == (
            "Ada and Bo are in the lead.",
            "One game to go.",
        )


def test_a_cup_comes_back_when_the_database_is_lost(tmp_path):
    family = CupFamily(tmp_path)
    family.settle()
    family.play(suspect())
    family.close()
    for path in tmp_path.glob(f"{DATABASE_NAME}*"):
        path.unlink()
    family.switch_on()
    family.settle()
    assert points(family) == {"Ada": (3,), "Ben": (2,)}


def test_ties_share_the_points_and_the_cup_and_an_escape_gives_everybody_one(tmp_path):
    family = CupFamily(tmp_path)
    family.play(TIE, ESCAPE, TIE, suspect())
    assert points(family) == {"Ada": (3, 1, 3), "Ben": (3, 1, 3)}
    assert str(family.view.cup.sentence) == "Ada and Ben share the cup!"
    family.send(StartCup(5))
    assert (points(family), family.cups_of("Ada"), family.cups_of("Ben")) == ({}, 1, 1)


def test_robots_compete_only_with_somebody_who_plays_alone(tmp_path):
    family = CupFamily(tmp_path)
    family.play(with_a_robot("Ada"))
    assert points(family) == {"Can": (3,), "Ada": (2,), "Tin": (2,)}
    family.play(with_a_robot("Ada", "Ben"), with_a_robot("Ben"))
    assert points(family) == {"Ada": (2, 2), "Ben": (0, 2)}


def test_games_that_are_practice_given_up_or_undone_do_not_count(tmp_path):
    family = CupFamily(tmp_path)
    family.play(suspect(), practice=True)
    family.send(StartGame(HIGHLY_SUSPECT, parse_record(suspect(), GAMES).setup), GiveUp())
    family.send(family.open_at_its_end(suspect()), Undo())
    assert family.view.cup.games == ()
    family.send(Redo())
    assert [game.number for game in family.view.cup.games] == [3]


def test_old_games_cannot_change_a_cup(tmp_path):
    family = CupFamily(tmp_path, suspect("Ben", "Ada"))
    family.send(ContinueGame(HIGHLY_SUSPECT, 1), Undo(), Redo())
    last = family.open_at_its_end(suspect("Ben", "Ada"))
    family.play(suspect(), suspect(), suspect())
    family.send(ContinueGame(HIGHLY_SUSPECT, 2), last)
    assert family.view.result
    assert points(family) == {"Ada": (3, 3, 3), "Ben": (2, 2, 2)}


@pytest.mark.parametrize(
    ("edit", "left", "cups"),
    [
        (DeleteGame(2), {"Ada": (3, 3), "Ben": (2, 2)}, 0),
        (DeletePlayer("Ada"), {"Ben": (2, 3, 2)}, 1),
        (MergePlayers("Ada", "Ben"), {"Ben": (3, 3, 3)}, 1),
    ],
)
def test_an_edit_changes_a_decided_cup_until_it_is_undone(tmp_path, edit, left, cups):
    family = CupFamily(tmp_path)
    family.play(suspect(), suspect("Ben", "Ada"), suspect(), suspect("Ben", "Ada"))
    family.send(edit)
    assert (points(family), family.cups_of("Ben")) == (left, cups)
    family.send(UndoEdit())
    assert (family.view.cup.leaders, family.cups_of("Ada"), family.cups_of("Ben")) == (["Ada"], 1, 0)


def test_a_cup_that_a_child_ends_and_replaces_can_be_brought_back(tmp_path):
    family = CupFamily(tmp_path)
    family.play(suspect())
    assert family.tap(StartCup(5))
    user = User(family)
    user.tap("notice", "Family cup", "End the cup", "5 games", "End the cup", "Bring back the last cup")
    assert "2 games to go." in user.texts
    family.send(PutCupAway())
    family.play(suspect())
    assert family.tap(StartCup(4))
    family.send(PutCupAway(away=False))
    assert points(family) == {"Ada": (3,), "Ben": (2,)}


def test_the_cup_of_version_3_opens_whole(tmp_path):
    assert points(from_sample(tmp_path, "data-v3/games.sql")) == {"Eve": (3,), "Ben": (2,)}
