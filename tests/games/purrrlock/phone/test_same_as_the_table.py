"""The table's screen and the phones say and offer the same."""

import pytest

from companion.games.listed import GAMES
from companion.games.purrrlock.rules.actions import Clue, EndTurn, Guess
from companion.games.purrrlock.rules.cards import Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Player, Setup
from companion.games.purrrlock.session.events import CloseScene, CrossPrivately, GoOn
from companion.language import ENGLISH
from companion.sim.phones.phone import blocks_in
from companion.sim.phones.served import Served
from companion.table.events import GiveUp, StartGame
from companion.table.readers import Seat
from companion.ui.artwork import artwork
from companion.web.game import Seen
from tests.catalogues import PACKAGE, messages_in
from tests.games.purrrlock.phone.players import HandClock
from tests.games.purrrlock.typed import card
from tests.web.highly_suspect_player import start as start_highly_suspect

PLAYERS = (Player("Ada", Help.NUDGE), Player("Ben", Help.OWN))


@pytest.fixture
def served(tmp_path):
    clock = HandClock()
    served = Served.in_folder(tmp_path, clock=clock)
    served.clock = clock
    yield served
    served.close()


@pytest.fixture
def phones(served):
    """Those of Ada and Ben, whose game with real cards has begun."""
    phones = served.phone("Ada"), served.phone("Ben")
    served.tap(StartGame(PURRRLOCK, Setup(PLAYERS)))
    served.tap(GoOn())
    return phones


def of_kind(page, kind):
    return [part for part in blocks_in(page["blocks"]) if part.get("kind") == kind]


def press(phone, button):
    assert phone.act(button["action"]["name"], **button["action"]["arguments"]) is None


def enter(served, *events):
    for event in events:
        served.clock.tap(served, event)


def test_no_sentence_is_written_in_two_layers():
    game = PACKAGE / "games" / "purrrlock"
    session, screens, phone = (
        {message for path in (game / layer).rglob("*.py") for message in messages_in(path)}
        for layer in ("session", "screens", "phone")
    )
    assert session & phone == screens & phone == set()


def test_nobody_gets_a_medal_a_trophy_or_bunting_when_furriarty_escapes(served, phones):
    enter(served, *[EndTurn()] * 14, CloseScene())
    view = served.ask(lambda table: table.view_for(Seat(0)))
    banner, podium = GAMES[PURRRLOCK].phones().blocks(Seen(view, Seat(0), ENGLISH))
    pictures = {banner.picture.svg, *(step.medal.svg for step in podium.steps)}
    assert podium.nobody_won
    assert pictures == {artwork("litter-box")}


def test_a_game_that_is_started_on_another_games_podium_keeps_everybodys_level_of_help(served, phones):
    start_highly_suspect(served, ["Ada", "Ben"], board=False)
    served.tap(GiveUp())
    phones[0].look()
    assert phones[0].act("start/purrrlock", players=["person Ada", "person Ben"]) is None
    assert served.view.game.table.players == PLAYERS


def test_after_all_nudges_the_small_notebook_has_the_players_own_clues_out(served, phones):
    enter(served, Clue(0, card("goose 4"), False), Clue(0, card("rat 7"), True))
    while nudge := served.ask(lambda table: table.view_for(Seat(0)).game.notes[0].nudge):
        enter(served, CrossPrivately(0, tuple(nudge.cards)))
    (glance,) = of_kind(phones[0].look(), "glance")
    left = {f"{row['suspect']} {hour}" for row in glance["rows"] for hour in row["hours"]}
    assert left == set(map(str, served.view.game.notes[0].notebook.candidates))


def test_a_banner_has_the_face_and_colour_of_whom_it_addresses(served, phones):
    enter(served, Clue(0, card("goose 4"), False), Clue(0, card("rat 7"), True))
    on_adas, on_bens = (of_kind(phone.look(), "banner")[0] for phone in phones)
    assert on_adas["sentence"] == on_bens["sentence"] == "Ben, tap your 2 clues"
    assert on_adas["picture"] == on_bens["picture"]
    assert on_adas["colour"] == on_bens["colour"] == served.view.game.colour


def test_at_the_end_a_question_stands_above_the_values_and_a_value_can_be_changed(served, phones):
    ada = phones[0]
    enter(served, Guess(0, Unnamed.ONE, True), *[EndTurn()] * 14)
    (question,) = of_kind(ada.look(), "section")
    assert served.view.game.scene
    assert question["heading"] == "What is your Paw Print 1 of 1 worth?"
    press(ada, of_kind(question, "button")[2])
    assert served.view.game.table.scores == (3, 0)
    (change,) = (one for one in of_kind(ada.look(), "button") if one["label"] == "Change a value")
    question = of_kind(ada.go(change["place"]), "section")[0]
    assert [one["style"] for one in of_kind(question, "button")] == ["plain", "plain", "chosen"]
    press(ada, of_kind(question, "button")[0])
    assert served.view.game.table.scores == (1, 0)


def test_a_robot_is_called_what_the_phone_that_ticked_it_said(served):
    ada = served.phone("Ada", language="de")
    form = str(ada.go("start/purrrlock"))
    assert "Echo" in form
    assert "Wie du" in form
    assert ada.act("start/purrrlock", players=["person Ada", "adaptive"]) is None
    assert served.view.game.table.players[1] == Player("Echo", computer="adaptive", strength=25)
