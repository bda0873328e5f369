"""What has gone wrong with phones elsewhere: sleep, lost messages, second tabs and outdated pages."""

import json

import pytest

from companion.games.highly_suspect.rules.actions import Roll
from companion.games.highly_suspect.session import view as prompts
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.sim.phones import relay
from companion.table.events import StartGame, Undo
from companion.table.phone_requests import first_request
from companion.web.limits import MOST_TABS
from tests.web.highly_suspect_player import play, sending, start
from tests.web.rig import wait_until

pytestmark = pytest.mark.long_browser

FIRST_LOAD_BYTES = 250_000


class Network:
    """Lies between a page and the table. A muted socket stays open, and passes nothing back."""

    def __init__(self, phone):
        self.sockets, self.muted, self.sent = 0, set(), []
        phone.page.route_web_socket("**/socket*", self._join)

    def mute(self):
        self.muted.add(self.sockets)

    def _join(self, to_page):
        self.sockets += 1
        number, to_table = self.sockets, to_page.connect_to_server()
        to_page.on_message(lambda message: (self.sent.append(json.loads(message)), to_table.send(message)))
        to_table.on_message(lambda message: number in self.muted or to_page.send(message))


@pytest.fixture
def ada(served, phone):
    """It is her roll. Her page's timers run only when the test lets time pass."""
    ada = phone(scan=False)
    ada.network = Network(ada)
    ada.page.clock.install(time=0)
    ada.scan(served.link, "Ada")
    start(served, ["Ada", "Ben"], board=False)
    ada.follow(served)
    ada.page.clock.pause_at(3600)
    ada.page.wait_for_timeout(300)  # The jump made it send a ping.
    return ada


def let_time_pass(phone, seconds):
    for _second in range(seconds):
        phone.page.clock.run_for(1000)
        phone.page.wait_for_timeout(20)


def test_a_socket_that_looks_open_but_is_dead_is_replaced(served, ada):
    ada.network.mute()
    served.tap(Roll(2))
    assert ada.heading == "Ada, roll the die"
    let_time_pass(ada, 10)
    ada.follow(served)
    assert (ada.heading, ada.network.sockets) == ("Ada, you have 2 tilts", 2)


def test_a_page_that_is_looked_at_again_does_not_wait_for_the_heartbeat(served, ada):
    ada.network.mute()
    served.tap(Roll(2))
    ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    let_time_pass(ada, 2)
    ada.follow(served)
    assert ada.heading == "Ada, you have 2 tilts"


def test_the_page_says_that_the_table_is_gone_and_never_stops_looking(served, ada):
    served.stop()
    let_time_pass(ada, 150)
    assert ada.text_of("#offline") == "Looking for the table…"
    assert ada.network.sockets > 10
    served.start()
    for _second in range(60):  # An attempt that began while the table was gone must first run out.
        if ada.text_of("#offline"):
            let_time_pass(ada, 1)
            ada.page.wait_for_timeout(500)
    ada.follow(served)
    assert ada.text_of("#offline") == ""
    ada.tap("Rolled 3")
    assert served.view.game.pips == 3


def test_a_tap_whose_answer_was_lost_is_sent_again_and_counts_once(served, ada):
    ada.network.mute()
    ada.tap("Rolled 2", wait=False)
    ada.tap("Rolled 3", wait=False)
    let_time_pass(ada, 5)
    ada.page.wait_for_selector("main[aria-busy=false]")
    first, again = (message for message in ada.network.sent if message.get("name") == "roll")
    assert first == again
    assert served.ask(lambda table: len(table.activity.play.actions)) == 1
    assert (ada.heading, ada.text_of("#refusal")) == ("Ada, you have 2 tilts", "")


def test_crosses_that_are_quicker_than_the_network_all_count(served, ada):
    players = (Player("Ada", Help.OWN), Player("Ben"))
    served.tap(StartGame(PURRRLOCK, Setup(players, Options(dealt=True))))
    ada.follow(served)
    let_time_pass(ada, 1)
    ada.tap("Notebook")
    clues = ada.page.locator(".cell.out").count()
    ada.network.mute()
    for hour in (1, 2, 3):
        ada.tap(ada.page.locator(f"#rat-{hour}"), wait=False)
    let_time_pass(ada, 5)
    ada.page.wait_for_selector("#rat-3.out")
    assert ada.page.locator(".cell.out").count() == clues + 3


def test_a_tap_on_a_page_from_before_an_undo_is_refused_in_words(served, ada):
    ada.tap("Rolled 2")
    ada.network.mute()
    served.tap(Undo())
    ada.tap(ada.page.locator(sending("caught", "red")), wait=False)
    let_time_pass(ada, 5)
    ada.page.wait_for_selector("main[aria-busy=false]")
    assert ada.text_of("#refusal") == "The game moved on just then. Look again."
    assert (ada.heading, served.view.game.prompt) == ("Ada, roll the die", prompts.ScoreTurn(0))


