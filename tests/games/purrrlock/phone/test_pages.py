"""The pages of Purrrlock Holmes without a browser."""

import json
import zipfile
from io import BytesIO
from random import Random

import pytest

from companion.games.purrrlock.phone.game import PurrrlockOnPhones
from companion.games.purrrlock.rules.actions import EndTurn, Guess, Hide, UseReferee
from companion.games.purrrlock.rules.cards import Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.events import CloseScene, GoOn
from companion.games.purrrlock.session.private_notes import PrivateNotes
from companion.language import Wording
from companion.sim.app import SimulatedApp
from companion.sim.phones.phone import blocks_in
from companion.table.events import GiveUp, StartGame
from companion.table.readers import ONLOOKER, Seat
from companion.web.arguments import Arguments
from companion.web.game import Seen
from companion.web.moves import event_for
from companion.web.wire import Page, PageWriter
from tests.games.purrrlock.session.phones import give_phones, send
from tests.games.purrrlock.typed import card
from tests.web.rig import fetch

GAME = PurrrlockOnPhones()
PLAYERS = (Player("Ada", Help.FULL), Player("Ben", Help.NUDGE))


def controls_at(seen):
    page = Page([*GAME.blocks(seen), *GAME.tabs(seen)])
    parts = blocks_in(json.loads(PageWriter().message(page, seen.wording))["blocks"])
    return [part for part in parts if "action" in part or isinstance(part.get("place"), str)]


def filled_in(control, chance):
    picks = (part for part in blocks_in(control) if "options" in part)
    return control["action"]["arguments"] | {
        pick["name"]: chance.sample([one["value"] for one in pick["options"]], pick.get("most", 1))
        for pick in picks
    }


@pytest.mark.parametrize(
    "setup",
    [Setup(PLAYERS, Options(dealt=True)), Setup(PLAYERS), Setup(PLAYERS, Options(referee=True))],
    ids=["dealt", "real", "refereed"],
)
def test_tapping_at_random_finds_only_controls_that_the_seat_may_use(tmp_path, setup):
    sim, chance, places, used = SimulatedApp(tmp_path), Random(1), {}, set()
    give_phones(sim, "Ada", "Ben")
    sim.tap(StartGame(PURRRLOCK, setup))
    for _tap in range(150):
        reader = chance.choice([Seat(0), Seat(1)] * 5 + [ONLOOKER])
        seen = Seen(sim.station.table.view_for(reader), reader, Wording(), places.pop(reader, ""))
        if seen.view.result:
            break
        controls = controls_at(seen)
        moves = [one for one in controls if "action" in one]
        assert not (moves and reader == ONLOOKER)
        if moves and chance.random() < 0.6:
            control = chance.choice(moves)
            event = event_for(
                seen.view.game, control["action"]["name"], Arguments(filled_in(control, chance))
            )
            assert seen.view.game.allows(event)
            if (
                send(sim, reader.number, event) is None
            ):  # The rules may refuse, say, a card that lies face up.
                used.add(control["action"]["name"])
        elif links := [one["place"] for one in controls if "place" in one]:
            places[reader] = chance.choice(links)
        sim.wait(1)
    assert {"go-on", "cross"} < used
    sim.close()


def test_a_phone_starts_a_dealt_game_of_two_to_five_in_its_own_order(served):
    ada, rider = served.phone("Ada"), served.phone("Easy Rider")
    assert "2 to 5" in ada.act("start/purrrlock", players=["person Ada"])
    assert "same name" in ada.act("start/purrrlock", players=["person Ada", "person Ada"])
    assert "understand" in ada.act("start/purrrlock", players=["person Ada", "person Noor"])
    assert rider.act("phone/guest", name="Kim") is None
    assert "Kim" not in str(ada.go("start/purrrlock"))
    for name, cause in (("ada", "already"), (" ", "empty"), ("x" * 99, "at most")):
        assert cause in ada.act("phone/guest", name=name)
    assert ada.act("phone/guest", name=" Noor ") is None
    players = ["easy", "guest Noor", "person Easy Rider", "person Ada"]
    assert ada.act("start/purrrlock", players=players, paws_penalty=["False"]) is None
    setup = served.view.game.table.setup
    assert setup.names == ("Pogo", "Noor", "Easy Rider", "Ada")
    assert [one.computer for one in setup.players] == ["easy", None, None, None]
    assert not setup.options.paws_penalty
    assert "playing already" in served.phone().act("phone/name", name="Pogo")


