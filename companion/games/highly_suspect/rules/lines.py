"""Set-ups and actions as the lines of a record. docs/records.md describes them."""

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import (
    Action,
    Catch,
    Correct,
    KeepScoreOnly,
    MendPark,
    Place,
    Roll,
    ShowCards,
    Stop,
    Tilt,
)
from companion.games.highly_suspect.rules.counters import DETECTIVES, Counter
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import LARGEST, Park, check_row
from companion.games.highly_suspect.rules.state import (
    FEWEST_CARDS,
    HIGHEST_CARD,
    LEVELS,
    LONGEST_HEAD_START,
    MOST_CARDS,
    Options,
    Player,
    Setup,
    usual_detectives,
)
from companion.grid import SIDES, Side, Square
from companion.rules.common import IllegalAction, choose, seat_of, stored_name, whole_number
from companion.rules.game import Words
from companion.rules.seating import SEAT_LINES, ChangeSeat, read_change, write_change

# Each two-way option: its field, and its words for False and True.
_SWITCHES = {
    "pips": ("all_pips", ("optional", "all")),
    "cards-per": ("per_detective", ("player", "detective")),
    "die": ("app_die", ("real", "app")),
    "cards": ("app_cards", ("real", "app")),
}
_EXAMPLES = {
    "place": "place red a5",
    "roll": "roll 2",
    "tilt": "tilt north",
    "stop": "stop",
    "correct": "correct red c4",
    "square": "square c4 raised",
    "score-only": "score-only",
    "catch": "catch red",
    "cards": "cards Ada 3 0 2",
    **SEAT_LINES,
}
_SETUP_EXAMPLES = {
    "player": "player Ada red",
    "option": "option cards-to-end 4",
    "row": "row ..X.C..X.",
    "no-park": "no-park",
    "computer": "computer Ada easy",
    "no-hints": "no-hints Ada",
    "head-start": "head-start Ada 2",
}


class SetupLines:
    def __init__(self) -> None:
        self._players: list[Player] = []
        self._rows: list[str] = []
        self._options = Options()
        self._has_park = True

    def take(self, words: Words) -> bool:
        keyword = words[0].lower()
        match keyword, *words[1:]:
            case "player", name, *colours:
                self._add_player(stored_name(name), tuple(map(_detective, colours)))
            case "option", name, *values if values:
                self._options = _with_option(self._options, name, values)
            case "row", *pieces if pieces:
                self._add_row("".join(pieces).replace("…", "..."))
            case ("no-park",):
                self._has_park = False
            case "computer", name, level:
                seat = self._seat(name)
                self._players[seat] = replace(self._players[seat], computer=choose(level, LEVELS, "level"))
            case "no-hints", name:
                seat = self._seat(name)
                self._players[seat] = replace(self._players[seat], hints=False)
            case "head-start", name, points:
                seat, head_start = (
                    self._seat(name),
                    whole_number(points, 0, LONGEST_HEAD_START, "a head start"),
                )
                self._players[seat] = replace(self._players[seat], head_start=head_start)
            case _ if keyword in _SETUP_EXAMPLES:
                raise IllegalAction(f"write this line like: {_SETUP_EXAMPLES[keyword]}")
            case _:
                choose(keyword, [*_EXAMPLES, *_SETUP_EXAMPLES], "line")
                return False
        return True

    def finish(self) -> Setup:
        players = tuple(
            replace(player, detectives=player.detectives or usual_detectives(seat, len(self._players)))
            for seat, player in enumerate(self._players)
        )
        park = Park.from_rows(self._rows) if self._rows else DEFAULT_PARK
        return Setup(players, park if self._has_park else None, self._options)

    def _seat(self, name: str) -> int:
        return seat_of(name, [player.name for player in self._players])

    def _add_player(self, name: str, detectives: tuple[Counter, ...]) -> None:
        if len(self._players) == len(DETECTIVES):
            raise IllegalAction("Highly Suspect! is for 2 to 4 players")
        if len(detectives) > 2 or len(set(detectives)) < len(detectives):
            raise IllegalAction("a player has one detective, or two different ones")
        for player in self._players:
            if player.name == name:
                raise IllegalAction(f"there is a player named {name!r} already")
            if shared := set(player.detectives) & set(detectives):
                raise IllegalAction(f"{min(shared)} is {player.name}'s detective already")
        self._players.append(Player(name, detectives))

    def _add_row(self, row: str) -> None:
        check_row(row, len(self._rows[0]) if self._rows else len(row))
        if len(self._rows) == LARGEST:
            raise IllegalAction(f"a park has at most {LARGEST} rows")
        self._rows.append(row)
        if "".join(self._rows).upper().count("C") > 1:
            raise IllegalAction("a park has only one C for the crook's start")


