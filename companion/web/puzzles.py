"""A phone's own puzzles: which page it is shown, and what its taps mean."""

from collections.abc import Iterable, Iterator
from datetime import date

from companion.frozen import replace
from companion.language import Refusal, _
from companion.rules.events import Event
from companion.storage.phones import Phone
from companion.table.commands import MOVED_ON, NOT_YOURS, Command, NamedPhone
from companion.table.events import OnPhone, StartPuzzle
from companion.table.paths import Door, doors
from companion.table.phone_puzzles import OwnPuzzle
from companion.table.setting import FOR_WHOM, GiveTo, SettingView
from companion.table.table import Table
from companion.table.view import View
from companion.ui.artwork import artwork, document, placed
from companion.ui.paths.players import everybody
from companion.ui.paths.stars import door_picture, star
from companion.ui.portraits import portrait
from companion.web.arguments import Arguments
from companion.web.blocks import Action, Banner, Block, Button, Buttons, Picture, Section
from companion.web.game import Seen
from companion.web.moves import OF_A_PUZZLE, event_for
from companion.web.play_blocks import Controls, Scene
from companion.web.puzzle_blocks import GIVE_TO, GIVING, OPEN, PLACE, PLAYING, opening, stars_in_words
from companion.web.registration import Games
from companion.web.table_link import Snapshot
from companion.web.wire import Act

TITLE = _("Puzzles")


def is_at(place: str) -> bool:
    return place.partition("/")[0] == PLACE


def way_in() -> Button:
    return Button(TITLE, place=PLACE, picture=Picture(star(True)))


def blocks(phone: Phone, snapshot: Snapshot, seen: Seen, games: Games) -> Iterable[Block]:
    own, table = snapshot.puzzles.get(phone.number), snapshot.table
    if own is None or not seen.place.startswith(PLAYING):
        return _choosing(phone.name, table, snapshot.day, own, games)
    puzzle = own.view
    if isinstance(puzzle, SettingView) and puzzle.given_to:
        pictures = [Picture(artwork("present")), Picture(portrait(puzzle.looks[0]))]
        return [Scene(puzzle.sentence, pictures=pictures), Controls([way_in()])]
    if seen.place == GIVING and puzzle.may(GiveTo):
        return _giving(puzzle.player, table)
    return games[puzzle.game].phones().puzzle_blocks(replace(seen, view=View(table.settings, puzzle)))


def _giving(setter: str, view: View) -> Iterator[Block]:
    buttons = [
        Button(
            name, Action(GIVE_TO, {"name": name}, PLAYING), picture=Picture(portrait(view.roster.look(name)))
        )
        for name in everybody(view)
        if name != setter
    ]
    detail = "" if buttons else _("Nobody else has played here yet.")
    yield Banner(FOR_WHOM, detail, Picture(artwork("present")))
    yield Buttons(buttons, columns=2, large=True)
    yield Button(_("Back"), place=PLAYING, picture=Picture(artwork("undo")))


def _choosing(name: str, view: View, day: date, own: OwnPuzzle | None, games: Games) -> Iterator[Block]:
    yield Banner(TITLE, _("They are played on this phone alone."), Picture(portrait(view.roster.look(name))))
    if own and not own.view.solved:
        yield Button(_("Continue"), place=PLAYING, picture=Picture(artwork("play")), style="primary")
    for game in (game for game, registered in games.items() if registered.puzzle):
        buttons = [_door(game, door, games[game].emblem) for door in doors(view.roster, game, name, day)]
        yield Section(games[game].title, [Buttons(buttons, columns=2, large=True)])


def command_for(table: Table, phone: Phone, act: Act) -> Command:
    """On the table's thread."""
    arguments, own = Arguments(act.arguments), table.phone_puzzles.shown().get(phone.number)
    event: Event
    if not phone.name:
        raise Refusal(NOT_YOURS)
    if act.name == OPEN:
        game = arguments.one_of("game", {game: game for game in table.games})
        event = StartPuzzle(game, arguments.number("stop"), phone.name)
    elif own is None or act.revision != own.opened:
        raise Refusal(MOVED_ON)
    elif act.name == GIVE_TO:
        event = GiveTo(arguments.one_of("name", {name: name for name in everybody(table.view)}))
    else:
        event = event_for(own.view, act.name.removeprefix(OF_A_PUZZLE), arguments)
    return Command(OnPhone(phone.number, event), NamedPhone())


def _door(game: str, door: Door, emblem: str) -> Button:
    """Its picture also says which game it is, for whoever cannot read the heading."""
    parts = [
        placed(artwork(emblem), 0, 14, 72),
        placed(door_picture(door), 76, 0, 100 - 28 * bool(door.stars)),
    ]
    parts += [placed(star(True), 72 + 27 * index, 72, 28) for index in range(door.stars)]
    alt = stars_in_words(door.stars) if door.stars else ""
    return Button(
        door.label, opening(game, door.stop), picture=Picture(document("".join(parts), 176, 100), alt)
    )
