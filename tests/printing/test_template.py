"""The PDF is measured as a printer would see it: rendered by Poppler."""

import re
import subprocess
from itertools import groupby, pairwise

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.scenery import PICTURES
from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS
from companion.storage.files import write_whole
from companion.storage.settings import SETTINGS_NAME, Settings, settings_bytes
from wiring import pinmap

SMALL = ["X.....", "......", "..C...", "......", "....X."]
LARGEST = ["." * 11] * 5 + [".....C....."] + ["." * 11] * 5
DOTS_PER_MM = 10


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COMPANION_DATA_DIR", str(tmp_path))
    (tmp_path / "small.txt").write_text("\n".join(SMALL))
    (tmp_path / "largest.txt").write_text("\n".join(LARGEST))
    return tmp_path


def template(*arguments):
    return CliRunner().invoke(main, ["template", *arguments])


def poppler(*command):
    return subprocess.run(command, capture_output=True, check=True).stdout


def rendered(page):
    """Rows of grey values."""
    dpi = f"{DOTS_PER_MM * 25.4:g}"
    picture = poppler("pdftoppm", "-gray", "-r", dpi, "-f", str(page), "-l", str(page), "template.pdf")
    _, size, _, dots = picture.split(b"\n", 3)
    width = int(size.split()[0])
    return [dots[start : start + width] for start in range(0, len(dots), width)]


def dark_runs(dots):
    """The middle and the length of each, in mm."""
    runs = [[at for at, _ in run] for dark, run in groupby(enumerate(dots), lambda dot: dot[1] < 128) if dark]
    return [((run[0] + run[-1] + 1) / 2 / DOTS_PER_MM, len(run) / DOTS_PER_MM) for run in runs]


def pages_of_text():
    return poppler("pdftotext", "-layout", "template.pdf", "-").decode().split("\f")[:-1]


def square_names(text):
    return re.findall(r"\b[a-k]\d+\b", text)


@pytest.mark.parametrize(("pitch", "paper"), [(30, "a4"), (27.5, "letter")])
def test_sensors_are_one_pitch_apart_in_both_directions(pitch, paper):
    template("small.txt", "--pitch", str(pitch), "--paper", paper)
    rows = rendered(page=2)

    first = next(row for row in rows if sum(3.9 < length < 4.4 for _, length in dark_runs(row)) == 6)
    xs = [middle for middle, length in dark_runs(first) if length > 3.9]
    column = [row[round((xs[0] + 1) * DOTS_PER_MM)] for row in rows]
    ys = [middle for middle, length in dark_runs(column) if 3 < length < 3.5]

    assert [x - xs[0] for x in xs] == pytest.approx([step * pitch for step in range(6)], abs=0.15)
    assert [y - ys[0] for y in ys] == pytest.approx([step * pitch for step in range(5)], abs=0.15)


def test_the_ruler_is_true():
    template("small.txt")
    rows = rendered(page=1)
    ticks = [middle for middle, _ in dark_runs(rows[-18 * DOTS_PER_MM])]
    assert (len(rows[0]), len(rows)) == pytest.approx((2100, 2970), abs=1)
    assert [tick - ticks[0] for tick in ticks] == pytest.approx(list(range(151)), abs=0.15)


def test_the_board_shows_the_raised_squares_where_the_park_has_them():
    template("small.txt")
    rows = rendered(page=1)

    def looks_raised(column, row):
        return rows[(33 + 30 * row + 4) * DOTS_PER_MM][(15 + 30 * column + 4) * DOTS_PER_MM] < 128

    seen = ["".join("X" if looks_raised(column, row) else "." for column in range(6)) for row in range(5)]
    assert seen == [row.replace("C", ".") for row in SMALL]


@pytest.mark.parametrize(("pitch", "paper"), [("15", "a4"), ("30", "letter"), ("60", "a4"), ("33", "A3")])
def test_each_square_is_on_one_page_of_each_sheet(pitch, paper):
    template("largest.txt", "--pitch", pitch, "--paper", paper)
    pages = pages_of_text()
    for title in ("Board", "Sensors"):
        names = square_names("".join(page for page in pages if title in page))
        assert sorted(names) == sorted(map(str, Park.from_rows(LARGEST).squares))


def test_the_pieces_are_shared_out_evenly():
    assert "270 x 270 mm and its sensor sheet, on 8 pages" in template("default", "--pitch", "30").output
    sizes = [re.search(r"to (\d+ x \d+) mm", page)[1] for page in pages_of_text()[:4]]
    assert sizes == ["150 x 150", "120 x 150", "150 x 120", "120 x 120"]


def test_the_sensor_sheet_is_mirrored_and_agrees_with_the_pin_map():
    template("default", "--paper", "a3")
    board, sensors = pages_of_text()
    assert [name[0] for name in square_names(board)[:9]] == list("abcdefghi")
    assert all(left > right for left, right in pairwise(square_names(sensors)[:9]))

    places = [(int(m), int(c)) for m, c in re.findall(r"M(\d) C(\d+)", sensors)]
    grid = pinmap.load().grid
    assert dict(zip(square_names(sensors), places, strict=True)) == {
        str(square): grid.place(*square) for square in DEFAULT_PARK.squares
    }


def test_my_park_and_a_pitch_as_people_type_it(folder):
    write_whole(folder / SETTINGS_NAME, settings_bytes(Settings(of_games={"park": SMALL})))
    template("mine", "--pitch", "28,5 mm", "-o", "mine.pdf")
    template("small.txt", "--pitch", "28.5")
    assert (folder / "mine.pdf").read_bytes() == (folder / "template.pdf").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["mine"], "no park is marked"),
        (["nowhere.txt"], "nowhere.txt: no such file"),
        (["ragged.txt"], "line 2"),
        (["default", "--pitch", "3"], "15 to 60 mm"),
        (["default", "--pitch", "nan"], "15 to 60 mm"),
        (["default", "--pitch", "3cm"], "number of millimetres"),
        (["default", "-o", "small.txt/board.pdf"], "cannot write"),
        (["small.txt", "-o", "small.txt"], "is not a PDF"),
    ],
)
def test_bad_input_is_named_and_nothing_is_lost(folder, arguments, cause):
    (folder / "ragged.txt").write_text(".....\n......\n")
    result = template(*arguments)
    assert (result.exit_code, cause in result.output) == (2, True)
    assert not (folder / "template.pdf").exists()
    assert (folder / "small.txt").read_text().split() == SMALL


@pytest.mark.parametrize("shipped", SHIPPED_PARKS, ids=lambda one: one.name)
def test_each_shipped_park_is_printed_with_what_stands_on_its_raised_squares(shipped):
    template(shipped.name, "--pitch", "20", "--paper", "a3")
    board, park = pages_of_text()[0], shipped.park
    printed = [word for word in board.split() if word in PICTURES]
    assert sorted(printed) == sorted(map(park.scenery.picture_on, park.raised))
    assert len(square_names(board)) == len(park.squares)
