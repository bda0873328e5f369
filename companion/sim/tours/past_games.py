"""A family's past games, for the tours, the tests and the benchmarks."""

import sqlite3
from collections.abc import Sequence
from random import Random

from companion.frozen import replace
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.cards import Card, Claim, Suspect
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Player, Setup
from companion.rules.play import Play
from companion.sim.highly_suspect.match import computer_setup, play_game
from companion.sim.purrrlock import match as dealt
from companion.sim.purrrlock import players as said
from companion.sim.purrrlock.cards import CardTable
from companion.storage.game_rows import write_journal
from companion.storage.journal import Journal
from companion.storage.records import AnyPlay

FIRST_EVENING = 1_767_290_400  # 1 January 2026.
_DAY = 86_400


def highly_suspect_game(names: Sequence[str], chance: Random, park: Park = DEFAULT_PARK) -> AnyPlay:
    """Played like children, who miss some catches."""
    setup = computer_setup(["easy"] * len(names), park)
    people = tuple(
        replace(one, name=name, computer=None) for one, name in zip(setup.players, names, strict=True)
    )
    return Play(GAMES[HIGHLY_SUSPECT].rules, replace(setup, players=people), play_game(setup, chance).actions)


def purrrlock_game(names: Sequence[str], chance: Random, temper: said.Temper = said.KEEN) -> AnyPlay:
    play = Play(GAMES[PURRRLOCK].rules, Setup(tuple(Player(name, Help.FULL) for name in names)))
    for happening in said.Players(CardTable(len(names), chance), chance, temper).play():
        match happening:
            case said.Shown(seat, (suspect, hour), lead):
                play.do(actions.Clue(seat, Card(Suspect(suspect), hour), lead))
            case said.Guessed(seat, named, at, right, paws):
                play.do(actions.Guess(seat, Claim(Suspect(named) if named else None, at), right, paws))
            case said.KnockedOver(seats):
                play.do(actions.Knock(seats))
            case said.CleanedUp(cards_left):
                if len(play.state.clean_ups) > 1:
                    play.do(actions.CardsLeft(cards_left))
                play.do(actions.EndTurn())
    play.do(
        *(actions.ShowToken(place, chance.randint(1, 3)) for place in range(len(play.state.trail.holders)))
    )
    return play


def dealt_game(names: Sequence[str], chance: Random, robots: int = 0) -> AnyPlay:
    """Purrrlock Holmes on the screen, played like children. The last seats may stay robots'."""
    played = dealt.play_game(dealt.computer_setup(["easy"] * (len(names) + robots)), chance)
    players = (*map(Player, names), *played.setup.players[len(names) :])
    return Play(played.game, replace(played.setup, players=players), played.actions)


def family_games(names: Sequence[str], count: int, chance: Random) -> list[AnyPlay]:
    """The two games by turns, each with some of these people."""
    plays = []
    for index in range(count):
        if index % 2:
            players = chance.sample(names, chance.randint(2, min(5, len(names))))
            plays.append(purrrlock_game(players, chance, said.KEEN if index % 3 else said.TIMID))
        else:
            plays.append(
                highly_suspect_game(chance.sample(names, chance.randint(2, min(4, len(names)))), chance)
            )
    return plays


def store(db: sqlite3.Connection, plays: Sequence[AnyPlay], times: int = 1) -> None:
    """One a day, and all of them so many times over."""
    journals = [Journal.begin(play, seed, 0) for seed, play in enumerate(plays)]
    for day, journal in enumerate(journals * times):
        write_journal(db, replace(journal, started=FIRST_EVENING + day * _DAY))
