import pytest

from companion.cues import Press
from companion.games.highly_suspect.rules.actions import KeepScoreOnly, ShowCards, Stop, Tilt
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session.view import (
    CatchScored,
    ConfirmCatch,
    EnterCards,
    GivenUp,
    PutElsewhere,
    PutOnEdge,
    Result,
    RollDie,
    ScoreTurn,
    TiltBoard,
    TurnUpCards,
)
from companion.sim.hardware import Build
from companion.table.events import ButtonPressed, GiveUp, LeaveGame, Rematch
from tests.games.highly_suspect.story import (
    ADA,
    BEN,
    BLUE,
    CROOK,
    EAST,
    GREEN,
    NOOR,
    NORTH,
    RED,
    SOUTH,
    WEST,
    at,
)


def test_set_up_asks_for_each_detective_and_refuses_a_corner(story):
    table = story(start={})
    assert table.prompt == PutOnEdge(RED, by=ADA)
    table.put(RED, "a1")
    assert table.notices == ["Detectives start on the edge, but not in a corner."]
    table.put(RED, "a2")
    assert table.prompt == PutOnEdge(BLUE, by=BEN)


@pytest.mark.parametrize("build", [Build.SCREEN, Build.TILT])
def test_a_tilt_shows_its_slide_and_playing_on_confirms_it(story, build):
    table = story(build)
    table.roll(2)
    assert table.game.arrows == (build is Build.SCREEN)
    table.tilt(EAST)
    assert (table.square(CROOK), table.game.pips, table.game.checked) == ("e4", 1, False)
    table.tilt(WEST)
    table.roll(1)
    assert table.game.checked
    assert table.prompt == TiltBoard(BEN)


def test_the_next_roll_gives_up_unused_pips(story):
    table = story()
    table.roll(3)
    table.tilt(EAST)
    table.roll(2)
    assert table.moves == ["roll 3", "tilt east", "stop", "roll 2"]


def test_no_roll_is_offered_while_every_pip_must_be_used(story):
    table = story(all_pips=True)
    table.roll(3)
    table.tilt(EAST)
    assert table.game.die_for is None
    assert "End turn" not in table.offers


def test_a_rivals_catch_asks_first_and_leaves_the_pips(story):
    table = story()
    table.roll(3)
    table.tilt(EAST, NORTH)
    assert table.prompt == ConfirmCatch((GREEN,))
    assert table.game.cards == (0, 0, 0)
    table.confirm()
    assert table.prompt == PutElsewhere(GREEN, by=ADA)
    assert str(table.game.detail) == "Green caught him! Noor draws a card."
    assert at("a1") in table.game.board.lit
    assert at("e6") not in table.game.board.lit
    table.put(GREEN, "a1")
    assert (table.prompt, table.game.pips, table.game.cards) == (TiltBoard(ADA), 1, (0, 0, 1))


def test_an_own_catch_goes_to_the_player_on_the_right_with_far_squares_starred(story):
    table = story()
    table.roll(3)
    table.tilt(EAST, SOUTH, EAST)
    table.confirm()
    assert table.prompt == PutElsewhere(RED, by=NOOR)
    assert at("a7") in table.game.board.suggested


def test_a_correction_cancels_a_catch_and_gives_the_pips_back(story):
    table = story()
    table.roll(3)
    table.tilt(WEST, NORTH)
    table.correct(RED, "b7")
    table.correct(BLUE, "a1")
    assert (table.prompt, table.game.pips, table.game.cards) == (TiltBoard(ADA), 1, (0, 0, 0))


@pytest.mark.parametrize("app_die", [False, True])
def test_a_late_correction_makes_a_catch_and_keeps_the_next_roll(story, app_die):
    table = story(app_die=app_die)
    if not app_die:
        table.roll(1)
    table.tilt(EAST)
    table.tap(Stop()) if table.game.active == ADA else None
    if not app_die:
        table.roll(2)
    rolled = table.game.pips
    table.correct(GREEN, "d4")
    table.confirm()
    assert table.prompt == PutElsewhere(GREEN, by=ADA)
    table.put(GREEN, "a1")
    assert (table.prompt, table.game.pips) == (TiltBoard(BEN), rolled)


def test_two_counters_tapped_onto_each_other_change_places(story):
    table = story()
    table.correct(RED, "g2")
    assert (table.square(RED), table.square(BLUE)) == ("g2", "a6")


def test_a_double_tap_counts_once(story):
    table = story(Build.SCREEN)
    table.roll(3)
    for _tap in range(2):
        table.sim.station.post(Tilt(EAST))
        table.wait(0.1)
    assert table.moves == ["roll 3", "tilt east"]


