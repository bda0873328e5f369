import pytest

from companion.games.highly_suspect.rules.actions import ShowCards
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.sim.user import User
from companion.storage.database_file import DATABASE_NAME
from companion.storage.game_rows import write_journal
from companion.storage.journal import Journal
from companion.storage.records import parse_record
from companion.table.events import ContinueGame, LeaveGame, Redo, Undo
from companion.table.history.events import (
    DeleteGame,
    DeletePlayer,
    MergePlayers,
    RenamePlayer,
    ShowAlbum,
    ShowBin,
    ShowGames,
    TakeBack,
    UndoEdit,
)
from companion.table.paths import stars_key
from companion.table.player_events import SetNumber
from companion.table.system_events import EmptyBin
from companion.ui.artwork import art_files
from tests.table.history.family import Family, from_sample, on_a_new_pi, purrrlock, suspect, take_all_back

PARK_WIN = {"handcuffs", "clover", "cherries", "rosette", "posters"}  # What the winner of `suspect` gets.
TRAIL_WIN = {"magnifier", "bullseye", "bright-idea", "high-paw", "deerstalker", "top-hat"}
ALL_BUT_BENS_CARD = suspect().removesuffix("cards 'Ben' 1\n")


def album(sim, name="Ada"):
    sim.send(ShowAlbum(name))
    return sim.view.history.album


def short(stickers):
    return {sticker.art.removeprefix("sticker-") for sticker in stickers}


def stickers(sim, name="Ada"):
    return short(one for page in album(sim, name).pages for one, count in page.stickers if count >= one.needs)


def crooks(sim, name="Ada"):
    return {crook.deed: count for page in album(sim, name).pages for crook, count in page.crooks if count}


def test_every_sticker_has_a_picture_of_its_own():
    arts = [sticker.art for game in GAMES.values() for sticker in game.stickers]
    assert sorted(arts) == sorted(name for name in art_files() if name.startswith("sticker-"))


def test_the_album_survives_a_restart_a_merge_and_a_backup(tmp_path):
    family = Family(tmp_path / "old", suspect(), purrrlock("Adda", "Ben"))
    family.send(SetNumber("Adda", stars_key(HIGHLY_SUSPECT, 4), 2))
    family.restart()
    assert (stickers(family), stickers(family, "Adda")) == (PARK_WIN, {*TRAIL_WIN, "boot"})
    family.send(MergePlayers("Adda", "Ada"), UndoEdit())
    assert stickers(family) == PARK_WIN
    assert family.send(MergePlayers("Adda", "Ada")).album.pages[0].stars == 2
    family.send(RenamePlayer("Ada", "Eve"))
    with on_a_new_pi(family, tmp_path) as new:
        assert stickers(new, "Eve") == {*PARK_WIN, *TRAIL_WIN, "boot"}
        assert crooks(new, "Eve") == {"thief": 1, "burglar": 1, "criminal": 1, "catch": 1}
        assert stickers(new, "Ben") == {"handcuffs"}


@pytest.mark.parametrize(("edit", "left"), [(DeleteGame(1), TRAIL_WIN), (DeletePlayer("Ada"), set())])
def test_stickers_go_to_the_bin_with_their_game_or_player(tmp_path, edit, left):
    family = Family(tmp_path, suspect(), purrrlock())
    entry = family.send(edit, ShowBin()).bin[0].id
    assert stickers(family) == left
    family.send(TakeBack(entry))
    assert stickers(family) == PARK_WIN | TRAIL_WIN
    family.send(edit, EmptyBin())
    family.settle()
    assert (stickers(family), stickers(family, "Guest")) == (left, set())


def test_a_sticker_is_new_once_and_undo_takes_it_back(tmp_path):
    family = Family(tmp_path, suspect("Ben", "Ada"), ALL_BUT_BENS_CARD)
    family.send(ContinueGame(HIGHLY_SUSPECT, 2), ShowCards(1, (1,)))
    new = {name: short(won) for name, won in family.view.new_stickers.items()}
    assert new == {"Ada": PARK_WIN - {"handcuffs"}, "Ben": set()}
    family.send(Undo())
    assert (family.view.new_stickers, stickers(family)) == ({}, {"handcuffs"})
    family.send(Redo(), LeaveGame(), ContinueGame(HIGHLY_SUSPECT, 2))
    assert (family.view.new_stickers, stickers(family)) == ({}, PARK_WIN)


def test_practice_wins_no_sticker(tmp_path):
    family = Family(tmp_path)
    journal = Journal.begin(parse_record(ALL_BUT_BENS_CARD, GAMES), 1, 0, practice=True)
    family.read(lambda db: write_journal(db, journal))
    family.send(ContinueGame(HIGHLY_SUSPECT, 1), ShowCards(1, (1,)))
    assert family.view.result
    assert (any(family.view.new_stickers.values()), stickers(family)) == (False, set())


def test_games_of_the_first_release_are_counted_behind_the_open_album(tmp_path):
    family = from_sample(tmp_path, "data-v1/games.sql")
    assert not album(family).is_whole
    family.settle()
    shown = family.view.history.album
    assert shown.is_whole
    assert shown == album(family)
    assert {"bullseye", "bright-idea"} <= stickers(family)
    assert crooks(family) == {"crow": 1}


def test_a_game_in_an_old_bin_is_counted_when_it_comes_back(tmp_path):
    family = from_sample(tmp_path, "data-v2/games.sql")
    family.settle()
    take_all_back(family)
    assert family.read(lambda db: db.execute("SELECT id FROM games WHERE seal IS NULL").fetchall()) == []
    assert stickers(family, "Noor") > {"handcuffs"}


def test_garbled_deeds_break_the_seal_and_are_counted_again(tmp_path):
    family = Family(tmp_path, suspect())
    family.read(lambda db: db.execute("UPDATE seats SET deeds = 'pincer'"))
    family.send(ShowGames())
    family.settle()
    assert list(tmp_path.glob(DATABASE_NAME.replace(".", ".damaged*")))
    assert stickers(family) == PARK_WIN


def test_stickers_are_spoken_on_the_podium_and_in_the_album(tmp_path):
    user = User(Family(tmp_path, ALL_BUT_BENS_CARD))

    def heard():
        return [line.text for line in user.page.spoken]

    user.tap("continue highly-suspect", "1")
    user.wait(5)
    assert "New stickers! Tap them." in heard()
    user.tap("stickers Ben")
    assert heard() == ["Got him!", "For catching the crook."]
    user.tap("Next", "Home", "Albums", "Ben", "sticker-net")
    assert heard() == ["A full net", "For catching the crook 25 times. You have 1 so far."]
