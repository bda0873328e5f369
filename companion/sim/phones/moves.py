"""A player who knows only their phone's page, and makes any move that it offers."""

import re
from random import Random
from typing import NamedTuple

from companion.games.listed import GAMES
from companion.sim.phones.phone import Message, blocks_in
from companion.storage.records import parse_record
from companion.table.events import StartGame

# These are no moves, and leave nothing in the record.
_LEFT_OUT = re.compile(r"phone/|start/|hint|dispute|cross|note")
_PARK = "....... ..X.... ....... ...C.X. ....... .X..... ....X.."  # Small, so that chance soon catches him.


class Move(NamedTuple):
    action: Message  # Of a button or a form.
    fields: dict[str, list[str]]

    @property
    def arguments(self) -> Message:
        return {**self.action["arguments"], **self.fields}


def words_of(name: str, arguments: Message) -> list[str]:
    """The line of the event that a phone means by that action."""
    values = (" ".join(value) if isinstance(value, list) else str(value) for value in arguments.values())
    return [name, *" ".join(values).split()]


def choose(page: Message, chance: Random) -> Move | str | None:
    """A move, a place to go to for one, or nothing."""
    parts = list(blocks_in(page["blocks"]))
    controls = [part for part in parts if "action" in part and not _LEFT_OUT.search(part["action"]["name"])]
    is_last_call = any(control["action"]["name"] == "no-paws" for control in controls)
    odds = {"secret": 1, "guess": 0.25, "paws": 0.7 if is_last_call else 0.01}
    if page["place"]:
        is_for_a_move = controls and page["place"].partition("/")[0] in odds
        return filled_in(chance.choice(controls), chance) if is_for_a_move else ""
    places = {str(part["place"]).partition("/")[0]: part["place"] for part in parts if "place" in part}
    for kind in odds:
        if kind in places and chance.random() < odds[kind]:
            return str(places[kind])
    return filled_in(chance.choice(controls), chance) if controls else None


def start_of(game: str, *lines: str) -> StartGame[object]:
    """From the lines of a record's set-up."""
    rows = [f"row {row}" for row in _PARK.split()] if game == "highly-suspect" else []
    play = parse_record("\n".join([f"game {game}", *lines, *rows]), GAMES)
    return StartGame(play.game.name, play.setup)


def filled_in(control: Message, chance: Random) -> Move:
    picks = [block for block in control.get("blocks", ()) if "options" in block]
    left_open = chance.choice([None, *(pick for pick in picks if pick.get("least") == 0)])
    fields = {}
    for pick in picks:
        count = 0 if pick is left_open else pick.get("least") or 1
        fields[pick["name"]] = [option["value"] for option in chance.sample(pick["options"], count)]
    return Move(control["action"], fields)
