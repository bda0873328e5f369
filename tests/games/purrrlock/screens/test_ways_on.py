"""No screen of Purrrlock Holmes is a dead end, with real cards or dealt ones."""

import pytest

from companion.games.purrrlock.rules.counted import evidence, referee
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.events import Peek
from companion.games.purrrlock.session.news import CardTold, News, Scene
from tests.ui.ways_on.finger import Finger, Way, check_way, names_in, sentences_in

PLAIN = "player Ada, player Ben"
NOTES = "player Ada notebook, player Ben"
REFEREE = f"{PLAIN}, option referee on"
DEALT = f"option cards app, {PLAIN}"
ROBOT = f"{DEALT}, computer Ada easy"
CLUES = "Ready > crow 1 > lead > rat 7 > dead end"
CONTRADICTION = "Ready > crow 1 > lead > dog 5 > lead > rat 9 > lead"
SWITCH_REFEREE = "menu > Referee and notebooks > Referee: On > back"
LAST_TURN = "Ready > turns 13"
ONE_RIGHT = "Ready > Guess > one right > Go on"
ESCAPED = f"{ONE_RIGHT} > turns 13 > End turn > Nobody"
NO_CARD_FITS = "No card fits, so one answer was wrong."

WITH_REAL_CARDS = [
    Way("Deal", PLAIN, "", "Ready"),
    Way("TellReferee", REFEREE, "Ready", "toad 3 > wait"),
    Way("CardTold", REFEREE, "Ready > toad 3", "Go on"),
    Way(
        "Peek",
        f"{PLAIN}, option tokens app",
        f"{ONE_RIGHT} > player Ada > Peek (others look away)",
        "Cover my tokens > back",
    ),
    Way("EnterEvidence", NOTES, "Ready", "crow 1 > lead > rat 7 > dead end"),
    Way("Investigate", NOTES, CLUES, "dog 2 > lead > toad 9 > dead end"),
    Way("FinishTurn", NOTES, f"{CLUES} > dog 2 > lead > toad 9 > dead end", "End turn"),
    Way("Verdict", PLAIN, "Ready > Guess > one wrong", "Go on"),
    Way("FurriartyMoved", PLAIN, "Ready > End turn > End turn", "Go on"),
    Way("LastCall", PLAIN, f"{LAST_TURN} > End turn", "Nobody"),
    Way("FurriartyEscaped", PLAIN, ESCAPED, "Go on"),
    Way("EnterToken", PLAIN, f"{ESCAPED} > Go on", "worth 2"),
    Way("Result", PLAIN, f"{ESCAPED} > Go on > worth 2", "Rematch"),
    Way("GivenUp", PLAIN, "menu > More > Give this game up", "Start again"),
    Way(
        "how many cards are left?",
        f"{PLAIN}, player Noor, player Zoe, player Max",
        "Ready > Guess > one right > Go on > run_low",
        "count",
    ),
    Way(
        NO_CARD_FITS,
        NOTES,
        CONTRADICTION,
        "Notebook > Correct an answer > clue rat 9 > It is a Dead End > back",
    ),
    Way(
        "That card has been face up. If it really stands there, enter it again.",
        NOTES,
        f"{CLUES} > Guess > crow 3 > right > Go on > {SWITCH_REFEREE} > rat 7",
        "rat 7",
    ),
]
# Only a typed record or a phone's stale form can cause these: the screens have no key that would.
NEVER_ON_THE_SCREEN = {
    "That card cannot be there: it does not fit the answers so far.",
    "The referee gives the other answer.",
    "{card} already lies face up.",
    "{card} is entered as evidence. Take that clue out instead.",
    "{card} is not among the evidence of {name}.",
    "{name} has made no such wrong guess in this case.",
}
WITH_DEALT_CARDS = [
    Way("pick", DEALT, "", "pick"),
    Way("Clue", DEALT, "pick", "wait 6"),
    Way("end", DEALT, "pick > wait 6", "End turn"),
    Way("Verdict", DEALT, "guess wrong", "Go on"),
    Way("NewCase", DEALT, "guess right > Go on", "wait 4"),
    Way("ComputerBegins", ROBOT, "", "Go on"),
    Way("Passed", ROBOT, "until Passed", "wait 3"),
    Way("FurriartyMoved", DEALT, "until FurriartyMoved", "Go on"),
    Way("last call", DEALT, "until last call", "Nobody"),
    Way("FurriartyEscaped", DEALT, "until FurriartyEscaped", "Go on"),
    Way("result", DEALT, "until result", "Rematch"),
    Way("given up", DEALT, "menu > More > Give this game up", "Start again"),
]
MOST_STEPS = 300