def test_the_next_set_up_begins_as_the_last_game_ended(served):
    ada = served.phone("Ada")
    players = (Player("Noor"), Player("Ada", Help.FULL), Player("Hard", computer="hard"))
    served.tap(StartGame(PURRRLOCK, Setup(players, Options(dealt=True, easier_trail=True))))
    ada.look()
    assert ada.act("notebook", seat=1, level="nudge") is None
    served.tap(GiveUp())
    chosen = [part["value"] for part in blocks_in(ada.go("start/purrrlock")) if part.get("chosen")]
    assert chosen == ["person Noor", "person Ada", "hard", "True", "True"]
    assert ada.act("start/purrrlock", players=chosen[:3]) is None
    assert served.view.game.table.setup.players[1] == Player("Ada", Help.NUDGE)


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("ask-guess 0", "names the Suspect"),
        ("ask-guess 0 rat dog", "understand"),
        ("ask-guess 0 13", "understand"),
        ("investigate 0 cat 1 rat 2", "understand"),
        ("investigate 0 - -", "not yours"),
        ("notebook -1 on", "understand"),
        ("notebook 0 more", "understand"),
        ("notebook 1 on", "not yours"),
        ("guess 0 rat right", "not yours"),
        ("shuffle -", "not yours"),
        ("draw 0 rat 2", "not yours"),
    ],
)
def test_an_action_that_makes_no_sense_or_is_not_the_seats_is_refused_with_a_reason(served, line, refusal):
    ada, (keyword, *words) = served.phone("Ada"), line.split()
    served.tap(StartGame(PURRRLOCK, Setup(PLAYERS, Options(dealt=True))))
    ada.look()
    assert refusal in ada.act(keyword, words=words)


def test_a_backup_for_a_phone_leaves_out_the_private_notes_of_finished_games(served):
    ada = served.phone("Ada")
    served.tap(StartGame(PURRRLOCK, Setup(PLAYERS, Options(app_tokens=True))))
    served.tap(GoOn())
    ada.look()
    assert ada.act("note", seat=0, card="toad 9", owner=0) is None
    for seat in (0, 1, 0, 1):
        served.tap(Guess(seat, Unnamed.BOTH, True))
        served.tap(GoOn())
    assert served.view.result
    assert served.ask(lambda table: PrivateNotes.kept_in(table.store.journal(1)).noted)

    ada.go("history")
    with zipfile.ZipFile(BytesIO(fetch(served, ada, file="backup").data)) as backup:
        stored = b"".join(map(backup.read, backup.namelist()))
    assert b'["guess","Ben","both","right"]' in stored
    assert b"toad" not in stored


def test_a_phone_that_slept_on_the_guess_page_through_its_turn_wakes_to_its_hand(served):
    ada = served.phone("Ada")
    served.tap(StartGame(PURRRLOCK, Setup(PLAYERS)))
    served.tap(GoOn())
    (place,) = (part["place"] for part in blocks_in(ada.look()["blocks"]) if part.get("label") == "Guess")
    assert "What do you guess?" in str(ada.go(place))
    ada.drop()
    for _turn in range(2):
        served.tap(EndTurn())
        served.tap(CloseScene())
    assert served.view.game.table.active == 0
    assert ada.connect(place)["blocks"] == ada.go("")["blocks"]


def test_a_rivals_page_says_when_it_is_your_turn(served):
    ben = served.phone("Ben")
    served.tap(StartGame(PURRRLOCK, Setup((Player("Ada"), Player("Ben")))))
    served.tap(GoOn())
    assert "Your turn" not in str(ben.go("player/0"))
    served.tap(EndTurn())
    assert "Your turn" in str(ben.look())
    assert "Your turn" not in str(ben.go(""))


def test_whatever_others_do_the_page_for_a_secret_card_offers_no_other_action(served):
    ann, ben = served.phone("Ada"), served.phone("Ben")
    served.tap(StartGame(PURRRLOCK, Setup(PLAYERS, Options(referee=True))))
    served.tap(GoOn())

    def actions():
        return [part["action"] for part in blocks_in(ann.look()["blocks"]) if "action" in part]

    ann.go("secret/1"), ben.look()
    (hide,) = actions()
    assert ben.act("hide", seat=0, suspect="crow", hour=6) is None
    assert actions() == [hide]
    served.tap(Hide(1, card("rat 5")))
    assert actions() == [hide]
    served.tap(UseReferee(False))
    assert actions() == []
