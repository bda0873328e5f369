"""Every page of the lobby and of Highly Suspect!, at both sizes, under axe-core and our own checks."""

import time
from random import Random

import pytest

from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.events import Pause
from companion.language import LANGUAGES
from companion.table.events import ChangeSettings, GiveUp, Undo
from companion.table.phone_events import AnswerDownload, RemovePhone
from tests.catalogues import each_language_on_phones
from tests.web.highly_suspect_player import next_taps, play, sending, start

pytestmark = pytest.mark.long_browser

LONG_NAMES = ["Konstantinos Angelos", "Maximiliane-Wilhelmi", "שרה", "Noor"]


class Audit:
    """Inspects each kind of page the first time that a phone shows it."""

    def __init__(self, served, prefix):
        self.served, self.prefix, self.seen, self.faults = served, prefix, set(), []

    def page(self, phone, name):
        if name not in self.seen:
            self.seen.add(name)
            phone.follow(self.served)
            self.faults += phone.inspect(f"{self.prefix}-{name}")

    def moment(self, phones):
        game = self.served.view.game
        name = type(game.prompt).__name__ + "-scene" * bool(game.scene) + "-last" * game.end_unconfirmed
        name += "-slid" * bool(game.board and game.board.origin)
        acting = phones[game.acting]
        self.page(phones[game.acting - 1], f"{name}-other")
        self.page(acting, f"{name}-own")
        if isinstance(game.prompt, prompts.TiltBoard | prompts.PutOnEdge):
            self._hints(acting, game)
        if isinstance(game.prompt, prompts.Finale) and game.scene:
            phones[game.acting - 1].page.locator(".scene").wait_for(state="detached")
            self.moment(phones)

    def _hints(self, phone, game):
        kind = type(game.prompt).__name__
        if f"{kind}-hint-2" in self.seen or (kind == "PutOnEdge" and f"{kind}-hint-1" in self.seen):
            return
        phone.follow(self.served)
        for depth in (1, 2, 3):
            if phone.offering("private-hint").count():
                phone.tap_on(sending("private-hint"))
                self.page(phone, f"{kind}-hint-{depth}")


@each_language_on_phones
def test_the_lobby(served, phone, language):
    audit, ada = Audit(served, f"lobby-{language}"), phone(language=language)
    audit.page(ada, "name")
    ada.scan(served.link, LONG_NAMES[0])
    audit.page(ada, "waiting")
    start(served, LONG_NAMES)
    newcomer = phone(language=language)
    audit.page(newcomer, "seats")
    newcomer.page.get_by_role("textbox").fill(LONG_NAMES[0])
    newcomer.tap_on("[type=submit]")
    audit.page(newcomer, "refused")
    newcomer.tap(newcomer.offering("phone/watch"))
    audit.page(newcomer, "watching")
    served.tap(Pause())
    newcomer.page.locator(".instruction p").wait_for()
    audit.page(newcomer, "paused")
    served.tap(GiveUp())
    audit.page(ada, "given-up")
    for place in ("history", "phone"):
        ada.tap_on(f"nav [data-place={place}]")
        audit.page(ada, place)
    assert audit.faults == []


@pytest.mark.parametrize(
    ("label", "names", "language", "options"),
    [
        ("app-cards", ["Ada", "Ben", "Noor"], "en", {"app_cards": True, "app_die": True}),
        *(pytest.param(f"real-cards-{code}", LONG_NAMES, code, {}, id=f"lang_{code}") for code in LANGUAGES),
        ("score-only", ["Ada", "Ben"], "en", {"board": False}),
    ],
)
def test_a_whole_game(served, phone, label, names, language, options):
    audit, phones = Audit(served, label), [phone(name, language=language) for name in names]
    start(served, names, pile=(1, 2, 3, 0), **options)
    play(served, phones, before_each_move=lambda: audit.moment(phones))

    audit.page(phones[0], "result")
    scores = [str(score) for score in sorted(served.view.game.scores, reverse=True)]
    assert phones[0].page.locator(".podium b").all_inner_texts() == scores
    assert ("TiltBoard-hint-1" in audit.seen) == options.get("board", True)
    if options.get("app_cards"):
        richest = phones[served.view.game.cards.index(max(served.view.game.cards))]
        richest.tap("Cards")
        audit.page(richest, "cards")
    phones[0].tap_on("nav [data-place=history]")
    audit.page(phones[0], "history")
    assert audit.faults == []


