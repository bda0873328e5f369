"""A dealt game as lines of a record. docs/records-purrrlock.md lists them."""

from collections.abc import Sequence

from companion.games.purrrlock.rules import lines as real_cards
from companion.games.purrrlock.rules.actions import Clue, CrossOut, Guess, UseNotebook
from companion.games.purrrlock.rules.cards import Card, Suspect
from companion.games.purrrlock.rules.dealt.actions import (
    Action,
    Draw,
    DrawCase,
    Investigate,
    LayTrail,
    Pass,
    Shuffle,
)
from companion.games.purrrlock.rules.dealt.card_sets import UNSEEN
from companion.games.purrrlock.rules.dealt.state import LEVELS, DealtSetup
from companion.games.purrrlock.rules.trail import TOKEN_VALUES
from companion.rules.common import IllegalAction, choose, seat_of, whole_number
from companion.rules.game import Words
from companion.rules.seating import SEAT_LINES, ChangeSeat, read_change, write_change

DEALT_LINE = ("option", "cards", "app")
SECRET = "-"
_TRAILS = ("printed", "easier")
_EXAMPLES = {
    "trail": "trail 1 3 2 2 1 3 3 2 1 1 2",
    "shuffle": "shuffle crow 6 rat 5 goose 4",
    "case": "case Ada crow 6",
    "draw": "draw Ada rat 5 goose 4",
    "investigate": "investigate Ada rat 5 goose 4",
    "pass": "pass Ada rat 5 goose 4",
    **SEAT_LINES,
}
_AS_WITH_REAL_CARDS = ("clue", "guess", "paws", "notebook", "cross-out", "bring-back")
_WITH_CARDS: dict[str, type[Draw | Investigate | Pass]] = {
    "draw": Draw,
    "investigate": Investigate,
    "pass": Pass,
}


class SetupLines:
    """Players and most options are written as for real cards."""

    def __init__(self) -> None:
        self._common = real_cards.SetupLines()
        self._says_dealt = False
        self._computers: dict[str, str] = {}
        self._easier_trail = False

    def take(self, words: Words) -> bool:
        match [word.lower() for word in words]:
            case list(line) if tuple(line) == DEALT_LINE:
                self._says_dealt = True
            case ["option", "trail", value]:
                self._easier_trail = choose(value, _TRAILS, "value for trail") == "easier"
            case ["option", "trail", *_]:
                raise IllegalAction("option trail takes one value")
            case ["option", "cards", *_]:
                raise IllegalAction(f"write this line like: {' '.join(DEALT_LINE)}")
            case ["option", "referee" | "tokens" as name, *_]:
                raise IllegalAction(f"a game that the app deals has no option {name}")
            case ["computer", _, level]:
                self._computers[words[1]] = choose(level, LEVELS, "level")
            case ["computer", *_]:
                raise IllegalAction("write this line like: computer Ada easy")
            case ["player" | "option", *_]:
                self._common.take(words)
            case _:
                choose(words[0], ["player", "option", "computer", *_EXAMPLES, *_AS_WITH_REAL_CARDS], "line")
                return False
        return True

    def finish(self) -> DealtSetup:
        if not self._says_dealt:
            raise IllegalAction(
                f"computer players, and the options trail and screens, need: {' '.join(DEALT_LINE)}"
            )
        common = self._common.finish()
        levels = {seat_of(name, common.names): level for name, level in self._computers.items()}
        return DealtSetup(
            common.players,
            common.options,
            computers=tuple(map(levels.get, range(len(common.players)))),
            easier_trail=self._easier_trail,
        )


def write_setup(setup: DealtSetup) -> list[Words]:
    lines: list[Words] = [DEALT_LINE, *real_cards.write_setup(setup)]
    lines += [["option", "trail", "easier"]] if setup.easier_trail else []
    return lines + [
        ["computer", name, level] for name, level in zip(setup.names, setup.computers, strict=True) if level
    ]


def read_action(setup: DealtSetup, words: Words) -> Action:
    if words[0].lower() in ("player", "option", "computer"):
        raise IllegalAction("players and options must come before the first action")
    keyword = choose(words[0], [*_EXAMPLES, *_AS_WITH_REAL_CARDS], "line")
    match keyword, words[1:]:
        case _ if keyword in _AS_WITH_REAL_CARDS:
            action = real_cards.read_action(setup, words)
            assert isinstance(action, Clue | Guess | UseNotebook | CrossOut)
            return action
        case "trail", [_, *_] as values:
            return LayTrail(tuple(map(_value, values)))
        case "shuffle", [_, *_] as cards:
            return Shuffle(() if list(cards) == [SECRET] else _cards(cards))
        case "case", [name, *card] if len(_cards(card)) == 1:
            return DrawCase(seat_of(name, setup.names), _cards(card)[0])
        case "draw" | "investigate" | "pass", [name, *cards]:
            return _WITH_CARDS[keyword](seat_of(name, setup.names), _cards(cards))
        case _ if keyword in SEAT_LINES:
            return read_change(setup.names, words, LEVELS)
    raise IllegalAction(f"write this line like: {_EXAMPLES[keyword]}")


def write_action(setup: DealtSetup, action: Action) -> Words:
    match action:
        case Clue() | Guess() | UseNotebook() | CrossOut():
            return real_cards.write_action(setup, action)
        case LayTrail(values):
            return ["trail", *(str(value or SECRET) for value in values)]
        case Shuffle(cards):
            return ["shuffle", *(_words(cards) or [SECRET])]
        case DrawCase(seat, card):
            return ["case", setup.names[seat], *_words([card])]
        case Draw(seat, cards) | Investigate(seat, cards) | Pass(seat, cards):
            keyword = next(word for word, kind in _WITH_CARDS.items() if isinstance(action, kind))
            return [keyword, setup.names[seat], *_words(cards)]
        case ChangeSeat():
            return write_change(setup.names, action)


def _words(cards: Sequence[Card]) -> list[str]:
    return [word for card in cards for word in ([SECRET] if card == UNSEEN else str(card).split())]


def _cards(words: Words) -> tuple[Card, ...]:
    cards, rest = [], iter(words)
    for word in rest:
        if word == SECRET:
            cards.append(UNSEEN)
        else:
            suspect = Suspect(choose(word, list(Suspect), "suspect"))
            cards.append(Card(suspect, whole_number(next(rest, ""), 1, 12, "an hour")))
    return tuple(cards)


def _value(word: str) -> int | None:
    if word == SECRET:
        return None
    return whole_number(word, min(TOKEN_VALUES), max(TOKEN_VALUES), "a Paw Print's value")
