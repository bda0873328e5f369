"""The `expect` lines. Each looks at the screen as it is at that moment."""

from collections.abc import Callable
from functools import partial

from companion.games.highly_suspect.rules.counters import Counter, Position
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.games.purrrlock.session.view import PurrrlockView
from companion.health import Condition
from companion.rules.common import choose, whole_number
from companion.rules.names import find_name
from companion.rules.notation import Words
from companion.sim.runs.game_run import GameRun
from companion.sim.scenarios.words import Deed, Failure, Header, member, misspelt
from companion.sim.user import first_page
from companion.table.events import Device
from companion.table.view import View
from companion.ui.page import Text

Look = Callable[[GameRun, View], str | None]  # Says what happened instead, if anything.

EXAMPLES = {
    "says": 'expect says "roll the die"',
    "notice": 'expect notice "Check its cable"',
    "no": "expect no notice, or: expect no doubts",
    "turn": "expect turn Ada",
    "seat": "expect seat Ada Cleo",
    "pips": "expect pips 2",
    "cards": "expect cards Ada 1",
    "agreement": "expect agreement",
    "finished": "expect finished",
    **{device.value: f"expect {device} working" for device in Device},
    **{counter.value: f"expect {counter} c4" for counter in Counter},
}


def read_expectation(header: Header, words: Words) -> Deed:
    if len(words) < 2:
        raise misspelt(EXAMPLES["says"], EXAMPLES["red"])
    return partial(_expect, " ".join(words[1:]), _read_look(header, words[1:]))


def _read_look(header: Header, words: Words) -> Look:
    keyword = choose(words[0], list(EXAMPLES), "expectation")
    if keyword in ("pips", "cards", "agreement"):
        header.require_park_game(f"expect {keyword}")
    match keyword, *words[1:]:
        case "says", _, *_:
            return partial(_says, " ".join(words[1:]))
        case "notice", _, *_:
            return partial(_notice, " ".join(words[1:]))
        case "no", what:
            return _no_doubts if choose(what, ["notice", "doubts"], "word") == "doubts" else _no_notice
        case "turn", name:
            return partial(_turn, header.seat(name))
        case "seat", owner, name:
            return partial(_sits, header.seat(owner), name)
        case "pips", count:
            return partial(_pips, whole_number(count, 0, 3, "pips"))
        case "cards", name, count:
            return partial(_cards, header.seat(name), whole_number(count, 0, 40, "cards"))
        case ("agreement",):
            return _agreement
        case ("finished",):
            return _finished
        case device, condition if device in list(Device):
            return partial(_condition, device, member(condition, Condition, "condition"))
        case counter, square if counter in list(Counter):
            return partial(_stands, header.counter(counter), header.square(square))
    raise misspelt(EXAMPLES[keyword])


def _expect(expected: str, look: Look, game_run: GameRun) -> None:
    view = game_run.screen()
    if instead := look(game_run, view) if view and view.game else game_run.describe():
        raise Failure(expected, instead)


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").split())


def _says(text: str, game_run: GameRun, view: View) -> str | None:
    """A scene or a warning may cover the game's sentences, and a scene has its own."""
    assert view.game is not None
    page = first_page(view)
    drawn = [mark.text for mark in page.marks if isinstance(mark, Text)]
    sentences = [str(view.game.sentence), str(view.game.detail), *(line.text for line in page.spoken)]
    shown = [one for one in dict.fromkeys(sentences) if one and _plain(one) in map(_plain, drawn)]
    if any(_plain(text) in _plain(sentence) for sentence in shown):
        return None
    return f"the screen says {' '.join(f'“{sentence}”' for sentence in shown) or 'nothing'}"


def _notices(view: View) -> str:
    return " ".join(f"“{notice.text}”" for notice in view.notices)


def _notice(text: str, game_run: GameRun, view: View) -> str | None:
    return None if _plain(text) in _plain(_notices(view)) else _no_notice(game_run, view) or "there is none"


def _no_notice(game_run: GameRun, view: View) -> str | None:
    return f"the screen warns {_notices(view)}" if view.notices else None


def _no_doubts(game_run: GameRun, view: View) -> str | None:
    doubts = game_run.game_checker.needless_doubts
    return f"with nothing wrong, the app said “{doubts[0]}”" if doubts else None


def _turn(seat: int, game_run: GameRun, view: View) -> str | None:
    if not isinstance(view.game, HighlySuspectView | PurrrlockView):
        return "the screen shows no game"
    active = view.game.table.active if isinstance(view.game, PurrrlockView) else view.game.active
    return None if active == seat else f"it is the turn of {game_run.setup.players[active].name}"


def _sits(seat: int, name: str, game_run: GameRun, view: View) -> str | None:
    assert view.game is not None
    sitting = view.game.occupants[seat].name
    return None if find_name(name, [sitting]) else f"{sitting} sits there"


def _pips(count: int, game_run: GameRun, view: View) -> str | None:
    pips = view.game.pips if isinstance(view.game, HighlySuspectView) else None
    return None if pips == count else f"the screen has {pips}"


def _cards(seat: int, count: int, game_run: GameRun, view: View) -> str | None:
    if not isinstance(game := view.game, HighlySuspectView):
        return "the screen shows no reward cards"
    return None if game.cards[seat] == count else f"the screen has {game.cards[seat]}"


def _stands(counter: Counter, square: object, game_run: GameRun, view: View) -> str | None:
    shown = game_run.drawn().get(counter)
    return None if shown == square else f"the screen has it on {shown or 'no square'}"


def _agreement(game_run: GameRun, view: View) -> str | None:
    shown, real = game_run.drawn(), game_run.world.squares
    return None if shown == real else f"the screen has {_listed(shown)}; the table has {_listed(real)}"


def _listed(position: Position) -> str:
    return (
        ", ".join(f"{counter} {position[counter]}" for counter in Counter if counter in position) or "nothing"
    )


def _finished(game_run: GameRun, view: View) -> str | None:
    scored = view.game.scores if isinstance(view.game, HighlySuspectView) else view.result
    return None if scored else game_run.describe()


def _condition(device: str, condition: Condition, game_run: GameRun, view: View) -> str | None:
    found = getattr(view.sensors, device).condition
    return None if found is condition else f"it is {found}"
