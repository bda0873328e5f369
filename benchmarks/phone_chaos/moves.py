"""The kinds of game, and a phone's choice among what its page offers."""

from random import Random
from typing import Any

from benchmarks.phone_chaos.phone import Message, Move, Phone
from companion.games.highly_suspect.rules import state as suspect
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.purrrlock.rules import state as purrrlock
from companion.games.purrrlock.rules.cards import DECK
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.table.events import StartGame

NAMES = ("Ada", "Ben", "Noor", "Kim", "Zoë")
START = "start/purrrlock"
DEALT, REAL_CARDS, SUSPECT = KINDS = ("dealt Purrrlock", "Purrrlock with real cards", "Highly Suspect!")
_LEFT_OUT = ("hint", "phone/rematch")  # A hint is not stored, and the run chooses the next game.
_PARK = Park.from_rows([".......", "..X....", ".......", "...C.X.", ".......", ".X.....", "....X.."])


def start_at_the_table(kind: str) -> StartGame[Any] | None:
    """A dealt game is started by a phone. In Highly Suspect! the fifth phone has no seat."""
    if kind == SUSPECT:
        four = (
            suspect.Player(name, suspect.usual_detectives(seat, 4)) for seat, name in enumerate(NAMES[:4])
        )
        return StartGame(HIGHLY_SUSPECT, suspect.Setup(tuple(four), _PARK))
    five = tuple(purrrlock.Player(name, Help.FULL) for name in NAMES)
    return StartGame(PURRRLOCK, purrrlock.Setup(five)) if kind == REAL_CARDS else None


def choose(phone: Phone, kind: str, chance: Random) -> Move | None:
    if kind != SUSPECT:
        last_call = any(one["action"]["name"] == "no-paws" for one in phone.controls)
        if "paws" in phone.places and chance.random() < (0.7 if last_call else 0.01):
            return _guess(phone, kind, chance, paws=True)
        if any(place.startswith("guess/") for place in phone.places) and chance.random() < 0.25:
            return _guess(phone, kind, chance, paws=False)
    controls = [one for one in phone.controls if one["action"]["name"] not in _LEFT_OUT]
    if controls:
        return _filled_in(chance.choice(controls), chance)
    out_of_turn = ("roll", {"pips": "1"}) if kind == SUSPECT else None
    return out_of_turn if chance.random() < 0.02 else None


def _guess(phone: Phone, kind: str, chance: Random, *, paws: bool) -> Move:
    suspect_, hour = map(str, chance.choice(DECK))
    claim = chance.choice([{"suspect": suspect_}, {"hour": hour}, {"suspect": suspect_, "hour": hour}])
    keyword, guess = "paws" if paws else "guess", {"seat": str(NAMES.index(phone.name)), **claim}
    if kind == DEALT:
        return f"ask-{keyword}", guess
    return keyword, {**guess, "answer": chance.choice(["right", "wrong"])}


def _filled_in(control: Message, chance: Random) -> Move:
    arguments = dict(control["action"]["arguments"])
    for field in control.get("blocks", ()):
        if "options" in field:
            values = chance.sample([one["value"] for one in field["options"]], field.get("least", 1))
            arguments[field["name"]] = values if values[1:] else values[0]
    return control["action"]["name"], arguments
