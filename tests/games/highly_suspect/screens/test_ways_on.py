"""No screen of Highly Suspect! is a dead end."""

import pytest

from companion.games.highly_suspect.rules.counters import slide
from companion.games.highly_suspect.session import findings, sensors
from companion.games.highly_suspect.session import view as prompts
from companion.table.events import BoardSensed, StartPractice, Venue
from tests.games.highly_suspect.screens.park_finger import ParkFinger, optional_fields
from tests.games.highly_suspect.story import BLUE, EAST, GREEN, PARK, RED, at
from tests.ui.ways_on.finger import RETREATS, Way, check_way, names_in, sentences_in

THREE = "player Ada red, player Ben blue, player Noor green"
ROBOT = f"{THREE}, computer Ada greedy"
PLACED = "put red a6 > square a6 > put blue g2 > square g2 > put green b1 > square b1"
SENSED = "sense > put red a6 > put blue g2 > put green b1"
CATCH = "roll 3 > press east > press north"  # By Green.
ACCEPT = "repair Accept the board as it lies"
THERE, EMPTY = "repair It is there already", "repair Nothing is on that square"
STICKS = f"roll 1 > press east red c6 > wait > {ACCEPT}"
BACK = "roll 1 > press west"

WAYS = [
    Way("PutOnEdge", THREE, "", PLACED),
    Way(
        "PutOnEdge",
        THREE,
        "sense > lie nothing a6 > put red a6",
        f"square a6 > put blue g2 > wait > {THERE} > square g2 > put green b1",
    ),
    Way("PutOnEdge.square", ROBOT, "wait", "star > It is there"),
    Way("RollDie", THREE, PLACED, "roll 2"),
    Way("TiltBoard", THREE, f"{PLACED} > roll 1", "press east"),
    Way("TiltBoard.side", ROBOT, "wait > star > It is there > others", "obey"),
    Way("Thinking", f"{THREE}, computer Ben easy", "robot_waits", f"wait > {THERE}"),
    Way("WhoseTilt", THREE, f"{PLACED} > roll 1 > press east > press west", "roll 2"),
    Way("scene", THREE, f"{PLACED} > {CATCH}", "go on > wait 3"),
    Way("ConfirmCatch", THREE, f"{PLACED} > {CATCH} > go on", "put green a1 > square a1"),
    Way("PutElsewhere", THREE, f"{SENSED} > {CATCH} > lie nothing a1 > go on", "put green a1 > square a1"),
    Way("PutElsewhere.square", f"{THREE}, computer Noor easy", "robot_places", "star"),
    Way("Paused", THREE, f"{SENSED} > menu > Pause or practise", "Play on"),
    Way("Restore", THREE, f"{PLACED} > restart", "They are in place"),
    Way("RESUMED", THREE, f"{SENSED} > lie nothing a6 > restart", f"wait > {THERE}"),
    Way("PRACTICE", THREE, f"{PLACED} > roll 2 > press east > practise", "arrange > They are in place"),
    Way("UNDONE", THREE, f"{PLACED} > roll 2 > press east > undo", "arrange > They are in place"),
    Way(
        "STRUCK",
        THREE,
        f"{PLACED} > roll 1 > press east > press west > One too many",
        "arrange > They are in place",
    ),
    Way("TILTED_TOO_SOON", THREE, f"{PLACED} > {CATCH} > go on > press south", "arrange > They are in place"),
    Way("Nudge", THREE, f"{SENSED} > roll 2 > press east red c6 > wait", "put red g6"),
    Way("Nudge", THREE, f"{SENSED} > roll 2 > press east red c6 > wait", ACCEPT),
    Way("Nudge", THREE, f"{SENSED} > lie nothing d4 > lie crook b3 > wait", THERE),
    Way("Nudge.lost", THREE, f"{SENSED} > lie nothing a6 > wait", THERE),
    Way("Nudge.instead_of", THREE, f"{SENSED} > square a6 > square g2 > undo", "They are in place"),
    Way("ClearSquare", THREE, f"{SENSED} > lie detective c3 > wait", EMPTY),
    Way("ClearSquare", THREE, "sense > put red a6 > put blue g2 > undo > wait", ACCEPT),
    Way("IllegalSquare", THREE, "sense > put red a1 > wait", "put red a6"),
    Way("IllegalSquare", THREE, "sense > put red a1 > wait", ACCEPT),
    Way("IllegalSquare", THREE, "sense > lie detective f4 > wait", EMPTY),
    Way("WhichDetective", THREE, "sense > put red a6 blue g2 > wait", "red"),
    Way("WhichDetective", THREE, "sense > lie detective a2 a3 > wait", "No one"),
    Way(
        "WhichDetective",
        THREE,
        f"{SENSED} > lift red > lie detective b3 > put red c6 > wait > {ACCEPT}",
        "No one",
    ),
    Way("is it raised?", THREE, f"{SENSED} > {STICKS} > {BACK} > {STICKS} > {BACK} > {STICKS}", "No"),
    Way("is it flat?", THREE, f"{PLACED} > square a6 > square f4", "No"),
    Way(
        "That tilt did not count. Put the counters back first, or accept the board.",
        THREE,
        f"{SENSED} > lie crook c3 > restart > wait > press east",
        f"arrange > {EMPTY}",
    ),
    Way(
        "Several squares sense a crook. Tap him, then his real square.",
        THREE,
        f"{SENSED} > lie nothing d4 > lie crook b3 c3 > wait > {ACCEPT}",
        THERE,
    ),
    Way("ScoreTurn", f"{THREE}, no-park", "", "red"),
    Way("CatchScored", f"{THREE}, no-park", "red", "Done"),
    Way("end_unconfirmed", THREE, f"{PLACED} > last_catch", "2 > 0 > 3"),
    Way("EnterCards", THREE, f"{SENSED} > last_catch", "2 > 0 > 3"),
    Way(
        "TurnUpCards",
        f"{THREE}, option cards app",
        f"{SENSED} > last_catch",
        "Turn them up > " * 4,
    ),
    Way("Result", THREE, f"{PLACED} > last_catch > 2 > 0 > 3", "Rematch > arrange"),
    Way("GivenUp", THREE, "menu > More > Give this game up", "Start again"),
]


