"""Computer levels playing Purrrlock Holmes against each other, through the real rules."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import cast

from companion.games.purrrlock.robots.levels import PLAYERS, ComputerPlayer, computer_move
from companion.games.purrrlock.rules.actions import Action
from companion.games.purrrlock.rules.dealt import dealer
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.rules.game import GAME
from companion.games.purrrlock.rules.state import Options, Player, Setup
from companion.progress import Progress, unseen
from companion.rules.play import Play
from companion.sim.highly_suspect.match import Tally
from companion.sim.match_memory import Memory


def computer_setup(levels: Sequence[str], *, easier_trail: bool = False) -> Setup:
    players = tuple(Player(f"{level} {seat + 1}", computer=level) for seat, level in enumerate(levels))
    return Setup(players, Options(dealt=True, easier_trail=easier_trail))


def play_game(
    setup: Setup, chance: Random, players: Mapping[str, ComputerPlayer] = PLAYERS
) -> Play[Setup, DealtState, Action]:
    play = cast(Play[Setup, DealtState, Action], Play(GAME, setup))
    while not (state := play.state).over:
        action = dealer.next_deal(state, chance.random) or dealer.next_clue(state)
        if action is None:
            move = computer_move(state, chance.random, players)
            assert move is not None, "every seat is a computer's"
            action = dealer.action_for(state, move)
        play.do(action)
    return play


def play_match(
    first: str,
    second: str,
    games: int,
    seed: int,
    players: Mapping[str, ComputerPlayer] = PLAYERS,
    memory: Memory | None = None,
    progress: Progress = unseen,
) -> tuple[Tally, int]:
    """Seats swap after every game. Also returns in how many games Furriarty was caught."""
    leads, caught, memory = [], 0, memory or Memory()
    for game in range(games):
        progress(game / games)
        seat = game % 2
        setup = memory.fit(computer_setup((second, first) if seat else (first, second)), seat)
        state = play_game(setup, Random(f"match {seed} game {game}"), players).state
        memory.note(GAME, setup, GAME.standings(state) or (), seat)
        leads.append(state.points(seat) - state.points(1 - seat))
        caught += not state.escaped
    wins, losses = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return Tally(wins, leads.count(0), losses, stalled=0), caught
