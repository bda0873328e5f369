"""Whole games of Purrrlock Holmes, and every page of them, in Chromium."""

import pytest
from msgspec.structs import asdict

from companion.games.purrrlock.rules.actions import AskGuess, Clue, Investigate
from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.events import CloseScene, GoOn, PlayHere
from companion.sim.phones.served import Served
from companion.sim.purrrlock.game import PurrrlockGame
from companion.table.events import StartGame
from tests.catalogues import each_language_on_phones
from tests.games.purrrlock.phone.players import HandClock, go, play_dealt, submit, tell_by_phone, tick

pytestmark = pytest.mark.long_browser
LONG_NAME = "Konstantinos Angelos"


@pytest.fixture
def clock():
    return HandClock()


@pytest.fixture
def served(tmp_path, clock):
    table = Served.in_folder(tmp_path, clock=clock)
    yield table
    table.close()


class Inspector:
    """Looks at each kind of page once."""

    def __init__(self, prefix):
        self.prefix, self.seen, self.faults = prefix, set(), []

    def look(self, phone, name):
        if name not in self.seen:
            self.seen.add(name)
            self.faults += phone.inspect(f"{self.prefix}-{name}")

    def visit(self, phone, place, name):
        go(phone, place)
        self.look(phone, name)


def at_the_table(game):
    seat = game.table.active
    candidates = game.notes[seat].notebook.candidates
    if len(candidates) == 1 and game.may_guess(seat):
        return AskGuess(seat, Claim(*candidates[0]))
    return GoOn() if game.allows(GoOn()) else Investigate(seat, game.table.detectives[seat].hand[:2])


def assert_podium(served, phones):
    scores = sorted((standing.score for standing in served.view.result.standings), reverse=True)
    for one in phones:
        one.page.wait_for_selector(".podium")
        assert one.page.locator(".podium b").all_inner_texts() == list(map(str, scores))


def test_a_phone_sets_up_a_dealt_game_and_two_phones_play_it_out(served, clock, phone):
    ada, ben, pages = phone("Ada"), phone("Ben", language="de"), Inspector("dealt")
    pages.visit(ada, "start/purrrlock", "set-up")
    tick(ada, "easier_trail", True)
    submit(ada, players="hard")
    assert served.view.game.table.names == ("Ada", "Ben", "Turbo")

    def look():
        game = served.view.game
        if game.news:
            kind = "lead" if isinstance(game.news, Clue) else type(game.news).__name__.lower()
            ada.page.wait_for_selector(".lit" if kind == "lead" else "h1")
            pages.look(ada, kind)
        elif not game.table.over and game.table.active < 2 and game.table.round in (1, 3):
            mover = (ada, ben)[game.table.active]
            mover.page.wait_for_selector(".yours")
            pages.look(mover, f"turn-{game.table.turn}-{game.table.to_show}")

    play_dealt(served, clock, {0: ada, 1: ben}, None, look)

    assert_podium(served, [ada, ben])
    assert any(one.solved for one in served.view.game.table.detectives[:2])
    pages.look(ada, "result")
    assert not pages.faults, "\n".join(pages.faults)


@each_language_on_phones
def test_the_order_of_ticking_is_the_order_of_play_and_a_new_name_joins_it(served, phone, language):
    ada, _ben, pages = phone("Ada", language=language), phone("Ben"), Inspector(f"set-up-{language}")
    go(ada, "start/purrrlock")
    ada.tap_on("input[value='person Ada']")
    tick(ada, "players", "easy")
    ada.page.get_by_role("textbox").fill(LONG_NAME)
    ada.tap_on(".field button")
    tick(ada, "players", "person Ada")
    numbers = ada.page.locator("[data-number]").evaluate_all("(all) => all.map((one) => one.dataset.number)")
    assert numbers == ["4", "1", "3", "2"]
    pages.look(ada, "numbered")
    submit(ada)
    assert served.view.game.table.names == ("Ben", "Pogo", LONG_NAME, "Ada")
    assert not pages.faults, "\n".join(pages.faults)


@each_language_on_phones
def test_five_play_a_dealt_game_with_and_without_phones_and_one_falls_asleep(served, clock, phone, language):
    names, pages = (LONG_NAME, "Ben", "Noor", "Zoë", "Easy"), Inspector(f"five-{language}")
    first, ben = phone(LONG_NAME, language=language), phone("Ben")
    setup = Setup(tuple(map(Player, names, [Help.FULL] * 5, [*[None] * 4, "easy"])), Options(dealt=True))
    clock.tap(served, StartGame(PURRRLOCK, setup))
    first.follow(served)
    pages.look(first, "first-turn")
    ben.close()

    def without_ben(game):
        return PlayHere() if game.allows(PlayHere()) else at_the_table(game)

    def look():
        game = served.view.game
        if not game.news and game.table.turn == 15:
            first.page.wait_for_selector(".yours")
            pages.look(first, "later")

    play_dealt(served, clock, {0: first}, without_ben, look)

    assert_podium(served, [first])
    pages.look(first, "result")
    assert not pages.faults, "\n".join(pages.faults)