class Parent(ParkFinger):
    def do_arrange(self):
        self.do_lift(*self.real)
        self.do_put(*(str(word) for pair in self.game.board.position.items() for word in pair))

    def do_practise(self):
        self.sim.tap(StartPractice(None, 4, Venue.TABLE))

    def do_star(self):
        self.do_put(self.game.placing.detective, str(self.game.placing.square))

    def do_others(self):
        while self.game.placing:
            self._take_step()

    def do_obey(self):
        while getattr(self.game.prompt, "side", None):
            self.do_press(self.game.prompt.side)

    def do_last_catch(self):
        """Green catches him three times, each time from where the game began."""
        for _catch in range(2):
            self.follow(f"{CATCH} > go on > put green b1" + " > square b1" * (not self.sensing))
            for counter, square in {"crook": "d4", "red": "a6", "blue": "g2"}.items():
                self.follow(f"square {self.game.board.position[counter]} > square {square}")
            self.follow("arrange > wait")
        self.follow(f"{CATCH} > go on")

    def do_robot_waits(self):
        """The computer's turn comes before the squares have confirmed the latest slide."""
        self.do_sense()
        self.do_others()
        self.do_lie("nothing", str(slide(PARK, self.real, EAST)[RED]))
        self.follow("roll 1 > press east")

    def do_robot_places(self):
        """Ada's own catch is put down by the player to her right."""
        self.follow("sense > put red a6 > put blue g2 > put green b1 > roll 3")
        self.follow("press east > press south > press east > wait 4")


@pytest.fixture
def sit_down(tmp_path):
    fingers = []
    yield lambda setup: fingers.append(Parent(tmp_path / str(len(fingers)), setup)) or fingers[-1]
    for finger in fingers:
        finger.sim.close()


def test_every_kind_of_prompt_objection_and_question_is_listed():
    classes = [getattr(prompts, name) for name in names_in(prompts.Prompt)]
    kinds = {
        *names_in(prompts.Prompt),
        *(f"{kind.__name__}.{field.name}" for kind in classes for field in optional_fields(kind)),
        *(reason.name for reason in prompts.RestoreReason),
        *sentences_in(findings, sensors),
        *("is it raised?", "is it flat?", "scene", "end_unconfirmed"),
    }
    assert {way.kind for way in WAYS} == kinds


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_it_has_a_way_on(sit_down, way):
    check_way(sit_down(way.setup), way)


