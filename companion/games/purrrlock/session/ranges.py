"""Refusing events whose fields are out of range, before the rules use them as indexes."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict

from companion.frozen import Frozen
from companion.games.purrrlock.rules.actions import Action, Hide
from companion.games.purrrlock.rules.cards import DECK, HOURS, Card, Claim, Suspect, Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.trail import LONGEST_TRAIL, TOKEN_VALUES
from companion.games.purrrlock.session.events import AskGuess, Peek
from companion.language import _
from companion.rules.common import IllegalAction


def check_ranges(event: Frozen, players: int) -> None:
    """A field means the same in every event and action, so its name says what it may hold."""
    is_seat, is_value = _among(range(players)), _among(TOKEN_VALUES)
    tests: dict[str, Callable[[Any], bool]] = {
        "action": lambda action: isinstance(action, Action),
        "seat": lambda seat: is_seat(seat) or (seat is None and isinstance(event, Peek)),
        "owner": is_seat,
        "seats": lambda seats: type(seats) is tuple and all(map(is_seat, seats)),
        "card": lambda card: _is_card(card) or (card is None and isinstance(event, Hide)),
        "cards": lambda cards: (
            type(cards) is tuple and 0 < len(cards) <= len(DECK) and all(map(_is_card, cards))
        ),
        "level": lambda level: type(level) is Help,
        "total": _among(range(LONGEST_TRAIL * max(TOKEN_VALUES) + 1)),
        "claim": lambda claim: _is_claim(claim) or (type(claim) is Unnamed and type(event) is not AskGuess),
        "entry": lambda entry: _is_card(entry) or _is_claim(entry),
        "count": _among(range(len(DECK) + 1)),
        "place": _among(range(LONGEST_TRAIL)),
        "value": is_value,
        "values": lambda values: type(values) is tuple and all(map(is_value, values)),
    }
    for name, value in asdict(event).items():
        if not tests.get(name, lambda switch: type(switch) is bool)(value):
            raise IllegalAction(_("That entry is refused: its “{field}” is out of range.").format(field=name))
        if name == "action":
            check_ranges(value, players)


def _among(numbers: range | tuple[int, ...]) -> Callable[[object], bool]:
    return lambda number: type(number) is int and number in numbers


def _is_card(card: object) -> bool:
    return isinstance(card, Card) and type(card.suspect) is Suspect and _among(HOURS)(card.hour)


def _is_claim(claim: object) -> bool:
    if not isinstance(claim, Claim):
        return False
    return isinstance(claim.suspect, Suspect | None) and (claim.hour is None or _among(HOURS)(claim.hour))