@each_language_on_phones
def test_the_notebook_at_each_level_and_paws_in_anothers_turn(served, clock, phone, language):
    ada, pages = phone("Ada", language=language), Inspector(f"notebook-{language}")
    clock.tap(served, StartGame(PURRRLOCK, Setup((Player("Ben"), Player("Ada")), Options(dealt=True))))
    ada.follow(served)

    def choose(level):
        ada.tap_on(f'[data-action*=\'"level":"{level}"\']')

    pages.visit(ada, "notebook", "levels")
    choose("nudge")
    pages.look(ada, "by-hand")
    ada.tap_on(".caution")
    pages.look(ada, "nudge")
    nudged = ada.page.locator(".nudged").count()
    ada.page.locator(".nudged").first.focus()
    ada.page.keyboard.press("Enter")
    ada.page.wait_for_selector(".cell.out:focus")
    assert ada.page.locator(".nudged").count() == nudged - 1
    for suspect in ada.page.locator(".sheet > :not(.hours) > .heading").all():
        ada.tap(suspect)
    assert ada.page.locator(".cell.out").count() == 60
    pages.look(ada, "warning")

    go(ada, "notebook/levels")
    choose("on")
    case = served.ask(lambda table: table.activity.state.detectives[1].case)
    assert ada.page.locator(f"[data-place='notebook/{case}']:not(.out)").count() == 1
    ada.tap(ada.page.locator(".cell.out").last)
    pages.look(ada, "why")
    ada.page.locator("section").last.scroll_into_view_if_needed()
    pages.look(ada, "odds")
    go(ada, "")
    pages.visit(ada, "player/0", "player")
    pages.visit(ada, "paws", "paws")
    submit(ada, suspect=case.suspect, hour=case.hour)
    assert served.view.game.table.trail.holders == (1, 1)
    assert (
        ada.page.locator(".holding img[alt*='1'], .holding img[alt*='2'], .holding img[alt*='3']").count()
        >= 2
    )
    assert ada.page.locator("[data-place=paws]").count() == 0
    assert not pages.faults, "\n".join(pages.faults)


@each_language_on_phones
@pytest.mark.parametrize(
    ("name", "options", "helps"),
    [
        ("referee", Options(referee=True, app_tokens=True), (Help.FULL, Help.NONE, Help.FULL)),
        ("own-answers", Options(), (Help.FULL, Help.NONE, Help.NONE)),
    ],
)
def test_two_phones_and_the_table_enter_a_whole_game_with_real_cards(
    served, clock, phone, name, options, helps, language
):
    phones, pages = {0: phone("Ada"), 1: phone("Ben", language=language)}, Inspector(f"{name}-{language}")
    setup = Setup(tuple(map(Player, ("Ada", "Ben", "Noor"), helps)), options)
    players = PurrrlockGame(setup, seed=2)  # They check the app against their real cards.
    clock.tap(served, StartGame(PURRRLOCK, setup))

    while event := players.next_event(served.view.game):
        game = served.view.game
        for seat, one in phones.items():
            one.follow(served)
            if game.scene or asdict(game.prompt).get("helper", asdict(game.prompt).get("seat")) == seat:
                pages.look(one, f"{type(game.scene or game.prompt).__name__.lower()}-{seat}")
        if game.news:
            clock.tap(served, CloseScene())
        if game.table.turn in (3, 4) and f"guess-{game.table.active}" not in pages.seen:
            look_around(pages, phones[game.table.active], game.table.active)
        if not tell_by_phone(served, phones, event):
            clock.tap(served, event)

    if served.view.game.scene:
        clock.tap(served, CloseScene())
    assert_podium(served, phones.values())
    if options.real_tokens:
        pages.look(phones[0], "result")
        pages.visit(phones[0], "tokens", "tokens")
    assert not pages.faults, "\n".join(pages.faults)


def look_around(pages, phone, seat):
    if not phone.page.locator("[data-place^=guess]").count():
        return
    pages.visit(phone, "guess", f"guess-{seat}")
    go(phone, "")
    if seat == 0 and phone.page.locator(".answers div img").count():
        pages.visit(phone, "notebook", "notebook")
        pages.visit(phone, "notebook/answers", "answers")
        go(phone, "notebook")
        go(phone, "notebook/seen 0")
        phone.tap(phone.page.locator("button.cell.out").first)
        pages.look(phone, "noting")
        go(phone, "")
        pages.visit(phone, "player/2", "player")
        if phone.page.locator("[data-place='secret/2']").count():
            pages.visit(phone, "secret/2", "secret")
        go(phone, "")


def test_the_last_call_goes_to_the_others_while_somebody_watches(served, clock, phone):
    ada, ben, watcher, pages = phone("Ada"), phone("Ben"), phone(), Inspector("end")
    watcher.tap("Just watch")
    clock.tap(served, StartGame(PURRRLOCK, Setup((Player("Ada"), Player("Ben")), Options(dealt=True))))
    while not (game := served.view.game).last_call:
        show = Investigate(game.table.active, game.table.detectives[game.table.active].hand[:2])
        clock.tap(served, next(filter(game.allows, (CloseScene(), GoOn(), PlayHere(), show))))

    for one, name in ((ada, "last-call"), (ben, "last-turn"), (watcher, "watching")):
        one.page.get_by_role("heading", name="Last call for Paws!").wait_for()
        pages.look(one, name)
    assert [one.button("No Paws").count() for one in (ada, ben, watcher)] == [1, 1, 0]
    assert watcher.page.locator(".stands [alt='Hidden card']").count() == 2
    ben.tap("No Paws")
    ada.tap("No Paws")
    pages.look(ada, "escape")
    clock.tap(served, CloseScene())
    assert_podium(served, [ada, ben, watcher])
    pages.look(ada, "result")
    assert not pages.faults, "\n".join(pages.faults)
