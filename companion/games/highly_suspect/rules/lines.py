"""A set-up as the lines of a record. docs/records.md describes them."""

from collections.abc import Collection
from typing import Any, ClassVar

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import ACTIONS
from companion.games.highly_suspect.rules.counters import DETECTIVES, Counter
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import LARGEST, Park, check_row
from companion.games.highly_suspect.rules.scenery import Scenery
from companion.games.highly_suspect.rules.state import (
    FEWEST_CARDS,
    LONGEST_HEAD_START,
    MOST_CARDS,
    Options,
    Player,
    Setup,
    usual_detectives,
)
from companion.grid import Square
from companion.rules.common import IllegalAction, choose, seat_of, stored_name, whole_number
from companion.rules.notation import Words
from companion.rules.strength import computer_lines, read_level

_SETUP_EXAMPLES = {
    "player": "player Ada red",
    "option": "option cards-to-end 4",
    "row": "row ..X.C..X.",
    "ground": "ground beach",
    "picture": "picture pond c4 f2",
    "no-park": "no-park",
    "computer": "computer Ada easy",
    "no-hints": "no-hints Ada",
    "head-start": "head-start Ada 2",
}


class SetupLines:
    keywords: ClassVar[Collection[str]] = _SETUP_EXAMPLES.keys()

    def __init__(self) -> None:
        self._players: list[Player] = []
        self._rows: list[str] = []
        self._scenery = Scenery()
        self._options = Options()
        self._has_park = True

    def take(self, words: Words) -> bool:
        keyword = words[0].lower()
        match keyword, *words[1:]:
            case "player", name, *colours:
                self._add_player(stored_name(name), tuple(map(_detective, colours)))
            case "option", _, _, *_:
                self._options = self._options.with_line(words[1:])
                if not FEWEST_CARDS <= (cards := len(self._options.pile)) <= MOST_CARDS:
                    raise IllegalAction(f"a pile has {FEWEST_CARDS} to {MOST_CARDS} cards, not {cards}")
            case "row", *pieces if pieces:
                self._add_row("".join(pieces).replace("…", "..."))
            case "ground", ground:
                self._scenery = self._scenery.with_ground(ground)
            case "picture", picture, *squares if squares:
                self._scenery = self._scenery.with_picture(picture, map(_square, squares))
            case ("no-park",):
                self._has_park = False
            case "computer", name, *rest if rest:
                level, strength = read_level(rest)
                self._change_player(name, computer=level, strength=strength)
            case "no-hints", name:
                self._change_player(name, hints=False)
            case "head-start", name, points:
                head_start = whole_number(points, 0, LONGEST_HEAD_START, "a head start")
                self._change_player(name, head_start=head_start)
            case _ if keyword in _SETUP_EXAMPLES:
                raise IllegalAction(f"write this line like: {_SETUP_EXAMPLES[keyword]}")
            case _:
                choose(keyword, [*ACTIONS.lines, *_SETUP_EXAMPLES], "line")
                return False
        return True

    def finish(self) -> Setup:
        players = tuple(
            replace(player, detectives=player.detectives or usual_detectives(seat, len(self._players)))
            for seat, player in enumerate(self._players)
        )
        park = Park.from_rows(self._rows) if self._rows else DEFAULT_PARK
        return Setup(players, park.wearing(self._scenery) if self._has_park else None, self._options)

    def _change_player(self, name: str, **changes: Any) -> None:
        seat = seat_of(name, [player.name for player in self._players])
        self._players[seat] = replace(self._players[seat], **changes)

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


def write_setup(setup: Setup) -> list[Words]:
    lines: list[Words] = [["player", player.name, *player.detectives] for player in setup.players]
    lines += computer_lines(setup.players)
    lines += [["no-hints", player.name] for player in setup.players if not player.hints]
    lines += [["head-start", one.name, str(one.head_start)] for one in setup.players if one.head_start]
    lines += setup.options.lines()
    return lines + (_park_lines(setup.park) if setup.park else [["no-park"]])


def _park_lines(park: Park) -> list[Words]:
    lines: list[Words] = [["row", row] for row in park.to_rows()]
    lines += [["ground", park.scenery.ground]] if park.scenery.ground != Scenery().ground else []
    return lines + [
        ["picture", name, *squares] for name, squares in park.scenery.squares_by_picture().items()
    ]


def _detective(word: str) -> Counter:
    return Counter(choose(word, DETECTIVES, "detective"))


def _square(word: str) -> Square:
    try:
        return Square.named(word)
    except ValueError as error:
        raise IllegalAction(str(error)) from None
