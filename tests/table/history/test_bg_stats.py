import json
from urllib.parse import parse_qs, urlsplit

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.rules.game import Standing
from companion.storage.history import Summary
from companion.storage.journal import Status
from companion.table.events import ContinueGame, Undo
from companion.table.history.bg_stats import play_link
from tests.table.history.family import Family, suspect


def sent(result):
    link = urlsplit(play_link(result, str(GAMES[result.game].title)))
    assert link[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html")
    (data,) = parse_qs(link.query)["data"]
    return json.loads(data)


def test_a_finished_game_is_handed_over_with_its_names_intact(tmp_path):
    family = Family(tmp_path, suspect("Zoë & Co #1", "A+B=100%"))
    family.send(ContinueGame(HIGHLY_SUSPECT, 1))
    play = sent(family.table.view.result)
    assert (play["game"]["name"], play["playDate"]) == ("Highly Suspect!", "2026-01-01 18:00:00")
    assert [(one["name"], one["score"], one["winner"], one["rank"]) for one in play["players"]] == [
        ("Zoë & Co #1", 6, True, 1),
        ("A+B=100%", 1, False, 2),
    ]
    family.send(Undo())
    assert family.table.view.result is None


def test_winner_is_sent_even_when_nobody_won():
    standings = (Standing(2, demoted=True), Standing(2))
    play = sent(Summary(1, PURRRLOCK, 0, Status.FINISHED, ("Ada", "Ben"), standings))
    assert [(one["winner"], one["rank"]) for one in play["players"]] == [(False, 2), (False, 1)]


def test_unknown_values_are_left_out():
    standings = (Standing(None, won=True), Standing(None))
    play = sent(Summary(1, HIGHLY_SUSPECT, 0, Status.FINISHED, ("Ada", "Ben"), standings))
    assert "bggId" not in play["game"]
    assert play["game"]["noPoints"]
    assert ["score" in one for one in play["players"]] == [False, False]