class RealCardsFinger(Finger):
    def kinds(self):
        game = self.game
        kinds = {type(game.news or game.prompt).__name__, str(game.detail), *self.notices}
        return kinds | ({"how many cards are left?"} if game.table.count_wanted else set())

    def do_turns(self, count):
        for _turn in range(int(count)):
            self.follow("End turn" + " > Go on" * (self.game.table.next_seat == 0))

    def do_run_low(self):
        while not self.game.table.count_wanted:
            self.do_turns(1)

    def do_count(self):
        self.follow("Cards left? > 4 or more")

    def play_a_turn(self):
        last = self.game.table.turn + 1
        for _step in range(MOST_STEPS):
            if isinstance(self.game.prompt, prompts.Result) or self.game.table.turn >= last:
                return
            self.tap(next(name for name in ("Go on", "Ready", "worth 1", "End turn") if name in self.targets))
        raise AssertionError(f"they cannot get past “{self.game.sentence}”")


class DealtCardsFinger(Finger):
    def kinds(self):
        game, table = self.game, self.game.table
        states = {"given up": game.given_up, "result": table.over, "last call": game.last_call}
        states |= {"pick": table.to_show, "end": True}
        return {type(game.news).__name__ if game.news else next(kind for kind in states if states[kind])}

    def do_pick(self):
        table = self.game.table
        self.follow(" > ".join(map(str, table.detectives[table.active].hand[: table.to_show])))

    def do_guess(self, how):
        case = self.sim.table.activity.state.detectives[0].case
        hour = case.hour if how == "right" else case.hour % 12 + 1
        self.follow(f"Guess > {case.suspect} {hour} > That’s my guess")

    def do_until(self, *kind):
        self._play_until(lambda: " ".join(kind) in self.kinds())

    def play_a_turn(self):
        last = self.game.table.turn + 1
        self._play_until(lambda: "result" in self.kinds() or self.game.table.turn >= last)

    def _play_until(self, done):
        for _step in range(MOST_STEPS):
            if done():
                return
            game = self.game
            if game.news or game.table.players[game.table.active].computer:
                self.do_wait(max(0, self.sim.table.wake_at - self.sim.now))
            else:
                self.follow({"pick": "pick", "end": "End turn", "last call": "Nobody"}[self.kinds().pop()])
        raise AssertionError(f"they cannot get past “{self.game.sentence}”")


def test_every_kind_of_prompt_objection_and_question_is_listed():
    # The steps for dealt cards watch the computers, and an unplayable game is tested with the stored ones.
    kinds = names_in(prompts.Prompt | Scene | CardTold | Peek) - {"Watch", "Unplayable"} | sentences_in(
        referee, evidence
    )
    kinds |= {NO_CARD_FITS, "how many cards are left?"}
    assert {way.kind for way in WITH_REAL_CARDS} == kinds - NEVER_ON_THE_SCREEN
    kinds = names_in(News) - names_in(CardTold | Peek) | {"pick", "end", "last call", "result", "given up"}
    assert {way.kind for way in WITH_DEALT_CARDS} == kinds


@pytest.mark.parametrize(
    ("finger_class", "way"),
    [
        *((RealCardsFinger, way) for way in WITH_REAL_CARDS),
        *((DealtCardsFinger, way) for way in WITH_DEALT_CARDS),
    ],
    ids=lambda value: getattr(value, "__name__", str(value)),
)
def test_it_has_a_way_on(tmp_path, finger_class, way):
    finger = finger_class(tmp_path, f"game purrrlock, {way.setup}")
    try:
        check_way(finger, way)
    finally:
        finger.sim.close()
