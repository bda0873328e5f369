"""Games typed as record lines, with `;` for a line break."""

from companion.games.listed import GAMES
from companion.games.purrrlock.rules.cards import Card, Suspect
from companion.games.purrrlock.rules.game import GAME
from companion.storage.records import parse_record

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eve")


def play(lines="", players=2):
    seats = "".join(f"player {name}\n" for name in NAMES[:players])
    return parse_record(f"game purrrlock\n{seats}" + lines.replace(";", "\n"), GAMES)


def result(lines="", players=2):
    return GAME.result(play(lines, players).state)


def notebook(lines, seat=0):
    return play(lines).state.notebook(seat)


def card(text):
    suspect, hour = text.split()
    return Card(Suspect(suspect), int(hour))


def turns(count):
    return "end-turn;" * count
