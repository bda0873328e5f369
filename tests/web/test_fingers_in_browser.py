"""Second taps, late taps and half-filled forms in Chromium. The soak `phone-fingers` plays whole games so."""

import time

import pytest

from companion.games.highly_suspect.rules.actions import Roll
from companion.games.highly_suspect.session import view as prompts
from companion.games.purrrlock.rules.actions import AskGuess, Guess, Hide
from companion.games.purrrlock.rules.cards import Claim, Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.events import CloseScene, GoOn
from companion.grid import SIDES
from companion.table.events import StartGame, Undo
from tests.catalogues import each_language_on_phones
from tests.games.purrrlock.phone.players import go, submit, tick
from tests.games.purrrlock.typed import card
from tests.web.highly_suspect_player import play, sending, start
from tests.web.rig import wait_until


def start_real_cards(served, phones, level=Help.NONE, **options):
    players = (Player("Ann", level), Player("Ben", level))
    served.tap(StartGame(PURRRLOCK, Setup(players, Options(**options))))
    served.tap(GoOn())
    for one in phones:
        one.follow(served)
        one.until_ready()


def ticked(phone):
    return phone.page.locator("input:checked").evaluate_all("(all) => all.map((one) => one.value)")


def test_a_second_tap_and_a_late_one_do_nothing_and_the_spot_shows_it(served, phone):
    ada = phone("Ada")
    start(served, ["Ada", "Ben"], board=False)
    ada.follow(served)
    ada.until_ready()
    ada.page.evaluate("new MutationObserver(() => (window.veiled = true)).observe(veils, {childList: true})")

    def turn():
        return served.view.game.active, served.view.game.pips

    spot = ada.centre_of("Rolled 2")
    first = ada.touch(spot)
    ada.touch(spot, first + 1.4)  # End turn is there now.
    assert (turn(), ada.page.evaluate("veiled")) == ((0, 2), True)

    ada.until_ready()
    served.tap(Undo())
    undone = time.time()
    ada.follow(served)
    ada.touch(spot, undone + 0.3)
    assert turn() == (0, 0)

    ada.touch(ada.centre_of("History"))
    ada.page.wait_for_selector("main[data-at=history]")
    ada.tap("Your turn")
    ada.tap("Rolled 3")
    assert turn() == (0, 3)