def test_the_panel_rolls_confirms_and_undoes_and_shows_whose_turn_it_is(story):
    table = story()
    panel = table.hardware.panel

    def press(button):
        panel.tap(button)
        table.wait(0.5)

    assert panel.colour == (1, 0, 0)
    press(Press.ROLL)
    rolled = table.game.pips
    table.tap(events.ChangeRoll(rolled % 3 + 1))
    press(Press.ROLL)
    assert table.game.pips == rolled % 3 + 1
    table.tilt(EAST)
    press(Press.CONFIRM)
    assert table.game.checked
    press(Press.UNDO)
    assert table.square(CROOK) == "d4"


def catch(table, *detectives):
    for detective in detectives:
        table.tap(events.Caught(detective))
    table.choose("Done")


def test_score_only_from_the_first_catch_to_a_rematch(story):
    table = story(Build.SCREEN, park=None)
    table.roll(2)
    table.tap(events.Caught(RED))
    table.tap(events.Caught(BLUE))
    assert table.prompt == CatchScored((RED, BLUE))
    assert str(table.game.detail) == "Ada draws, then Ben. Ada puts Blue elsewhere. Noor puts Red elsewhere."
    table.choose("Done")
    assert table.prompt == ScoreTurn(BEN)
    catch(table, RED)
    catch(table, RED)
    assert table.prompt == EnterCards(ADA, count=3)
    table.tap(ShowCards(ADA, (0, 1, 1)))
    table.tap(ShowCards(BEN, (3,)))
    assert (table.prompt, table.game.scores) == (Result((BEN,)), (2, 3, 0))
    table.tap(Rematch())
    assert (table.prompt, table.game.cards) == (ScoreTurn(ADA), (0, 0, 0))


def test_switching_to_score_only_keeps_cards_turn_and_pips(story):
    table = story()
    table.roll(3)
    table.tilt(EAST, NORTH)
    table.confirm()
    table.tap(KeepScoreOnly())
    assert (table.prompt, table.game.cards, table.game.pips, table.game.board) == (
        ScoreTurn(ADA),
        (0, 0, 1),
        1,
        None,
    )


def test_the_apps_cards_stay_secret_until_turned_up_and_undo_never_reshuffles(story):
    table = story(Build.SCREEN, park=None, app_cards=True)
    catch(table, BLUE, GREEN)
    catch(table, BLUE)
    catch(table, BLUE)
    assert (table.prompt, table.game.values[:NOOR], table.game.scores) == (
        TurnUpCards(NOOR),
        (None, None),
        None,
    )
    for up in ([0, 0, 1], [0, 0, 1], [0, 1, 1], [0, 2, 1], [0, 3, 1]):
        table.choose("Turn them up")
        assert [len(hand or ()) for hand in table.game.values] == up
    assert table.game.scores is None
    table.choose("Turn them up")
    values = table.game.values
    assert table.game.scores == tuple(sum(hand or ()) for hand in values)
    table.undo()
    assert table.game.values == (None, None, None)
    catch(table, BLUE)
    table.sim.restart()
    assert table.game.values == values


def test_undo_never_rolls_anew(story):
    table = story(Build.SCREEN, park=None, app_die=True)

    def next_rolls():
        return [table.choose("End turn") or table.game.pips for _turn in range(12)]

    first = next_rolls()
    for _undo in range(20):
        table.undo()
    assert table.game.pips
    assert next_rolls() == first
    assert set(first) == {1, 2, 3}


def test_giving_up_can_be_undone_and_leaves_nothing_to_continue(story):
    table = story()
    table.tap(GiveUp())
    table.tilt(EAST)
    assert (table.prompt, str(table.game.undo)) == (GivenUp(), "giving up")
    table.undo()
    assert table.prompt == RollDie(ADA)
    table.redo()
    table.tap(LeaveGame())
    assert table.sim.view.unfinished == ()
    assert set(table.sim.view.names) == {"Ada", "Ben", "Noor"}


@pytest.mark.parametrize("event", [KeepScoreOnly(), ButtonPressed(Press.ROLL)])
def test_only_a_yes_confirms_a_predicted_catch(story, event):
    table = story()
    table.roll(2)
    table.tilt(EAST, NORTH)
    table.tap(event)
    assert table.game.cards == (0, 0, 0)


def test_switching_to_score_only_with_a_kept_tilt_keeps_the_catch_before_it(story):
    table = story()
    table.roll(2)
    table.tilt(EAST, NORTH)
    table.confirm()
    table.put(GREEN, "a1")
    table.tilt(SOUTH)
    table.tap(KeepScoreOnly())
    assert (table.prompt, table.game.cards) == (ScoreTurn(BEN), (0, 0, 1))
