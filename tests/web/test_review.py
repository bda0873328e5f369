"""A review on a phone."""

from random import Random

import pytest

from companion.games.purrrlock.coach.tips import BetterCard, Known
from companion.sim.phones.phone import blocks_in
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.past_games import dealt_game, highly_suspect_game, purrrlock_game, store
from companion.table.events import StartPractice, Venue
from companion.table.history.events import ShowReview
from tests.catalogues import each_language_on_phones


def with_games(served, names):
    plays = [make(names, Random(3)) for make in (dealt_game, purrrlock_game)]
    plays.append(highly_suspect_game(names[:4], Random(0)))
    served.ask(lambda table: table.store.database.write(lambda db: store(db, plays)))


def at_the_table(served, number):
    served.tap(ShowReview(number))
    return served.view.history.review.moments


def test_a_phone_reviews_in_the_tables_words_and_leaves_the_table_alone(served):
    with_games(served, ["Ada", "Ben"])
    ada = served.phone("Ada")
    assert "history/review/3" in [block.get("place") for block in blocks_in(ada.go("history")["blocks"])]
    for number in (1, 2, 3):
        moments, before = at_the_table(served, number), served.view
        page = ada.go(f"history/review/{number}")
        onward = next(block for block in blocks_in(page["blocks"]) if block.get("style") == "caution")
        banner, marked = ada.go(onward["place"])["blocks"][0], next(one for one in moments if one.mark)
        assert (banner["sentence"], banner["detail"]) == (str(marked.sentence), str(marked.detail))
        assert ada.go(f"history/review/{number}/9999")["blocks"][0]["sentence"] == str(moments[-1].sentence)
        assert served.view == before
    served.tap(StartPractice(1, at_the_table(served, 1)[5].made, Venue.SCREEN))
    assert ada.look()["blocks"][-1]["buttons"][0]["label"] == "Practice"
    for place in ("4", "77/1"):
        assert "Only a finished game" in str(ada.go(f"history/review/{place}"))
    assert "Practice: Purrrlock" in str(ada.go("history/review/-1"))


@pytest.mark.long_browser
@each_language_on_phones
def test_its_pages_in_a_browser(served, phone, language):
    with_games(served, LONG_NAMES)
    ada, faults = phone("Ada", language=language), []
    ada.tap_on("[data-place=history]")
    faults += ada.inspect(f"review-{language}-list")
    for name, number, is_wanted in (
        ("dealt", 1, lambda moment: moment.mark == "star"),
        ("known", 1, lambda moment: isinstance(moment.tip, Known) and moment.tip.elsewhere),
        ("better", 1, lambda moment: isinstance(moment.tip, BetterCard)),
        ("real", 2, lambda moment: moment.mark == "star"),
        ("park", 3, lambda moment: moment.mark),
    ):
        at = next(at for at, moment in enumerate(at_the_table(served, number)) if is_wanted(moment))
        ada.page.evaluate(
            "(place) => { location.hash = `place=${place}`; }", f"history/review/{number}/{at - 1}"
        )
        ada.tap_on(f".primary[data-place='history/review/{number}/{at}']")
        ada.page.locator(f"main[data-at='history/review/{number}/{at}']").wait_for()
        faults += ada.inspect(f"review-{language}-{name}")
    assert faults == []
