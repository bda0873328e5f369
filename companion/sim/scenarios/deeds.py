"""The lines in which hands, fingers, faults or the simulated people do something."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from companion.cues import Press
from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import Place, Roll, Tilt
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.games.listed import GAMES
from companion.games.purrrlock.rules.actions import (
    AskGuess,
)
from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.state import PURRRLOCK, Setup
from companion.games.purrrlock.session.events import GoOn
from companion.grid import SIDES, Side, Square
from companion.rules.common import IllegalAction, choose, whole_number
from companion.rules.events import Event, Vocabulary
from companion.rules.game import names_in
from companion.rules.notation import Words
from companion.rules.seating import ChangeSeat
from companion.sim.faults import FAULTS, Aim, Fault, fingers
from companion.sim.highly_suspect.rocking import Style
from companion.sim.people.person import is_offered
from companion.sim.runs.game_run import GameRun
from companion.sim.scenarios.words import Deed, Failure, Header, member, misspelt, seconds
from companion.table.events import DismissNotice, Redo, Undo
from companion.table.player_events import HandSeatTo, TakeSeatBack

LIFTED_SECONDS, SETTLING_SECONDS = 0.25, 0.6
MOST_TURNS = 10_000
EXAMPLES = {
    "put": ("put red a2",),
    "lift": ("lift red",),
    "press": ("press north", "press north slam"),
    "push": ("push undo",),
    "tap": ("tap roll 2", "tap red c4", "tap c4", "tap north", "tap undo", 'tap "One too many"'),
    "seats": ("seats change", "seats stay"),
    "enter": ("enter guess Ada crow right",),
    "wait": ("wait 2.5",),
    "fault": ("fault brown-out",),
    "faults": ("faults all", "faults kill undo"),
    "play": ("play 2 turns", "play to the end"),
}
_DEALT_MOVES = ("investigate", "guess", "paws", "end-turn", "notebook", "cross-out", "bring-back")
_PLAIN_TAPS: dict[str, Event] = {"undo": Undo(), "redo": Redo()}
_PLAIN_TAPS |= {side.value: Tilt(side) for side in SIDES}


def read_deed(header: Header, words: Words) -> Deed:
    keyword, *rest = (word.lower() for word in words)
    match keyword, *rest:
        case "put", counter, square:
            return partial(_put, header.counter(counter), header.square(square))
        case "lift", counter:
            return partial(_put, header.counter(counter), None)
        case "press", side, *style if len(style) < 2:
            return partial(_press, member(side, SIDES, "side"), member((*style, "plain")[0], Style, "style"))
        case "push", button:
            return partial(_push, member(button, (Press.ROLL, Press.CONFIRM, Press.UNDO), "button"))
        case "tap", "stand-in" | "back", *_:
            return partial(_tap, _read_change_of_seats(header, words[1:]))
        case "tap", _, *_:
            return _read_tap(header, rest)
        case "enter", *_ if header.game != PURRRLOCK:
            raise IllegalAction(f"'enter' belongs to a game of {PURRRLOCK}")
        case "enter", _, *_:
            return partial(_tap, _read_entry(header.setup, words[1:]))
        case "seats", what:
            changing = choose(what, ["change", "stay"], "word") == "change"
            return lambda game_run: game_run.people.change_seats(changing)
        case "wait", _, *_:
            duration = seconds(" ".join(rest))
            return lambda game_run: game_run.sim.wait(duration)
        case "fault", name, *aims:
            fault = _possible_fault(header, name)
            return partial(_start, fault, _read_aim(header, fault, aims))
        case "faults", _, *_:
            return partial(_strike_at_random, read_faults(rest))
        case "play", "to", "the", "end":
            return partial(_play, None)
        case "play", count, "turn" | "turns":
            return partial(_play, whole_number(count, 0, MOST_TURNS, "the number of turns"))
    raise misspelt(*EXAMPLES[keyword])


def read_faults(words: Words) -> list[Fault]:
    """`all`, `none`, or names with spaces or commas between them."""
    names = [choose(name, ["all", "none", *FAULTS], "fault") for name in ",".join(words).split(",") if name]
    return [fault for fault in FAULTS.values() if "all" in names or fault.name in names]


def _possible_fault(header: Header, name: str) -> Fault:
    fault = FAULTS[choose(name, list(FAULTS), "fault")]
    if header.build not in fault.builds:
        raise IllegalAction(f"{fault.name} needs the build {' or '.join(sorted(fault.builds))}")
    if fault.needs_board and header.park is None:
        raise IllegalAction(f"{fault.name} needs a game with a park")
    return fault


def _read_aim(header: Header, fault: Fault, words: Words) -> Aim:
    aim, readers = Aim(), {"counter": header.counter, "square": header.square, "seconds": seconds}
    words = [word for word in words if word not in ("for", "s", "second", "seconds")]
    for word in words:
        kind = "square" if word[:1].isalpha() and word[-1].isdigit() else "counter"
        kind = kind if word[:1].isalpha() else "seconds"
        if kind not in fault.takes or getattr(aim, kind) is not None:
            takes = " and ".join(name if name == "seconds" else f"a {name}" for name in fault.takes)
            raise IllegalAction(f"{fault.name} takes {takes or 'nothing more'}, not {word[:40]!r}")
        aim = replace(aim, **{kind: readers[kind](word)})  # type: ignore[arg-type]
    return aim


def _read_change_of_seats(header: Header, words: Words) -> Event:
    change = Vocabulary([ChangeSeat]).read(words, names_in(header.setup))
    assert isinstance(change, ChangeSeat)
    return HandSeatTo(change.seat, *change.stand_in) if change.stand_in else TakeSeatBack(change.seat)


def _read_entry(setup: Setup, words: Words) -> Event:
    """A record line. With dealt cards it lacks what the app adds: a guess's answer, and the cards passed."""
    keyword = choose(words[0], _DEALT_MOVES, "move") if setup.options.dealt else words[0].lower()
    if keyword in ("ready", "end-turn"):
        if words[1:]:
            raise misspelt(f"enter {keyword}")
        return GoOn()
    read = partial(GAMES[PURRRLOCK].rules.read_action, setup)
    if not (setup.options.dealt and keyword in ("guess", "paws")):
        return cast(Event, read(words))
    if len(words) > 2 and words[-1].lower() not in ("right", "wrong"):
        guess = read([*words, "wrong"])
        if isinstance(guess.claim, Claim):
            return AskGuess(guess.seat, guess.claim, guess.paws)
    raise misspelt(f"enter {keyword} Ada crow 6")


