"""What phones show while the board's sensors follow a game of Highly Suspect!"""

import pytest

from companion.games.highly_suspect.rules.state import Player
from companion.games.highly_suspect.session import view as prompts
from companion.language import LANGUAGES
from companion.sim.hardware import Build
from companion.sim.parts.hall import Magnet
from companion.sim.phones.served import Served
from companion.table.phone_events import SwitchPhones
from companion.table.phone_requests import first_request
from tests.games.highly_suspect.story import BLUE, EAST, GREEN, NORTH, PLAYERS, RED, WEST, Story, at
from tests.web.browser import AuditedPhone

pytestmark = pytest.mark.long_browser


class ServedStory(Served):
    """Time stands still between the steps."""

    def __init__(self, folder, build, **options):
        self.story = Story(folder, build, **options)
        self.story.tap(SwitchPhones(True))
        super().__init__(self.story.sim, self.story.sim.clock)

    def do(self, *steps):
        for step in steps:
            self.ask(lambda _table, step=step: step(self.story))


def next_to_the_crook(table):
    table.tilt(EAST, NORTH)
    table.move(GREEN, "e6")


def stuck(table):
    table.tilt(EAST, stuck={RED: "c6"})


def toppled(table):
    table.move(RED, None)


def stray_magnet(table):
    lay_out = table.hardware.grid.set_magnets
    table.hardware.grid.set_magnets = lambda magnets: lay_out([*magnets, Magnet(2, 2)])
    table.lay_out(table.real)


def both_lifted(table):
    table.tilt(WEST, NORTH)
    table.lay_out(table.real | {RED: at("g1"), BLUE: at("g7")})


def undone(table):
    table.tilt(EAST)
    table.wait(1)
    table.undo()


def one_too_many(table):
    table.tilt(EAST, WEST, EAST, WEST)


def computers_turn(table):
    table.tilt(EAST, WEST, EAST)


@pytest.fixture
def show(tmp_path, browser):
    """Ada rolls 3, and then something happens. Gives the table, Ada's phone, and the faults of her page."""
    opened = []

    def after(happening, name, *, build=Build.FULL, language="en", seconds=5, **options):
        opened.append(table := ServedStory(tmp_path, build, **options))
        opened.append(phone := AuditedPhone(browser, language=language))
        phone.scan(table.link, "Ada")
        table.do(lambda story: story.tap(first_request(story.sim.view.phones).allow))
        table.do(lambda story: story.roll(3), happening, lambda story: story.wait(seconds))
        phone.tap_on("nav [data-place=phone]")  # Not every prompt has a revision of its own to wait for.
        phone.tap_on("nav [data-place='']")
        assert phone.inspect(f"sensing-{name}") + phone.errors == []
        return table, phone

    yield after
    for one in reversed(opened):
        one.close()


@pytest.mark.parametrize(
    ("happening", "prompt", "language", "words"),
    [
        (next_to_the_crook, prompts.IllegalSquare, "en", "Not on e6"),
        (stuck, prompts.Nudge, "de", "g6"),
        *(pytest.param(toppled, prompts.Nudge, code, "a6", id=f"toppled-lang_{code}") for code in LANGUAGES),
        (stray_magnet, prompts.ClearSquare, "en", "whatever is on c3"),
        (stray_magnet, prompts.ClearSquare, "en", "is empty, correct it at the table"),
        (both_lifted, prompts.WhichDetective, "en", "The table's screen has a question."),
        (undone, prompts.Nudge, "en", "the real counters have not"),
        (one_too_many, prompts.WhoseTilt, "en", "was that your tilt?"),
    ],
)
def test_what_the_squares_object_to(show, happening, prompt, language, words):
    table, phone = show(happening, happening.__name__, language=language)
    assert isinstance(table.story.prompt, prompt)
    assert words in phone.text_of()


def test_a_computer_says_which_side_to_press(show):
    players = (PLAYERS[0], Player("Hard", (BLUE,), "hard"), PLAYERS[2])
    _table, phone = show(computers_turn, "computer", players=players)
    assert phone.heading == "Hard says: press the lit side"


def test_a_board_that_is_carried(show):
    def lift(table):
        table.hardware.board.lift_and_put_back(table.sim.now)

    table, phone = show(lift, "carried", build=Build.TILT, seconds=0.5)
    assert phone.text_of(".urgent") == "Put it down"
    table.do(lambda story: story.wait(3))
    phone.page.locator(".urgent").wait_for(state="detached")
