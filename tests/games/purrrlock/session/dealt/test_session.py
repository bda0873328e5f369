import pytest

from companion.cast import Mood
from companion.cues import Cue, Press
from companion.games.purrrlock.rules.actions import (
    AskGuess,
    Clue,
    CrossOut,
    Draw,
    Guess,
    Investigate,
    Pass,
    Shuffle,
    UseNotebook,
)
from companion.games.purrrlock.rules.cards import DECK, UNSEEN, Claim
from companion.games.purrrlock.rules.dealt.card_sets import cards_in
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.session.events import CloseScene, GoOn
from companion.games.purrrlock.session.news import ComputerBegins, FurriartyEscaped, NewCase, Verdict
from companion.storage.journal import Status
from companion.table.commands import Command
from companion.table.events import (
    ButtonPressed,
    ChangeSettings,
    ContinueGame,
    GiveUp,
    LeaveGame,
    Pause,
    Rematch,
    Undo,
)
from companion.table.history.events import ShowReview
from companion.table.player_events import HandSeatTo, TakeSeatBack
from companion.table.readers import ONLOOKER, Seat


def test_two_cards_are_chosen_together_and_answered_one_at_a_time(table):
    table.start(None, "easy")
    me = table.truth.detectives[0]
    first, second = me.hand[2], me.hand[0]
    table.tap(Investigate(0, (first, second)))
    assert table.game.news == Clue(0, first, first.leads_to(me.case))
    assert table.game.cue[1] is (Cue.LEAD if first.leads_to(me.case) else Cue.DEAD_END)
    assert not table.game.allows(GoOn())
    table.wait(2.5)
    assert table.game.news.card == second
    assert table.game.allows(GoOn())
    table.settle()
    assert str(table.game.sentence) == "Ada, guess or end your turn"


@pytest.mark.parametrize(("pace", "seconds"), [("slow", 2.2), ("quick", 0.7)])
def test_a_robots_clue_is_shown_for_as_long_as_the_pace_says(table, pace, seconds):
    table.tap(ChangeSettings({"robot_pace": pace}))
    table.start("easy", None)
    shown = []
    for _tenth in range(80):
        table.wait(0.1)
        shown.append(table.game.news)
    clue = next(news for news in shown if isinstance(news, Clue))
    assert shown.count(clue) / 10 == pytest.approx(seconds, abs=0.11)


def test_robots_react_to_each_verdict_in_picture_and_sound(table):
    table.start("hard", "greedy")
    reactions = set()
    while not table.truth.over:
        table.tap(CloseScene())
        game, moods = table.game, [look.mood for look in table.game.looks]
        if isinstance(game.news, Verdict):
            reactions.add((game.news.right, moods[game.news.seat], moods[1 - game.news.seat], game.cue[-1]))
        elif not table.truth.over:
            assert moods == [None, None]
    assert reactions == {
        (True, Mood.GLAD, Mood.AMAZED, Cue.ROBOT_GLAD),
        (False, Mood.OOPS, None, Cue.ROBOT_OOPS),
    }


def test_each_thing_that_a_computer_does_is_shown(table):
    table.start("hard", "greedy")
    shown = []
    while table.game.news or not table.truth.over:
        table.wait(0.25)
        shown.append(table.game.news)
    runs = [news for index, news in enumerate(shown) if news and news != shown[index - 1]]
    assert all(shown.count(news) >= 4 for news in runs if isinstance(news, Clue | Verdict))
    guesses = [action for action in table.session.play.actions if isinstance(action, Guess)]
    assert [news.claim for news in runs if isinstance(news, Verdict)] == [guess.claim for guess in guesses]
    assert table.game.cue[1] is Cue.WIN
    assert table.view.result.finished
    assert table.station.table.wake_at > table.now + 3600


def test_a_tap_hurries_a_computer_on_and_a_pause_holds_it(table):
    table.start("greedy", None)
    assert table.game.news == ComputerBegins(0)
    table.tap(CloseScene())
    first = table.game.news
    assert isinstance(first, Clue)
    table.tap(Pause(True))
    table.settle()
    assert table.game.news == first
    table.tap(Pause(False))
    table.settle()
    assert str(table.game.sentence) == "Ben, pick 2 cards to show"


def test_a_seat_can_call_paws_between_a_computers_two_cards(table):
    table.start("easy", None)
    table.tap(CloseScene())
    assert table.truth.chosen
    ask, answers = AskGuess(1, Claim(*table.truth.detectives[1].case), paws=True), []
    table.station.send(Command(ask, Seat(1), table.view.revision, answers.append))
    table.wait(0.1)
    assert answers == [None]
    assert table.game.news.right
    table.wait(5)
    assert table.game.news == NewCase(1)
    table.settle()
    assert len(table.truth.detectives[0].evidence) == 4 or table.truth.detectives[0].solved


def test_each_reader_has_only_its_own_choices(table):
    table.start(None, None, "hard")
    table.give_phones("Ada", "Ben")
    show = Investigate(0, table.truth.detectives[0].hand[:2])
    views = {reader: table.session.view(reader) for reader in (Seat(0), Seat(1), Seat(2), ONLOOKER)}
    assert [view.allows(show) for view in views.values()] == [True, False, False, False]
    assert [view.may_guess(1, paws=True) for view in views.values()] == [False, True, False, False]
    assert views[Seat(2)].choices == views[ONLOOKER].choices == ()
    assert not table.game.allows(show)
    table.station.send(Command(show, Seat(0), table.view.revision))
    table.wait(0.1)
    assert table.truth.has_investigated