def _read_tap(header: Header, words: Words) -> Deed:
    match words:
        case [name] if name in _PLAIN_TAPS:
            return partial(_tap, _PLAIN_TAPS[name])
        case ["roll" | "change-roll" as name, pips]:
            kind = Roll if name == "roll" else events.ChangeRoll
            return partial(_tap, kind(whole_number(pips, 1, 3, "a roll")))
        case [square] if len(square) < 4 and square[:1].isalpha() and square[1:].isdigit():
            return partial(_tap_lit_square, header.square(square))
        case [counter, square] if square[-1:].isdigit():
            if square.isdigit():
                choose(counter, ["roll", "change-roll"], "tap")
            return partial(_tap_square, header.counter(counter), header.square(square))
    return partial(_tap_label, " ".join(words))


def _put(counter: Counter, square: Square | None, game_run: GameRun) -> None:
    world = game_run.world
    if square and square in world.park.raised:
        raise Failure(f"room for {counter} on {square}", "that square is raised")
    if other := next((c for c, at in world.squares.items() if at == square and c is not counter), None):
        raise Failure(f"room for {counter} on {square}", f"{other} stands there")
    world.lift(counter)
    game_run.sim.wait(LIFTED_SECONDS)
    if square:
        world.put(counter, square)
        game_run.sim.wait(SETTLING_SECONDS)
    game_run.people.look_afresh()


def _press(side: Side, style: Style, game_run: GameRun) -> None:
    game_run.world.press(side, style)
    while not game_run.world.at_rest:
        game_run.sim.wait(0.1)
    game_run.sim.wait(LIFTED_SECONDS)
    game_run.people.look_afresh()


def _push(button: Press, game_run: GameRun) -> None:
    game_run.world.push(button)
    game_run.sim.wait(SETTLING_SECONDS)
    game_run.people.look_afresh()


def _tap(event: Event, game_run: GameRun) -> None:
    view = game_run.screen()
    if view is None or not is_offered(view, event):
        raise Failure("something like that to tap", f"the screen has none: {game_run.describe()}")
    game_run.sim.tap(event)
    game_run.people.look_afresh()


def _tap_square(counter: Counter, square: Square, game_run: GameRun) -> None:
    """What a touch of the counter and then the square does."""
    view = game_run.screen()
    meanings = [events.Identify(counter, square), Place(counter, square)]
    if (game := _park_game(game_run)) and isinstance(game.prompt, prompts.ConfirmCatch):
        meanings = []  # With the question open, naming the counter means "No, it is there".
    offered = (event for event in meanings if view and is_offered(view, event))
    _tap(next(offered, events.ReallyAt(counter, square)), game_run)


def _tap_lit_square(square: Square, game_run: GameRun) -> None:
    game = _park_game(game_run)
    if not (game and game.placing):
        raise Failure("a detective to put down", game_run.describe())
    _tap(Place(game.placing.detective, square), game_run)


def _park_game(game_run: GameRun) -> HighlySuspectView | None:
    view = game_run.screen()
    return view.game if view and isinstance(view.game, HighlySuspectView) else None


def _tap_label(label: str, game_run: GameRun) -> None:
    view = game_run.screen()
    offers = view.game.offers if view and view.game else ()
    events_by_label = {str(offer.label).lower(): offer.event for offer in offers}
    if view and (unread := [notice for notice in view.notices if not notice.dismissed]):
        events_by_label["notice"] = DismissNotice(unread[0].topic)
    try:
        choose(label, [*events_by_label, *_PLAIN_TAPS], "button")
    except IllegalAction as refusal:
        raise Failure(f"a button “{label}”", f"{game_run.describe()} ({refusal})") from None
    _tap(events_by_label[label], game_run)


def _start(fault: Fault, aim: Aim, game_run: GameRun) -> object:
    return game_run.scheduler.start(fault, aim)


def _strike_at_random(faults: Sequence[Fault], game_run: GameRun) -> None:
    if set(faults) & set(fingers.FAULTS):
        game_run.use_fingers()
    game_run.scheduler.strike_at_random([fault for fault in faults if game_run.can_have(fault)])


def _play(turns: int | None, game_run: GameRun) -> None:
    game_checker = game_run.game_checker
    last = game_checker.turns + (turns or 0) + (not game_checker.turns)  # Set-up ends like a turn.
    game_run.play(lambda: turns is not None and game_checker.turns >= last)
    if game_checker.divergence or game_checker.stuck:
        raise Failure(
            "the app to keep track of the game", game_checker.divergence or game_checker.stuck or ""
        )
