"""The audit of places, over dealt games in which people make random legal moves."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from companion.games.purrrlock.rules.actions import AskGuess, CrossOut, Investigate
from companion.games.purrrlock.rules.cards import DECK, Claim
from companion.games.purrrlock.rules.dealt.card_sets import cards_in
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.screens.dealt_play import main_place
from companion.games.purrrlock.session.events import GoOn
from companion.sim.app import SimulatedApp
from companion.table.events import StartGame
from tests.games.purrrlock.rules.dealt.tables import NAMES
from tests.ui.places import Layout, PlaceAudit

LAYOUT = Layout(
    main=main_place,
    meaning=lambda event: Investigate if isinstance(event, Investigate) else event,
    in_play=lambda game: not game.table.over,
)


def audit_dealt_game(number):
    chance, audit = Random(number), PlaceAudit(LAYOUT)
    computers = [None, *(chance.choice([None, "easy", "greedy"]) for _ in range(1 + number % 4))]
    chance.shuffle(computers)
    players = tuple(
        Player(name, chance.choice(list(Help)), level) for name, level in zip(NAMES, computers, strict=False)
    )
    with TemporaryDirectory() as folder:
        sim = SimulatedApp(Path(folder), seed=number)
        sim.tap(StartGame(PURRRLOCK, Setup(players, Options(dealt=True))))
        while (game := sim.view.game).news or not game.table.over:
            audit.see(sim.view)
            events = [] if game.news else [event for event in _tries(game, chance) if game.allows(event)]
            if events:
                sim.tap(chance.choice(events))
            else:
                sim.wait(1)
        sim.close()
    return audit


def _tries(game, chance):
    table = game.table
    yield from [
        Investigate(table.active, table.detectives[table.active].hand[: table.to_show]),
        GoOn(),
    ] * 3
    seat = chance.choice(table.seats)
    yield CrossOut(seat, (chance.choice(DECK),))
    if table.candidates(seat).bit_count() < 5:
        claim = Claim(*chance.choice(cards_in(table.candidates(seat))))
        yield from (AskGuess(seat, claim), AskGuess(seat, claim, paws=True))
