"""Plays Highly Suspect! through phones' pages. Only the choice of a good tilt looks at the table."""

from random import Random

from companion.games.highly_suspect.coach.hints import hint
from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.settings import park_in_use
from companion.games.highly_suspect.rules.state import (
    HIGHLY_SUSPECT,
    Options,
    Player,
    Setup,
    usual_detectives,
)
from companion.games.highly_suspect.session import view as prompts
from companion.grid import SIDES
from companion.table.events import StartGame

MOST_TAPS = 400


def start(served, names, *, board=True, park=None, **options):
    players = tuple(Player(name, usual_detectives(seat, len(names))) for seat, name in enumerate(names))
    park = park or park_in_use(served.view.settings) if board else None
    refusal = served.tap(StartGame(HIGHLY_SUSPECT, Setup(players, park, Options(**options))))
    assert refusal is None, refusal.reason


def next_taps(served, chance):
    """CSS selectors of what the acting player taps next."""
    game = served.view.game
    if game.placing:
        return [f"button.spot:nth-of-type({chance.randint(1, len(game.board.lit))})"]
    match game.prompt:
        case prompts.ScoreTurn() if game.pips:
            return [sending("caught", chance.choice(game.setup.detectives))]
        case prompts.RollDie() if game.on_screen:
            return [sending("throw")]
        case prompts.RollDie() | prompts.ScoreTurn():
            return [sending("roll", chance.randint(1, 3))]
        case prompts.TiltBoard():
            return [sending("tilt", served.ask(lambda table: good_tilt(table.activity.play, chance)))]
        case prompts.EnterCards(count=count) if not game.end_unconfirmed:
            return [*(f"[name=card-{n + 1}][value='{(n + 2) % 4}']" for n in range(count)), "[type=submit]"]
    return [sending("confirm")]


def good_tilt(play, chance):
    """Never the latest side again, which the table would take for a repeat."""
    latest = [action.side for action in play.actions if isinstance(action, Tilt)][-1:]
    sides = [*hint(play.state).line[:1], *chance.sample(SIDES, 2)]
    return next(side for side in sides if side not in latest)


def sending(action, value=None):
    named = f'[data-action^=\'{{"name":"{action}"\']'
    return named if value is None else f"{named}[data-action*=':\"{value}\"']"


def play(served, phones, *, seed=0, before_each_move=lambda: None, until=None):
    """`phones` are by seat, and have `follow` and `tap_on`. Plays to the result, unless told otherwise."""
    chance = Random(seed)
    for _tap in range(MOST_TAPS):
        game = served.view.game
        if until(game) if until else isinstance(game.prompt, prompts.Result):
            return
        before_each_move()
        phone, revision = phones[game.acting], served.view.revision
        phone.follow(served)
        for selector in next_taps(served, chance):
            phone.tap_on(selector)
        now = served.view.game
        before = (revision, game.prompt, game.end_unconfirmed)
        assert (served.view.revision, now.prompt, now.end_unconfirmed) != before, game.prompt
    raise AssertionError("the game did not end")