def _with_option(options: Options, name: str, values: Words) -> Options:
    name = choose(name, ["cards-to-end", "pile", *_SWITCHES], "option")
    if name == "pile":
        if not FEWEST_CARDS <= len(values) <= MOST_CARDS:
            raise IllegalAction(f"a pile has {FEWEST_CARDS} to {MOST_CARDS} cards, not {len(values)}")
        return replace(options, pile=_card_values(values))
    if name == "cards-to-end":
        return replace(options, cards_to_end=whole_number(" ".join(values), 3, 4, name))
    field, choices = _SWITCHES[name]
    chosen = choose(" ".join(values), choices, f"value for {name}")
    return replace(options, **{field: chosen == choices[True]})  # type: ignore[arg-type]


def write_setup(setup: Setup) -> list[Words]:
    options, usual = setup.options, Options()
    lines: list[Words] = [["player", player.name, *player.detectives] for player in setup.players]
    lines += [["computer", player.name, player.computer] for player in setup.players if player.computer]
    lines += [["no-hints", player.name] for player in setup.players if not player.hints]
    lines += [["head-start", one.name, str(one.head_start)] for one in setup.players if one.head_start]
    if options.cards_to_end != usual.cards_to_end:
        lines.append(["option", "cards-to-end", str(options.cards_to_end)])
    lines += [
        ["option", name, words[True]] for name, (field, words) in _SWITCHES.items() if getattr(options, field)
    ]
    if options.app_cards or options.pile != usual.pile:
        lines.append(["option", "pile", *map(str, options.pile)])
    return lines + ([["row", row] for row in setup.park.to_rows()] if setup.park else [["no-park"]])


def read_action(setup: Setup, words: Words) -> Action:
    if words[0].lower() in _SETUP_EXAMPLES:
        raise IllegalAction(f"{words[0]!r} lines belong before the first action")
    keyword = choose(words[0], list(_EXAMPLES), "line")
    match keyword, *words[1:]:
        case "place", detective, square:
            return Place(_detective(detective), _square(square))
        case "place", detective, square, anyway if anyway.lower() == "anyway":
            return Place(_detective(detective), _square(square), anyway=True)
        case "roll", pips:
            return Roll(whole_number(pips, 1, 3, "a roll"))
        case "tilt", side:
            return Tilt(Side(choose(side, SIDES, "side")))
        case ("stop",):
            return Stop()
        case "correct", *pairs if pairs and len(pairs) % 2 == 0:
            counters = [Counter(choose(word, list(Counter), "counter")) for word in pairs[::2]]
            return Correct(tuple(zip(counters, map(_square, pairs[1::2]), strict=True)))
        case "square", square, height:
            return MendPark(_square(square), choose(height, ["flat", "raised"], "height") == "raised")
        case ("score-only",):
            return KeepScoreOnly()
        case "catch", *detectives if detectives:
            return Catch(tuple(map(_detective, detectives)))
        case "cards", name, *values:
            return ShowCards(seat_of(name, [player.name for player in setup.players]), _card_values(values))
        case _ if keyword in SEAT_LINES:
            return read_change([player.name for player in setup.players], words, LEVELS)
    raise IllegalAction(f"write this line like: {_EXAMPLES[keyword]}")


def write_action(setup: Setup, action: Action) -> Words:
    match action:
        case Place(detective, square, anyway):
            return ["place", detective.value, str(square), *(["anyway"] if anyway else [])]
        case Roll(pips):
            return ["roll", str(pips)]
        case Tilt(side):
            return ["tilt", side.value]
        case Stop():
            return ["stop"]
        case Correct(moves):
            return ["correct", *(str(word) for move in moves for word in move)]
        case MendPark(square, raised):
            return ["square", str(square), "raised" if raised else "flat"]
        case KeepScoreOnly():
            return ["score-only"]
        case Catch(detectives):
            return ["catch", *map(str, detectives)]
        case ShowCards(seat, values):
            return ["cards", setup.players[seat].name, *map(str, values)]
        case ChangeSeat():
            return write_change([player.name for player in setup.players], action)


def _detective(word: str) -> Counter:
    return Counter(choose(word, [detective.value for detective in DETECTIVES], "detective"))


def _card_values(words: Words) -> tuple[int, ...]:
    return tuple(whole_number(word, 0, HIGHEST_CARD, "a card's value") for word in words)


def _square(word: str) -> Square:
    try:
        return Square.named(word[:40])
    except ValueError as error:
        raise IllegalAction(str(error)) from None