MOMENTS = {
    "empty board": "sense",
    "half set up": "sense > put red a6",
    "set-up undone": "sense > put red a6 > put blue g2 > undo > undo",
    "in a turn": f"{SENSED} > roll 3 > press east",
    "tilt held": f"{SENSED} > press east",
    "caught": f"{SENSED} > {CATCH} > go on",
    "undone": f"{SENSED} > roll 2 > press east > undo",
    "restarted": f"{SENSED} > restart",
}
LIES = [
    "lie detective a3",
    "lie detective f4 c4",
    "lie crook b3 c3 > lie nothing d4 e4",
    "lie nothing a6 g6 g7 > lie detective c5",
    "lie crook a6 g6 > lie detective d4 e4",
    f"lie nothing {' '.join(map(str, PARK.squares))}",
]


@pytest.mark.parametrize(
    ("moment", "lie"),
    [
        (moment, lie) for index, moment in enumerate(MOMENTS) for lie in LIES[index % 2 :: 2]
    ],  # Half, for time.
    ids=lambda words: words[:24],
)
def test_play_goes_on_while_sensors_keep_lying(sit_down, moment, lie):
    finger = sit_down(THREE)
    finger.follow(f"{MOMENTS[moment]} > {lie}")
    finger.sent.clear()
    finger.play_a_turn()
    assert [event for event in finger.sent if isinstance(event, RETREATS)] == []


def test_an_undo_back_to_the_empty_board_leaves_no_objection_standing(sit_down):
    finger = sit_down(THREE)
    finger.follow("sense > put red a6 > put blue g2 > undo > put green b1")
    assert finger.game.prompt == prompts.ClearSquare(at("b1"))
    finger.follow("undo")
    assert not isinstance(finger.game.prompt, prompts.ClearSquare)
    finger.follow("wait > red > wait > green")
    assert finger.game.board.position == finger.real


def test_after_an_undo_a_counter_is_not_taken_for_one_that_may_stand_on_a_dead_sensor(sit_down):
    finger = sit_down(THREE)
    finger.follow("sense > put red a6 > lie blind a6 > undo > put blue b1 > wait")
    assert finger.game.prompt == prompts.WhichDetective(at("b1"), (RED, BLUE, GREEN))
    finger.follow("blue > square a6")
    assert finger.game.board.position == finger.real


def test_a_dead_sensor_alone_costs_no_question(sit_down):
    finger = sit_down(THREE)
    finger.follow("sense > lie blind a3 > put red a6 > put blue g2 > put green b1")
    assert finger.game.prompt == prompts.RollDie(0)


def test_accepting_the_board_puts_a_catcher_down_and_keeps_its_card(sit_down):
    finger = sit_down(THREE)
    finger.follow(f"{SENSED} > {CATCH} > go on > put green a1 > undo > wait > {ACCEPT}")
    assert (finger.game.cards, finger.game.waiting, finger.game.board.position) == (
        (0, 0, 1),
        (),
        finger.real,
    )


def test_overruling_one_square_leaves_the_others_watched(sit_down):
    finger = sit_down(THREE)
    finger.follow(f"{SENSED} > lie nothing a6 > put blue g3 > wait > {THERE} > wait")
    assert finger.game.prompt.counter is BLUE


def test_a_sensor_that_comes_and_goes_is_ignored_once_it_was_blamed_twice(sit_down):
    finger = sit_down(THREE)
    again = "lie nothing c3 > lie detective c3 > wait"
    finger.follow(f"{SENSED} > {again} > {EMPTY} > {again} > {EMPTY} > {again}")
    assert finger.game.prompt == prompts.RollDie(0)


def test_a_sensor_that_never_rests_does_not_keep_the_computer_thinking(sit_down):
    finger = sit_down(f"{THREE}, computer Ben easy")
    finger.follow("robot_waits" + " > lie crook c3 > lie nothing c3" * 9)
    assert isinstance(finger.game.prompt, prompts.Nudge)


def test_a_tilt_that_the_squares_saw_is_not_taken_for_a_later_one_to_that_side(sit_down):
    finger = sit_down(THREE)
    finger.follow(f"{SENSED} > roll 3")
    finger.real = slide(PARK, finger.real, EAST)  # The tilt sensor misses this one.
    finger.follow("lift")
    finger.sim.send(BoardSensed(None))
    finger.sensing = False
    finger.follow("west > press east")
    assert finger.game.prompt == prompts.RollDie(1)


def test_a_detective_that_is_in_a_hand_at_an_undo_is_not_taken_to_be_on_its_square(sit_down):
    finger = sit_down(THREE)
    finger.follow(f"{SENSED} > square a6 > square g2 > put red g2 blue a6 > lift red blue > undo")
    finger.follow("put red a6 blue g2")
    assert finger.game.prompt == prompts.RollDie(0)
