import pytest

from companion.cues import Cue
from companion.games.purrrlock.rules.actions import AskGuess, AskLead, CrossOut, UseNotebook
from companion.games.purrrlock.rules.cards import Card, Claim, Suspect
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.session.solo.view import AskHint
from companion.games.purrrlock.solo.best_play import BestPlay
from companion.games.purrrlock.solo.cases import CASES
from companion.grid import Side
from companion.sim.app import SimulatedApp
from companion.table.events import StartPuzzle, TiltSensed
from companion.table.paths import STOPS, Slip, stars_on_path
from companion.table.readers import ONLOOKER, TABLE_SCREEN, Seat

CROW, DOG, GOOSE, RAT, TOAD = Suspect


class Solo(SimulatedApp):
    def __init__(self, folder):
        self.seed = 0
        super().__init__(folder, new_seed=lambda: self.seed)

    @property
    def left(self):
        return self.game.notes.notebook.candidates

    def begin(self, stop, seed=0, player="Ada"):
        self.seed = seed
        self.tap(StartPuzzle(PURRRLOCK, stop, player))

    def deduce(self):
        best = BestPlay(self.game.case)
        while clue := best.best_clue(self.left):
            self.tap(AskLead(0, clue))
        return self.left[0]

    def stars(self, player="Ada"):
        return stars_on_path(self.table.view.roster, PURRRLOCK, player)


@pytest.fixture
def solo(tmp_path):
    solo = Solo(tmp_path)
    yield solo
    solo.table.close()


def test_best_play_wins_every_star_and_they_are_kept(solo):
    for stop in STOPS:
        solo.begin(stop, seed=stop)
        solo.tap(AskGuess(0, Claim(*solo.deduce())))
    solo.restart()
    assert (set(solo.stars()), set(solo.stars("Ben"))) == ({3}, {0})


@pytest.mark.parametrize("level", list(Help))
def test_every_reader_sees_the_same_whichever_card_gave_those_answers(solo, level):
    clue, seen, hidden = CASES[17].hand[1], {}, {}
    for seed in range(12):
        solo.begin(18, seed)
        solo.tap(UseNotebook(0, level))
        solo.tap(AskLead(0, clue))
        solo.tap(AskHint())
        answer = solo.game.notes.notebook.evidence
        views = [solo.table.view_for(reader).game for reader in (TABLE_SCREEN, Seat(0), ONLOOKER)]
        assert seen.setdefault(answer, views) == views
        hidden.setdefault(answer, set()).add(solo.deduce())
    assert [len(cards) > 1 for cards in hidden.values()] == [True, True]


def test_a_wrong_guess_has_its_scene_and_a_lucky_one_costs_a_star_too(solo):
    def after_a_useless_clue(guess):
        solo.begin(8)
        solo.tap(AskLead(0, Card(DOG, 9)))
        assert str(solo.game.sentence) == "That clue tells you nothing"
        solo.tap(AskGuess(0, Claim(*guess)))
        return solo.game

    wrong, lucky = sorted(map(after_a_useless_clue, CASES[7].cards), key=lambda game: bool(game.found))
    assert (wrong.slips, wrong.cue[1], lucky.slips) == ((Slip.WRONG_GUESS,), Cue.WRONG, (Slip.LUCK,))
    after_a_useless_clue(wrong.wrong_guess)
    solo.table.tick(solo.table.activity.wake_at)
    assert (solo.game.wrong_guess, solo.left) == (None, (lucky.found,))
    assert solo.tap(AskGuess(0, Claim(*wrong.wrong_guess)))
    assert solo.stars()[7] == 2


def test_a_clue_over_par_costs_a_star(solo):
    solo.begin(8)
    solo.tap(AskLead(0, Card(DOG, 9)))
    solo.tap(AskGuess(0, Claim(*solo.deduce())))
    assert (solo.game.slips, str(solo.game.detail)) == (
        (Slip.OVER_PAR,),
        "You used 2 clues. It can be done with 1.",
    )


def test_hints_alone_solve_the_whole_deck(solo):
    solo.begin(30)
    while not solo.tap(AskHint()):
        game = solo.game
        solo.tap(CrossOut(0, tuple(game.nudge.cards), True) if game.nudge else AskLead(0, game.best_clue))
    (card,) = set(solo.game.case.cards) - solo.game.notes.struck
    solo.tap(AskGuess(0, Claim(*card)))
    assert solo.stars()[29] == 1


def test_the_level_of_help_is_each_players_own_and_only_the_last_crosses_out(solo):
    for level in Help:
        solo.begin(1)
        solo.tap(UseNotebook(0, level))
        solo.begin(1)
        solo.deduce()
        full = level is Help.FULL
        assert len(solo.game.notes.struck.intersection(CASES[0].cards)) == full
        assert solo.game.slips == (Slip.NOTEBOOK,) * full
        assert solo.game.sure == (level not in (Help.NONE, Help.OWN))
    solo.begin(1, player="Ben")
    assert solo.game.notes.level is Help.NUDGE


@pytest.mark.parametrize(
    ("stop", "clue", "sentences"),
    [
        (1, Card(RAT, 9), {"Lead! It is Rat", "Dead End! It is not Rat"}),
        (13, Card(RAT, 1), {"Lead! It is 12, 1 or 2 o’clock", "Dead End! It is not 12, 1 or 2 o’clock"}),
        (14, Card(DOG, 7), {"Lead! Dog, or 8 o’clock", "Dead End! Not Dog, and not 8 o’clock"}),
    ],
)
def test_an_answer_is_put_into_words(solo, stop, clue, sentences):
    said = set()
    for seed in range(10):
        solo.begin(stop, seed)
        solo.tap(AskLead(0, clue))
        said.add(str(solo.game.sentence))
    assert said == sentences


def test_what_cannot_be_done_is_refused_and_changes_nothing(solo):
    solo.begin(2)
    before = solo.game
    guess_without_a_clue = AskGuess(0, Claim(*CASES[1].cards[0]))
    for event in (
        AskLead(0, Card(RAT, 1)),
        AskLead(0, "dog 9"),
        UseNotebook(0, "more"),
        CrossOut(0, (7,), True),
    ):
        assert solo.tap(event)
    assert solo.tap(guess_without_a_clue)
    assert solo.tap(AskLead(0, CASES[1].hand[0]), Seat(0))
    assert not solo.tap(TiltSensed(Side.NORTH))
    assert solo.game == before