@pytest.mark.parametrize(
    "event",
    [
        GoOn(),
        Investigate(0, DECK[:1]),
        Investigate(-2, DECK[:2]),
        Investigate(0, (UNSEEN, UNSEEN)),
        AskGuess(1, Claim(hour=3), paws=True),
        AskGuess(0, Claim()),
        Guess(0, Claim(hour=3), True),
        CrossOut(1, DECK[:1]),
        Clue(0, DECK[0], True),
        Shuffle(DECK),
        Draw(0, DECK[:2]),
        Pass(0, ()),
    ],
)
def test_what_is_not_open_is_refused_with_a_notice(table, event):
    table.start(None, "easy")
    before = table.truth
    table.tap(event)
    assert table.truth is before
    assert table.view.notices


def test_undo_takes_back_notes_but_nothing_that_was_revealed(table):
    table.start(None, None)
    assert table.game.undo is None
    for reveal in (table.show_cards, lambda: table.guess(0, right=False), lambda: table.tap(GoOn())):
        reveal()
        before = table.truth
        table.tap(CrossOut(0, DECK[:3]))
        assert str(table.game.undo) == "crossing out"
        table.tap(Undo())
        table.tap(Undo())
        table.tap(ButtonPressed(Press.UNDO))
        assert table.truth == before
        assert table.game.undo is None


def test_giving_up_stops_the_computers_and_can_be_undone(table):
    table.start("easy", None)
    table.tap(GiveUp())
    table.settle()
    assert table.truth.turn == 0
    assert table.game.table.detectives[1].case == UNSEEN
    table.tap(Undo())
    table.settle()
    assert table.truth.turn == 1


def test_a_restart_at_any_moment_changes_no_card(table, tmp_path):
    other = type(table)(tmp_path / "other")
    for sim in (table, other):
        sim.start("easy", "hard", "greedy")
    other.settle()
    other.settle()
    while not table.truth.over:
        table.wait(9)
        table.restart()
    assert table.session.play.actions == other.session.play.actions
    other.close()


def test_a_game_that_was_left_waits_and_goes_on_from_home(table):
    table.start("easy", None)
    table.tap(LeaveGame())
    table.settle()
    table.tap(ContinueGame(PURRRLOCK))
    assert table.truth.turn == 0
    table.settle()
    assert table.truth.turn == 1


def to_the_last_turn(table):
    while not table.truth.last_turn:
        table.play_turn()


def test_a_person_gets_a_last_call_before_a_computer_lets_him_escape(table):
    table.start(None, None)
    to_the_last_turn(table)
    table.tap(HandSeatTo(1, "Easy", "easy"))
    table.settle()
    assert str(table.game.sentence) == "Last call for Paws!"
    assert table.game.may_guess(0, paws=True)
    table.tap(ButtonPressed(Press.CONFIRM))
    assert table.game.news == FurriartyEscaped()
    table.settle()
    assert table.session.journal.status is Status.FINISHED
    assert "escaped" in str(table.game.sentence)


def test_the_last_call_ends_by_itself_when_nobody_can_call_any_more(table):
    table.start(None, None)
    to_the_last_turn(table)
    table.play_turn()
    assert not table.game.may_guess(1)
    table.guess(0, right=False, paws=True)
    table.settle()
    assert table.truth.escaped


def test_a_seat_goes_to_the_computer_and_back_without_showing_its_case(table):
    table.start(None, "easy")
    table.tap(HandSeatTo(0, "Hard", "hard"))
    assert table.game.table.detectives[0].case == UNSEEN
    table.wait(2)
    assert table.truth.has_investigated or table.truth.has_guessed
    table.tap(TakeSeatBack(0))
    table.settle()
    assert table.truth.turn == 0
    assert table.game.table.names == ("Ada", "Ben")


def test_a_newcomer_gets_a_case_that_was_never_on_the_screen_and_that_is_final(table):
    table.start(None, "easy")
    shown = table.game.table.detectives[1].case
    table.tap(HandSeatTo(1, "Cy"))
    assert table.truth.detectives[1].case != shown
    assert [one.case for one in table.game.table.detectives] == [UNSEEN, UNSEEN]
    assert table.game.undo is None


def test_the_notebook_rules_out_what_its_player_has_seen_and_never_the_case(table):
    table.start(None, "easy", "easy", "easy", "easy")
    table.tap(UseNotebook(0, Help.FULL))
    while not table.truth.over and not table.game.last_call:
        notebook, (me, *others) = table.game.notes[0].notebook, table.truth.detectives
        assert me.case in notebook.candidates
        assert not {*me.hand, *(one.case for one in others)} & set(notebook.candidates)
        assert notebook.candidates == cards_in(table.game.table.candidates(0))
        table.play_turn()
    assert table.truth.shuffles > 1
    assert table.game.notes[1:] == (None,) * 4


def test_a_rematch_passes_the_start_on_and_deals_other_cards(table):
    table.start(None, "hard", easier_trail=True)
    table.tap(UseNotebook(0, Help.NUDGE))
    before = table.truth
    table.tap(GiveUp())
    table.tap(Rematch())
    setup = table.truth.setup
    assert [one.occupant for one in setup.players] == [("Ben", "hard"), ("Ada", None)]
    assert setup.options.easier_trail
    assert setup.players[1].help is Help.NUDGE
    assert table.truth.deck != before.deck


def test_a_review_shows_hidden_cards_only_once_the_game_is_over(table):
    table.start("greedy", "greedy")
    table.wait(20)
    table.tap(ShowReview(None))
    moments = table.view.history.review.moments
    assert len(moments) > 3
    assert {card for moment in moments for one in moment.table.detectives for card in one.hand} == {UNSEEN}
    table.settle()
    table.tap(ShowReview(None))
    moments = table.view.history.review.moments
    assert UNSEEN not in [one.case for one in moments[0].table.detectives]
    assert sum(moment.mark == "star" for moment in moments) == sum(
        len(one.solved) for one in table.truth.detectives
    )