def test_the_widest_park_turned_sideways_after_an_undo_and_with_no_connection(served, phone):
    audit, phones = Audit(served, "wide"), [phone("Ada"), phone("Ben")]
    start(
        served,
        ["Ada", "Ben"],
        park=Park.from_rows(["." * 11, "..X" + "." * 8, ".....C...X.", *["." * 11] * 4]),
    )
    phones[0].follow(served)
    phones[0].tap("Turn the drawn board")
    audit.page(phones[0], "placing")
    play(served, phones, until=lambda game: game.board.origin)
    phones[0].page.locator(".scene").wait_for(state="detached")
    audit.page(phones[0], "tilted")
    served.tap(Undo())
    assert served.view.game.board.carry
    audit.page(phones[0], "undone")
    served.stop()
    phones[0].page.locator("#offline p").wait_for()
    audit.page(phones[0], "offline")
    served.start()
    assert audit.faults == []


def test_a_download_and_then_being_shut_out(served, phone):
    audit, ada, old_link = Audit(served, "door"), phone("Ada"), served.link
    ada.tap("History")
    ada.tap("Spreadsheet (CSV)")
    audit.page(ada, "asking")
    served.tap(AnswerDownload(served.view.phones.waiting.number, allowed=True))
    with ada.page.expect_download() as download:
        ada.page.get_by_role("link", name="Save the file").tap()
    assert "game" in download.value.path().read_text()
    audit.page(ada, "allowed")

    served.tap(RemovePhone(served.view.phones.phones[0].number))
    ada.page.get_by_role("navigation").wait_for(state="detached")
    assert ada.text_of("#offline") == ""
    audit.faults += ada.inspect("door-removed")
    ada.page.goto(old_link)
    assert audit.faults + ada.inspect("door-old-code") == []


def test_the_audit_finds_planted_faults(phone):
    ada = phone()
    ada.page.evaluate(
        """const [button, heading] = [document.createElement("button"), document.querySelector("h1")];
        document.querySelector("main").append(button);
        heading.style.cssText = "font-size: 9px; width: 900px; color: var(--night)";"""
    )
    found = " ".join(ada.inspect("planted"))
    for fault in ("button-name", "by 0", "a font of 9px", "sideways"):
        assert fault in found


def test_a_phone_starts_a_game_on_the_screen_and_two_play_it_with_a_robot(served, phone):
    served.tap(ChangeSettings({"robot_pace": "quick"}))
    audit, ada, ben, chance = Audit(served, "on-screen"), phone("Ada"), phone("Ben"), Random(1)
    ada.tap_on("[data-place='start/highly-suspect']")
    ada.tap_on("input[name=players][value=easy]")
    audit.page(ada, "set-up")
    ada.tap("Start")
    phones, deadline = {"Ada": ada, "Ben": ben}, time.monotonic() + 240
    while not isinstance((game := served.view.game).prompt, prompts.Result):
        assert time.monotonic() < deadline, game.prompt
        acting = phones.get(game.occupants[game.acting].name)
        if acting is None or isinstance(game.prompt, prompts.CatchScored):
            time.sleep(0.1)
            continue
        acting.follow(served)
        audit.page(acting, type(game.prompt).__name__)
        acting.tap_on(*next_taps(served, chance))

    assert (game.on_screen, [one.computer for one in game.occupants]) == (True, [None, None, "easy"])
    audit.page(ben, "result")
    assert ben.page.locator(".podium b").all_inner_texts() == list(
        map(str, sorted(game.scores, reverse=True))
    )
    assert audit.faults == []