@pytest.mark.parametrize("sockets", ["refused", "hanging"])
def test_a_whole_game_without_websockets(served, phone, sockets):
    with relay.Relay(served.port, sockets) as network:
        phones = [phone(scan=False).scan(served.link, name, relay.HOST) for name in ("Ada", "Ben")]
        start(served, ["Ada", "Ben"], pile=(0, 1, 2, 3), app_die=True, app_cards=True)
        play(served, phones)
        for one in phones:
            one.page.wait_for_selector(".podium")
        assert network.polls > network.upgrades > 0 == network.given_up


def test_after_the_tables_address_has_changed_a_scan_and_a_tap_give_the_seat_back(served, phone):
    ada = phone("Ada")
    start(served, ["Ada", "Ben"], board=False)
    with relay.Relay(served.port):
        ada.scan(served.link, host=relay.HOST).tap("Ada")
        assert ada.inspect("asking-for-a-seat") == []
        served.tap(first_request(served.view.phones).allow)
        ada.page.get_by_role("button", name="Rolled 2").tap()
        wait_until(lambda: served.view.game.pips == 2)


def test_more_tabs_share_the_seat_and_the_oldest_comes_back_at_a_tap(served, phone):
    ada = phone("Ada")
    start(served, ["Ada", "Ben"], board=False)
    for _tab in range(MOST_TABS):
        tab = ada.context.new_page()
        tab.goto(ada.page.url)
        tab.get_by_role("button", name="Rolled 1").wait_for()
    ada.page.get_by_text("open elsewhere too").wait_for()
    ada.tap("Rolled 1", wait=False)
    ada.page.get_by_text("open elsewhere too").wait_for(state="detached")
    assert served.view.game.pips == 0
    ada.tap("Rolled 3")
    tab.get_by_role("heading", name="Ada, you have 3 tilts").wait_for()


def test_reloading_and_going_back_keep_the_seat_the_place_and_the_turn_of_the_board(served, phone):
    ada = phone("Ada")
    start(served, ["Ada", "Ben"])
    ada.follow(served)
    park = served.view.game.board.park
    lit = min(served.view.game.board.lit, key=lambda square: (-square.row, square.column))
    square = ada.button(f"Red on {lit}")
    at_top_left = square.bounding_box()
    ada.tap("Turn the drawn board")
    ada.tap("History")
    ada.page.reload()
    ada.page.get_by_role("heading", name="History").wait_for()
    ada.page.go_back()
    at_right = square.bounding_box()
    assert at_right["x"] == pytest.approx(
        at_top_left["x"] + at_right["width"] * (park.rows - 1 - lit.column), abs=1
    )
    ada.tap(square)
    assert served.view.game.board.position["red"] == lit


def test_typing_and_focus_survive_other_peoples_moves(served, phone):
    newcomer = phone()
    newcomer.page.get_by_role("textbox").press_sequentially("No")
    start(served, ["Ada", "Ben"], board=False)
    newcomer.follow(served)
    newcomer.page.keyboard.type("or\n")
    newcomer.page.get_by_role("heading", name="Ada, roll the die").wait_for()
    assert [one.name for one in served.view.phones.phones] == ["Noor"]
    assert newcomer.page.evaluate("document.activeElement.tagName") == "H1"
    served.tap(Roll(1))
    newcomer.follow(served)
    assert newcomer.page.locator("#news").text_content() == "Ada, tilt the board once."


def test_a_tap_on_the_face_reads_the_instruction_with_a_voice_on_the_phone_itself(served, phone):
    ada = phone(scan=False)
    ada.page.add_init_script(
        """const voices = [
          {voiceURI: "remote", localService: false, default: true},
          {voiceURI: "com.apple.speech.synthesis.voice.Bahh", localService: true, default: true},
          {voiceURI: "first", localService: true},
          {voiceURI: "usual", localService: true, default: true},
        ].map((voice) => ({lang: "en-GB", ...voice}));
        speechSynthesis.getVoices = () => voices;
        speechSynthesis.speak = (utterance) => (window.said = [utterance.text, utterance.voice.voiceURI]);
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };"""
    )
    ada.scan(served.link, "Ada")
    start(served, ["Ada", "Ben"])
    ada.follow(served)
    assert ada.page.evaluate("window.said") is None
    ada.tap("Read aloud")
    assert ada.page.evaluate("window.said") == [f"{ada.heading}. {ada.text_of('.instruction')}", "usual"]
    assert ada.inspect("read-aloud") == []


def test_a_first_load_is_small_and_asks_nothing_of_other_hosts(served, phone):
    start(served, ["Ada", "Ben", "Noor", "Cleo"], app_cards=True)
    ada, sizes, addresses = phone(scan=False), [], []
    network = ada.context.new_cdp_session(ada.page)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda event: sizes.append(len(event["response"]["payloadData"].encode())),
    )
    network.send("Network.enable")
    ada.page.on("request", lambda request: addresses.append(request.url.removeprefix("blob:")))
    ada.scan(served.link).tap("Ada")
    served.tap(first_request(served.view.phones).allow)
    ada.page.wait_for_selector(".park")
    ada.page.evaluate("document.fonts.ready")
    ada.page.wait_for_load_state("networkidle")
    print(f"From the scan to the board: {sum(sizes)} bytes")
    assert 50_000 < sum(sizes) <= FIRST_LOAD_BYTES
    assert {address.split("/")[2] for address in addresses} == {f"table.test:{served.port}"}