@pytest.mark.long_browser
def test_a_late_tap_that_the_browser_moves_onto_a_new_buttons_edge_does_nothing_twice(served, phone):
    ada = phone("Ada")
    start(served, ["Ada", "Ben"], board=False)
    ada.follow(served)
    box = ada.button("Rolled 2").bounding_box()
    beside = {"x": box["x"] + box["width"] / 2, "y": box["y"] // 1 - 11.4, "radiusX": 12, "radiusY": 12}
    # Its edge then lies between two pixels, and a click's place is rounded.
    shift = f"translateY({0.3 - box['y'] % 1}px)"
    ada.page.locator("main").evaluate("(main, shift) => (main.style.transform = shift)", shift)
    served.tap(Roll(2))
    ada.follow(served)
    ada.until_ready()
    served.tap(Undo())
    undone = time.time()
    ada.follow(served)
    ada.touch(beside, undone + 0.1)
    time.sleep(1)
    ada.touch(beside, undone + 1.4)
    assert served.view.game.pips == 0


def test_a_secret_card_outlasts_the_others_moves_and_its_last_tap_enters_no_clue(served, phone):
    ann = phone("Ann")
    start_real_cards(served, [ann], referee=True)
    go(ann, "secret/1")
    tick(ann, "suspect", "rat")
    served.tap(Hide(0, card("crow 6")))
    ann.tap("History")
    ann.tap("Your turn")
    go(ann, "secret/1")
    tick(ann, "hour", 5)
    assert ticked(ann) == ["rat", "5"]
    spot = ann.centre_of("Tell the referee")
    ann.touch(spot, ann.touch(spot) + 1)
    assert served.view.game.table.detectives[1].refereed
    assert (served.view.game.face_up, served.view.game.table.turn, ticked(ann)) == (frozenset(), 0, [])


@pytest.mark.long_browser
def test_a_clue_that_is_half_entered_stays_when_a_rival_gets_a_new_case(served, phone):
    ann = phone("Ann")
    start_real_cards(served, [ann], referee=True)
    for seat, case in enumerate(("crow 6", "rat 5")):
        served.tap(Hide(seat, card(case)))
    tick(ann, "suspect", "dog")
    served.tap(AskGuess(1, Claim(hour=5), paws=True))
    ann.button("Enter it in secret").wait_for()
    submit(ann, hour=3)
    assert card("dog 3") in served.view.game.face_up
    assert ann.page.locator("form").count() == 0


@pytest.mark.long_browser
def test_a_guess_outlasts_the_others_answer_at_the_last_call(served, phone):
    ann, ben = phone("Ann"), phone("Ben")
    start_real_cards(served, [ann, ben], Help.FULL)
    while not served.view.game.last_call:
        served.tap(CloseScene())  # Between two, or the table takes them for one bouncing finger.
        served.tap(GoOn())
    go(ben, "paws")
    tick(ben, "suspect", "rat")
    ann.tap("No Paws")
    ben.follow(served)
    submit(ben, answer="right")
    assert (served.view.game.table.over, served.view.game.table.detectives[1].cases) == (False, 1)


@pytest.mark.long_browser
def test_a_heading_tapped_twice_leaves_the_crosses_and_a_card_tapped_twice_is_crossed(served, phone):
    ann = phone("Ann")
    start_real_cards(served, [ann], Help.OWN)
    ann.tap("Notebook")
    for name in ("rat-1", "rat"):
        spot = ann.centre_of(ann.page.locator(f"#{name}"))
        ann.touch(spot, ann.touch(spot) + 1)
        assert ann.page.locator(".cell.out").evaluate_all("(all) => all.map((one) => one.id)") == ["rat-1"]


@pytest.mark.long_browser
def test_the_set_up_outlasts_a_waking_phone_and_another_tab_and_keeps_a_typed_name(served, phone):
    ada, ben = phone("Ada"), phone("Ben")
    ada.page.goto("about:blank")
    wait_until(lambda: served.view.phones.here == ("Ben",))
    go(ben, "start/purrrlock")
    tick(ben, "players", "hard")
    ben.page.get_by_role("textbox").fill("Noor")
    ada.scan(served.link)
    ben.tap("History")
    ben.page.go_back()
    ben.tap("Start")
    assert served.view.game.table.names == ("Ben", "Echo", "Turbo", "Noor")


@pytest.mark.long_browser
def test_a_side_takes_a_tap_along_its_whole_length(served, phone):
    phones = [phone("Ada"), phone("Ben")]
    start(served, ["Ada", "Ben"])
    play(served, phones, until=lambda game: isinstance(game.prompt, prompts.RollDie))
    served.tap(Roll(3))
    mover, before = phones[served.view.game.acting], served.view.revision
    mover.follow(served)
    mover.until_ready()
    box = mover.page.locator(sending("tilt", SIDES[0])).bounding_box()
    assert max(box["width"], box["height"]) > 200
    mover.touch({"x": box["x"] + 12, "y": box["y"] + 12})
    assert served.view.revision != before


@pytest.mark.long_browser
@each_language_on_phones
def test_a_refusal_leaves_the_field_in_sight_and_big_text_keeps_the_tabs_apart(served, phone, language):
    ann = phone(language=language)
    ann.scan(served.link, "x" * 21)
    field, refusal = (ann.page.locator(one).bounding_box() for one in ("input", ".refused"))
    assert field["y"] + field["height"] <= refusal["y"]
    assert "20" in ann.text_of(".refused")
    assert ann.inspect(f"too-long-{language}") == []
    ann.scan(served.link, "Ann")
    start_real_cards(served, [ann])
    served.tap(Guess(0, Unnamed.ONE, False))
    ann.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert ann.inspect(f"big-text-{language}") == []


@pytest.mark.long_browser
def test_older_games_are_shown_from_the_top(served, phone):
    for _game in range(11):
        start(served, ["Ada", "Ben"], board=False)
        start(served, ["Ben", "Ada"], board=False)
    ada = phone("Cleo")
    ada.tap("History")
    ada.tap("Older")
    assert ada.page.evaluate("scrollY") == 0


@pytest.mark.long_browser
def test_a_second_tap_is_stopped_also_when_a_busy_browser_cancels_its_finger(served, phone):
    ann = phone("Ann")
    served.tap(StartGame(PURRRLOCK, Setup((Player("Ann"), Player("Ben")), Options(dealt=True))))
    ann.follow(served)
    ann.until_ready()
    ann.page.evaluate("addEventListener('pointerup', () => dispatchEvent(new Event('pointercancel')))")
    box = ann.page.locator("input[name=cards]").first.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    ann.touch(point, ann.touch(point) + 0.5)
    assert len(ticked(ann)) == 1
