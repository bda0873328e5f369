"""Each phone has its puzzles to itself."""

import pytest

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.sim.highly_suspect.solvers import shortest_line
from companion.sim.phones.phone import blocks_in
from companion.table.events import LeaveGame, StartPuzzle
from companion.table.history.events import RenamePlayer
from companion.table.paths import ENDLESS, FOR_YOU, OF_THE_DAY, SETTING, all_stars
from companion.web.puzzle_blocks import OPEN, PLAYING
from tests.catalogues import each_language_on_phones
from tests.web.sticks import start


def own(served, name):
    return served.ask(
        lambda table: next(one.view for one in table.phone_puzzles.shown().values() if one.name == name)
    )


def tap(phone, label, nth=0):
    found = [one for one in blocks_in(phone.page) if one.get("label") == label and "action" in one]
    action = found[nth]["action"]
    assert (
        phone.answer_to(
            phone.message(action["name"]) | {"arguments": action["arguments"], "then": action.get("then")}
        )
        is None
    )


def solution(served, name):
    board = own(served, name).board
    return shortest_line(board.park, board.position)


def test_two_phones_solve_their_own_while_the_game_on_the_table_stands_still(sticks):
    cleo, dan = sticks.phone("Cleo"), sticks.phone("Dan")
    before, adas = sticks.view, sticks.ada.look()["blocks"]
    for phone, game in ((cleo, 0), (dan, 1)):
        phone.go("puzzles")
        tap(phone, "Without end", game)
    for side in solution(sticks, "Cleo"):
        assert cleo.act("puzzle/tilt", side=side) is None
    assert "Cleo caught him!" in cleo.text
    tap(dan, str(own(sticks, "Dan").case.hand[0]).title())
    tap(dan, str(own(sticks, "Dan").notes.notebook.candidates[0]).title())  # Crossed out by mistake.
    assert "Careful" in dan.text
    hidden = own(sticks, "Dan").notes.notebook.candidates[0]
    dan.go(f"{PLAYING}/guess")
    tap(dan, f"{str(hidden).title()}, crossed out")
    after = sticks.view
    assert [all_stars(after.roster, HIGHLY_SUSPECT, "Cleo"), all_stars(after.roster, PURRRLOCK, "Dan")] == [
        3,
        3,
    ]
    assert (after.game, after.revision, after.notices) == (before.game, before.revision, before.notices)
    assert sticks.ada.look()["blocks"] == adas


def test_only_a_game_that_it_plays_in_takes_a_phone_from_its_puzzle(sticks):
    ada = sticks.ada
    ada.go("puzzles")
    tap(ada, "Today’s")
    sticks.tap(StartPuzzle(HIGHLY_SUSPECT, OF_THE_DAY, "Ben"))
    assert own(sticks, "Ada").board.position == sticks.view.game.board.position
    sticks.tap(start("Ben", "Noor"))
    assert ada.look()["place"] == PLAYING
    sticks.tap(start("Ada", "Noor"))
    assert ada.look()["place"] == ""
    assert "Continue" in str(ada.go("puzzles"))


def test_a_tap_counts_only_in_the_puzzle_and_for_the_player_that_it_was_meant_for(served):
    ada, nobody = served.phone("Ada"), served.phone()
    assert nobody.act(OPEN, game=HIGHLY_SUSPECT, stop=ENDLESS)
    for game, stop in ((HIGHLY_SUSPECT, 1), (HIGHLY_SUSPECT, 999), ("chess", ENDLESS)):
        assert ada.act(OPEN, game=game, stop=stop)
    ada.go("puzzles")
    tap(ada, "Today’s")
    late = ada.message("puzzle/hint")
    ada.go("puzzles")
    tap(ada, "Without end")
    assert ada.answer_to(late)
    assert ada.act("puzzle/roll", pips=2)
    assert ada.act("puzzle/hint") is None
    (side,) = solution(served, "Ada")
    served.tap(LeaveGame())
    served.tap(RenamePlayer("Ada", "Adele"))
    assert ada.act("puzzle/tilt", side=side)
    assert list(served.view.roster.profiles) == ["Adele"]


@pytest.mark.long_browser
@each_language_on_phones
def test_every_page_by_touch(served, phone, language):
    ada, ben = phone("Ada", language=language), phone("Ben", language=language)
    faults = []

    def look(name, who=ada):
        faults.extend(who.inspect(f"puzzles-{language}-{name}"))

    def door(game, stop, who=ada):
        who.tap_on(".tabs [data-place=puzzles]")
        who.tap_on(f"""[data-action*='"game":"{game}","stop":{stop}']""")

    def solve_puzzle(who, name):
        for side in solution(served, name):
            who.tap_on(f"""[data-action*='"{side}"']""")

    door(HIGHLY_SUSPECT, OF_THE_DAY)
    ada.tap_on(f"""[data-action*='"{solution(served, "Ada")[0]}"']""")
    look("solving")
    solve_puzzle(ada, "Ada")
    look("solved")
    door(HIGHLY_SUSPECT, SETTING)
    ada.tap(ada.offering("puzzle/take").nth(2))
    ada.tap_on(".spot[aria-label=a9]")
    look("setting")
    ada.tap_on("[data-place$=give]")
    look("giving")
    ada.tap("Ben")
    look("given")
    door(PURRRLOCK, SETTING)
    for card in ("crow-3", "goose-11", "toad-12"):
        ada.tap_on(f"#{card}")
    ada.tap(ada.offering("puzzle/fill-clues"))
    ada.tap(ada.offering("puzzle/hint"))
    ada.page.evaluate("scrollTo(0, 0)")
    look("case-setting")
    ada.tap(ada.offering("puzzle/hint"))
    ada.tap_on("[data-place$=give]")
    ada.tap("Ben")
    ben.tap_on(".tabs [data-place=puzzles]")
    look("choosing", ben)
    door(HIGHLY_SUSPECT, FOR_YOU, ben)
    solve_puzzle(ben, "Ben")
    door(PURRRLOCK, FOR_YOU, ben)
    for _clue in own(served, "Ben").case.hand:
        if not own(served, "Ben").sure:
            ben.tap(ben.offering("puzzle/ask-clue").first)
    case = own(served, "Ben")
    for index, card in enumerate(case.case.cards):
        if card not in case.notes.notebook.candidates:
            ben.tap_on(f"#card-{index}")
    look("case", ben)
    ben.tap(ben.offering("puzzle/ask-guess"))
    look("case-solved", ben)
    served.ask(lambda table: table.profiles.set_number("Ben", f"endless {PURRRLOCK} level", 1100))
    ben.tap(ben.offering(OPEN))
    ben.tap(ben.offering("puzzle/ask-clue").first)
    ben.tap(ben.offering("puzzle/hint"))
    look("case-large", ben)
    assert [all_stars(served.view.roster, game, "Ben") for game in (HIGHLY_SUSPECT, PURRRLOCK)] == [3, 3]
    assert faults == []
