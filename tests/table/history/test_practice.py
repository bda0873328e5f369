from random import Random

import pytest

from companion.frozen import replace
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.session.view import Restore, RestoreReason
from companion.games.purrrlock.rules.actions import CrossOut
from companion.games.purrrlock.rules.dealt.observation import observation
from companion.games.purrrlock.session.events import GoOn
from companion.games.purrrlock.session.practice import practice, venues
from companion.games.purrrlock.session.view import Deal, TellReferee
from companion.rules.play import Play
from companion.sim.tours.past_games import dealt_game, highly_suspect_game, purrrlock_game
from companion.storage.records import write_record
from companion.table.events import ContinueGame, LeaveGame, StartPractice, Undo, Venue
from companion.table.history.events import RenamePlayer, ShowReview
from tests.table.history.family import Family, suspect


def moments_of(family, number=1):
    return family.send(ShowReview(number)).review.moments


@pytest.mark.parametrize("was_on_screen", [False, True])
def test_a_missed_catch_is_practised_on_the_screen_and_counts_for_nobody(tmp_path, was_on_screen):
    play = highly_suspect_game(("Ada", "Ben"), Random(0))
    setup = replace(play.setup, options=replace(play.setup.options, app_board=was_on_screen))
    family = Family(tmp_path, record := write_record(Play(play.game, setup, play.actions)))
    missed = [moment for moment in moments_of(family) if moment.mark][-1]
    assert (Venue.TABLE in missed.venues) != was_on_screen  # Nobody has said that this park is on the table.
    family.send(StartPractice(1, missed.made, Venue.SCREEN), Undo())
    family.restart()
    game = family.game
    assert (game.practice, game.on_screen, game.undo) == (True, True, None)
    assert (game.board.position, game.cards) == (missed.board.position, missed.cards)
    for action in play.actions[missed.made : missed.made + 1]:
        assert family.tap(action) is None
    assert moments_of(family, None)[0].made == missed.made
    assert family.export(1) == record
    assert [summary.practice for summary in family.summaries] == [True, False]


def test_practice_at_a_real_board_shows_the_counters_and_leaves_the_game_in_progress_to_continue(tmp_path):
    play = highly_suspect_game(("Ada", "Ben"), Random(0))
    family = Family(tmp_path, write_record(Play(play.game, play.setup, play.actions[:20])))
    family.send(ContinueGame(HIGHLY_SUSPECT), StartPractice(None, 6, Venue.TABLE))
    assert family.game.prompt == Restore(RestoreReason.PRACTICE)
    assert family.game.board.position == play.states[6].position
    family.send(LeaveGame(), RenamePlayer("Ada", "Eve"), ContinueGame(HIGHLY_SUSPECT, 2))
    assert (family.game.practice, family.game.occupants[0].name) == (True, "Eve")
    family.send(LeaveGame(), ContinueGame(HIGHLY_SUSPECT))
    assert (family.game.practice, family.table.activity.play.actions) == (False, play.actions[:20])


def test_what_cannot_be_practised_is_refused_and_changes_nothing(tmp_path):
    family = Family(tmp_path, suspect(), write_record(dealt_game(["Ada", "Ben"], Random(0))))
    assert moments_of(family)[-1].venues == ()
    rows = family.rows()
    wishes = [(1, -1, "table"), (1, 99, "table"), (1, 8, "table"), (1, 2, "screen"), (2, 1, "screen")]
    for number, made, venue in [*wishes, (2, 30, "table"), (3, 0, "table"), (None, 0, "table")]:
        assert family.tap(StartPractice(number, made, Venue(venue)))
    assert (family.game, family.rows()) == (None, rows)


def test_dealt_cards_are_dealt_anew_whatever_they_were_and_look_the_same_to_an_onlooker():
    whole, new_cases = dealt_game(["Ada", "Ben", "Noor"], Random(4), robots=2), 0
    assert whole.state.shuffles > 1
    for made in [at for at, state in enumerate(whole.states) if venues(state)][::9]:
        state, going_on = whole.states[made], Play(whole.game, whole.setup, whole.actions[:made])
        twin = practice(going_on, made, Venue.SCREEN, Random(made))
        assert observation(twin.state, None) == observation(state, None) != twin.state
        assert twin.state.deck != state.deck or len(state.deck) < 4
        # Two games that differ only in their secrets give the same practice, so it cannot betray them.
        going_on.do(CrossOut(0, (state.detectives[1].case,)))
        one, other = (practice(it, len(it.actions), Venue.SCREEN, Random(0)) for it in (going_on, twin))
        assert one.actions == other.actions
        after_the_end = practice(whole, made, Venue.SCREEN, Random(made)).state
        for old, new in zip(state.detectives, after_the_end.detectives, strict=True):
            assert new.hand == old.hand
            new_cases += new.case != old.case
    assert new_cases > 10


def test_real_cards_keep_their_clues_and_all_others_go_back_into_the_deck():
    whole = purrrlock_game(("Ada", "Ben", "Noor"), Random(2))
    for made in [at for at, state in enumerate(whole.states) if venues(state)][::5]:
        before, state = whole.states[made], practice(whole, made, Venue.TABLE, Random(0)).state
        assert (state.trail, state.turn) == (before.trail, before.turn)
        clues = {clue.card for one in state.detectives for clue in one.evidence}
        for old, new in zip(before.detectives, state.detectives, strict=True):
            assert new.evidence == (() if old.clues_due else old.evidence)
            assert {sighting.card for sighting in new.sightings} == clues


def test_real_cards_are_laid_out_step_by_step_and_the_referee_forgets_its_secrets(tmp_path):
    record = "game purrrlock\nplayer Ada\nplayer Ben\noption referee on\nhide Ada crow 6\nhide Ben toad 11\n"
    family = Family(tmp_path, record + "clue Ada goose 4 dead-end\nclue Ada crow 1 lead\nend-turn")
    family.send(StartPractice(1, 5, Venue.TABLE))
    assert family.game.prompt == Deal(0)
    family.send(GoOn())
    family.restart()
    assert family.game.prompt == Deal()
    family.send(GoOn())
    assert family.game.prompt == TellReferee(1)
    stored = str(family.table.activity.journal)
    assert "'6'" not in stored
    assert "toad" not in stored
