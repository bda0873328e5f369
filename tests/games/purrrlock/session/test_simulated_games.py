import pytest

from companion.frozen import replace
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.sim.purrrlock.cards import Disagreement
from companion.sim.purrrlock.game import NAMES, PurrrlockGame
from companion.sim.purrrlock.players import RECKLESS, TIMID
from companion.table.events import StartGame


def play(table, players, misread=lambda view: view):
    table.tap(StartGame(PURRRLOCK, players.setup))
    while event := players.next_event(misread(table.game)):
        table.tap(event)
        assert table.view.notices == ()
    return players.table


def test_the_app_always_agrees_with_real_cards(table):
    games = [play(table, PurrrlockGame.any(seed)) for seed in range(20)]
    assert {game.caught for game in games} == {True, False}
    assert {len(game.seats) for game in games} == {2, 3, 4, 5}
    assert any(game.reshuffles for game in games)


@pytest.mark.parametrize("level", [Help.NONE, Help.FULL])
def test_it_agrees_when_the_cards_run_out(table, level):
    setup = Setup(tuple(Player(name, level) for name in NAMES))
    games = [play(table, PurrrlockGame(setup, seed, TIMID)) for seed in range(5)]
    assert any(game.cards_missed and any(seat.solved for seat in game.seats) for game in games)


def test_the_players_notice_an_app_that_forgets_a_penalty(table):
    players = PurrrlockGame(Setup((Player("Ada"), Player("Ben")), Options()), 1, RECKLESS)
    with pytest.raises(Disagreement, match="clean-up"):
        play(table, players, lambda view: replace(view, table=view.table.changing_all(forfeits_draw=False)))
