"""What the players mean to do in each kind of game. Moves of different seats in one list are made at once."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import asdict

from companion.games.highly_suspect.rules import actions as park
from companion.games.highly_suspect.rules.state import DIE_FACES
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.events import Confirm
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.actions import AskGuess, AskLead, Investigate
from companion.games.purrrlock.rules.cards import DECK, Card, Claim
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import LEVELS, PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.events import GoOn, NoPaws
from companion.rules.events import Event
from companion.sim.phones.served import Served
from companion.table.events import StartGame
from companion.table.readers import Seat
from tests.web.highly_suspect_player import good_tilt, sending, start


class Move(NamedTuple):
    seat: int
    event: Event  # That the table must get for it.
    send: str  # This and the rest are CSS selectors.
    ticks: Sequence[str] = ()
    opener: str | None = None  # Of the page that has its form.
    plain: bool = True  # Part of a plain turn, unlike a new case, a catch or the game's end.


Script = Iterator[list[Move]]  # An empty list: nobody can move just now.


def highly_suspect(served: Served, names: Sequence[str], chance: Random) -> Script:
    start(served, names, pile=(0, 1, 2, 3), app_die=chance.random() < 0.5, app_cards=chance.random() < 0.5)
    was_placing = False
    while not isinstance((game := served.view.game).prompt, prompts.Result):
        seat, plain = game.acting, not was_placing
        was_placing = bool(game.placing)
        if game.placing:
            square = game.placing.square or chance.choice(sorted(game.board.lit))
            yield [
                Move(seat, park.Place(game.placing.detective, square), sending("place", square), plain=False)
            ]
        elif isinstance(game.prompt, prompts.RollDie):
            pips = chance.choice(DIE_FACES)
            yield [Move(seat, park.Roll(pips), sending("roll", pips), plain=plain)]
        elif isinstance(game.prompt, prompts.TiltBoard):
            side = served.ask(lambda table: good_tilt(table.activity.play, chance))
            yield [Move(seat, park.Tilt(side), sending("tilt", side), plain=plain)]
        elif isinstance(game.prompt, prompts.EnterCards) and not game.end_unconfirmed:
            values = tuple(chance.randrange(4) for _card in range(game.prompt.count))
            ticks = [_tick(f"card-{number}", value) for number, value in enumerate(values, start=1)]
            yield [Move(seat, park.ShowCards(seat, values), _submit("cards"), ticks, plain=False)]
        else:
            yield [Move(seat, Confirm(), sending("confirm"), plain=False)]


def dealt_cards(served: Served, names: Sequence[str], chance: Random) -> Script:
    """A computer plays too, so pages also change by its moves and by timers."""
    people = (Player(name, chance.choice(list(Help))) for name in names)
    players = (*people, Player("Robot", computer=chance.choice(LEVELS)))
    served.tap(StartGame(PURRRLOCK, Setup(players, Options(dealt=True))))
    while not (game := served.view.game).table.over:
        truth = served.ask(lambda table: table.activity.state)
        seat, views = truth.active, _views(served, names)
        if game.last_call:
            yield _last_call(views)
        elif seat >= len(names):
            yield []
        elif views[seat].allows(show := Investigate(seat, truth.detectives[seat].hand[:2])):
            yield [Move(seat, show, _submit("investigate"), [_tick("cards", card) for card in show.cards])]
        elif not views[seat].allows(GoOn()):
            yield []
        elif views[seat].may_guess(seat) and chance.random() < 0.4:
            yield [_guess(seat, _some_claim(truth.detectives[seat].case, chance))]
        else:
            yield [Move(seat, GoOn(), sending("go-on"))]


def real_cards(served: Served, names: Sequence[str], chance: Random) -> Script:
    """With the referee. Each player has a part of the deck to themselves, so that no card comes twice."""
    deck, seats = chance.sample(DECK, len(DECK)), range(len(names))
    piles = [deck[seat :: len(names)] for seat in seats]
    cases: dict[int, Card] = {}

    def clue(seat: int) -> Move:
        card = piles[seat].pop()
        return Move(
            seat,
            AskLead(seat, card),
            f"button[name=hour][value='{card.hour}']",
            [_tick("suspect", card.suspect)],
        )

    def new_case(seat: int) -> Move:
        card = cases[seat] = piles[seat].pop()
        ticks = [_tick("suspect", card.suspect), _tick("hour", card.hour)]
        send = f'{sending("hide")}[data-action*=\'"seat":"{seat}"\'] [type=submit]'
        return Move(
            (seat + 1) % len(names),
            actions.Hide(seat, card),
            send,
            ticks,
            f"[data-place='secret/{seat}']",
        )

    options = Options(referee=True, app_tokens=chance.random() < 0.5)
    served.tap(StartGame(PURRRLOCK, Setup(tuple(Player(name, Help.FULL) for name in names), options)))
    yield [Move(0, GoOn(), sending("go-on"))]
    yield _not_plain([*map(new_case, seats), *map(clue, [*seats] * 2)])
    while not (game := served.view.game).table.over:
        seat = game.table.active
        if game.last_call:
            yield _last_call(_views(served, names))
            continue
        yield [clue(seat), clue(seat)]
        if chance.random() < 0.4 and len(piles[seat]) >= 3 + 2 * game.table.trail.ahead:
            yield [_guess(seat, claim := _some_claim(cases[seat], chance))]
            if served.view.game.table.over:
                break
            if claim.fits(cases[seat]):
                yield _not_plain([new_case(seat), clue(seat), clue(seat)])
        yield [Move(seat, GoOn(), sending("go-on"))]
    trail = served.view.game.table.trail
    values = {
        place: chance.randint(1, 3) for place in range(len(trail.holders)) if trail.values[place] is None
    }
    yield [
        Move(
            trail.holders[place],
            actions.ShowToken(place, value),
            f'[data-action*=\'"place":"{place + 1}","value":"{value}"\']',
            plain=False,
        )
        for place, value in values.items()
    ]


KINDS: dict[str, Callable[[Served, Sequence[str], Random], Script]] = {
    "highly-suspect": highly_suspect,
    "dealt": dealt_cards,
    "real-cards": real_cards,
}


def _not_plain(moves: list[Move]) -> list[Move]:
    return [move._replace(plain=False) for move in moves]


def _views(served: Served, names: Sequence[str]) -> list[Any]:
    return served.ask(lambda table: [table.view_for(Seat(seat)).game for seat in range(len(names))])


def _last_call(views: Sequence[Any]) -> list[Move]:
    return [
        Move(seat, NoPaws(seat), sending("no-paws"), plain=False)
        for seat, view in enumerate(views)
        if view.allows(NoPaws(seat))
    ]


def _some_claim(case: Card, chance: Random) -> Claim:
    return chance.choice([Claim(*case), Claim(case.suspect), Claim(hour=case.hour % 12 + 1)])


def _guess(seat: int, claim: Claim) -> Move:
    ticks = [_tick(name, value) for name, value in asdict(claim).items() if value]
    send = _submit("ask-guess")
    return Move(seat, AskGuess(seat, claim), send, ticks, ".controls [data-place^='guess/']")


def _tick(field: str, value: object) -> str:
    return f"input[name={field}][value='{value}']"


def _submit(action: str) -> str:
    return f"{sending(action)} [type=submit]"
