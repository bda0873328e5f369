"""The shipped parks, and a park's scenery in records."""

from pathlib import Path
from statistics import fmean

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.scenery import GROUNDS, PICTURES
from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS, TRICKIEST
from companion.games.highly_suspect.screens.board import LIT_SQUARE
from companion.games.highly_suspect.screens.ground import PAINTS, obstacle_picture
from companion.games.listed import GAMES
from companion.grid import Square
from companion.sim.highly_suspect import fair_play
from companion.storage.records import parse_record, write_record
from companion.storage.text_files import BadFile
from companion.ui import theme

SAMPLES = Path(__file__).parents[3] / "samples"
PLAIN, DRESSED = SAMPLES / "records" / "highly-suspect-1.txt", SAMPLES / "record-1-scenery.txt"


def rounds_on(park, games=10):
    return [one.rounds for table in fair_play.outcomes(park, games, seed=7).values() for one in table]


def test_the_shipped_parks_play_fair_and_the_trickier_ones_take_longer():
    by_difficulty = {}
    for one in SHIPPED_PARKS:
        assert one.park.flaw() is None, one.name
        assert fair_play.is_open(one.park), one.name
        assert fair_play.has_no_traps(one.park), one.name
        rounds = rounds_on(one.park)
        assert max(rounds) <= fair_play.STALLED, one.name
        assert fmean(length > fair_play.LONG for length in rounds) < 0.05, one.name
        assert fmean(length <= fair_play.SHORT for length in rounds) < (0.55 if one.difficulty == 1 else 0.16)
        by_difficulty.setdefault(one.difficulty, []).extend(rounds)
    means = [fmean(rounds) for rounds in by_difficulty.values()]
    assert (list(by_difficulty), means) == (list(range(1, TRICKIEST + 1)), sorted(means))


def test_the_check_finds_a_park_in_which_games_stall():
    pockets = Park.from_rows(["..X.X..", "..X.X..", "X.....X", "...C...", "X.....X", "..X.X..", "..X.X.."])
    assert pockets.flaw() is None
    assert not fair_play.is_open(pockets)
    assert not fair_play.has_no_traps(pockets)
    assert max(rounds_on(pockets, games=5)) > fair_play.STALLED


def test_each_shipped_park_has_a_ground_of_its_own_and_shows_all_its_pictures():
    shown = {
        one.park.scenery.ground: set(map(one.park.scenery.picture_on, one.park.raised))
        for one in SHIPPED_PARKS
    }
    assert shown == {ground: set(pictures) for ground, pictures in GROUNDS.items()}
    assert len({obstacle_picture(picture, "garden") for picture in PICTURES}) == len(PICTURES)


@pytest.mark.parametrize("ground", GROUNDS)
def test_lit_squares_outlines_and_raised_squares_stand_out_from_the_ground(ground):
    def brightness(colour):
        red, green, blue, _alpha = theme.rgba(colour)
        return 0.3 * red + 0.59 * green + 0.11 * blue

    paint = PAINTS[ground]
    assert brightness(LIT_SQUARE) - brightness(paint.light) > 0.08
    assert brightness(paint.dark) - brightness(paint.block) > 0.2
    assert brightness(paint.dark) - brightness(theme.INK) > 0.4


@pytest.mark.parametrize(
    ("rows", "blamed"),
    [
        (["X.....X", "...X...", "..XCX..", "...X...", "......."], "c3 d2 d4 e3"),
        ([".XXX.", "X.X.X", "X.C..", "X...X", ".X.X."], "a2 a3 a4 b1 b5 d1 d5 e2 e4"),
    ],
)
def test_the_squares_to_blame_for_a_flaw(rows, blamed):
    park = Park.from_rows(rows)
    assert park.flaw()
    assert sorted(map(str, park.in_the_way())) == blamed.split()


def test_a_park_grows_and_shrinks_at_its_edges():
    park = Park.from_rows(["X....", ".....", ".CX..", ".....", "....."])
    park = park.with_scenery(park.scenery.with_picture("duck", [Square.named("c3")]))
    wide = park.resized(6, 5).resized(7, 5)
    assert wide.to_rows() == [".X.....", ".......", "..CX...", ".......", "......."]
    assert (wide.scenery.squares_by_picture(), wide.resized(5, 5)) == ({"duck": ["d3"]}, park)
    # A crook who would fall off goes to the middle.
    at_the_edge = Park.from_rows([".X.....", ".......", "C..X...", ".......", "......X"])
    assert at_the_edge.resized(5, 5).to_rows() == ["X....", ".....", "..C..", ".....", "....."]


def test_scenery_is_written_as_it_was_read_and_changes_nothing_in_the_game():
    plain, dressed = (parse_record(path.read_text("utf-8"), GAMES) for path in (PLAIN, DRESSED))
    scenery = dressed.state.park.scenery
    assert (scenery.ground, scenery.picture_on(Square.named("c9"))) == ("beach", "snowman")
    assert write_record(dressed) == DRESSED.read_text("utf-8")
    assert dressed.game.result(dressed.state) == plain.game.result(plain.state)
    assert "ground" not in write_record(plain)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ground lava", "lava"),
        ("picture dragon a1", "dragon"),
        ("picture pond", "picture pond c4 f2"),
        ("picture pond 4c", "not a square"),
        ("picture pond b1", "b1 has a picture, but is no raised square"),
    ],
)
def test_a_wrong_line_of_scenery_is_refused(line, cause):
    with pytest.raises(BadFile, match=cause):
        parse_record(DRESSED.read_text("utf-8").replace("ground beach", line), GAMES)


@pytest.mark.parametrize("files", [(PLAIN, DRESSED), (DRESSED, PLAIN)])
def test_a_game_is_imported_once_however_it_looks(tmp_path, files):
    def run(*words):
        done = CliRunner().invoke(main, [*map(str, words), "--data-dir", str(tmp_path)])
        return done.output if done.exit_code == 0 else None

    assert all(run("import", file) for file in files)
    assert ("ground beach" in run("export", 1)) == (files[0] == DRESSED)
    assert run("export", 2) is None
