"""Past games on a phone, and asking the table's screen for a file."""

import sqlite3
from collections.abc import Iterator

from companion.frozen import Frozen, replace
from companion.language import Refusal, Text, _, joined, labelled, pgettext
from companion.storage import game_rows
from companion.storage.database_file import Unavailable
from companion.storage.history import Summary, count_games, summaries
from companion.storage.journal import Status
from companion.storage.phones import Phone
from companion.table.commands import is_between_games
from companion.table.phone_events import FileKind
from companion.table.table import Table
from companion.table.view import View
from companion.ui.artwork import artwork
from companion.ui.frame import PRACTICE
from companion.ui.history.parts import day as day_of
from companion.web.arguments import Arguments
from companion.web.blocks import (
    Action,
    Banner,
    Block,
    Button,
    Buttons,
    Item,
    Items,
    Paragraph,
    Picture,
    Section,
)
from companion.web.registration import Games

PLACE, ASK_FOR_FILE = "history", "phone/download"
DOWNLOAD = f"{PLACE}/download"  # A page of its own, or a long list would hide the answer.
REVIEW = f"{PLACE}/review"  # Then come the game's number and the moment.
GAMES_ON_A_PAGE = 10
ONLY_FINISHED = _("Only a finished game's record goes to a phone.")
TURN_UP_FIRST = _("Turn up all the cards first. A download would give the result away.")
UNREADABLE = _("The saved games cannot be read just now.")


class Past(Frozen):
    games: tuple[Summary, ...] = ()
    page: int = 0
    has_older: bool = False
    readable: bool = True


def page_at(place: str) -> int | None:
    """Which page of the history that place is, if any."""
    name, _slash, page = place.partition("/")
    return (int(page) if page.isdecimal() and len(page) < 7 else 0) if name == PLACE else None


def result_is_secret(view: View) -> bool:
    """A game is stored as finished while the app's cards are still being turned up."""
    return view.result is not None and not is_between_games(view.game)


def version_of(view: View) -> object:
    """When this changes, the list of games may have."""
    return view.opened, view.result, view.phones.playing, view.history, view.names


def look_up(table: Table, page: int) -> Past:
    """On the table's thread."""
    secret = table.view.result.number if table.view.result and result_is_secret(table.view) else None

    def read(db: sqlite3.Connection) -> Past:
        found = summaries(db, table.games, skip=page * GAMES_ON_A_PAGE, most=GAMES_ON_A_PAGE)
        games = (replace(one, status=Status.PLAYING) if one.number == secret else one for one in found)
        return Past(tuple(games), page, count_games(db) > (page + 1) * GAMES_ON_A_PAGE)

    try:
        return table.store.database.read(read)
    except Unavailable:
        return Past(readable=False)


def ask_for_file(table: Table, phone: Phone, arguments: Arguments) -> None:
    """On the table's thread."""
    kind, number = arguments.one_of("file", {kind.value: kind for kind in FileKind}), 0
    if result_is_secret(table.view):
        raise Refusal(TURN_UP_FIRST)
    if kind is FileKind.RECORD:
        number = arguments.number("game")
        try:
            header = table.store.database.read(lambda db: game_rows.read_header(db, number, table.games))
        except Unavailable:
            raise Refusal(UNREADABLE) from None
        if not (header and header.status is Status.FINISHED):
            raise Refusal(ONLY_FINISHED)
    table.phones.ask_for(phone.number, kind, number)


def blocks(past: Past, phone: Phone, view: View, registered: Games) -> Iterator[Block]:
    yield Banner(_("History"), picture=Picture(artwork("trophy")))
    if any(one.phone == phone.number and one.allowed is not False for one in view.phones.downloads):
        yield Button(_("Your download"), place=DOWNLOAD, picture=Picture(artwork("stick")), style="primary")
    if past.games:
        yield Items([_item(game, registered) for game in past.games])
    else:
        yield Paragraph(_("No games yet.") if past.readable else UNREADABLE)
    if past.page or past.has_older:
        newer = Button(
            pgettext("page of games", "Newer"), place=f"{PLACE}/{past.page - 1}" if past.page else None
        )
        older = Button(
            pgettext("page of games", "Older"), place=f"{PLACE}/{past.page + 1}" if past.has_older else None
        )
        yield Buttons([newer, older], columns=2)
    files = [
        Button(
            _("Spreadsheet (CSV)"),
            Action(ASK_FOR_FILE, {"file": FileKind.CSV}, then=DOWNLOAD),
            picture=Picture(artwork("grid")),
        ),
        Button(
            pgettext("file of all data", "Backup"),
            Action(ASK_FOR_FILE, {"file": FileKind.BACKUP}, then=DOWNLOAD),
            picture=Picture(artwork("stick")),
        ),
    ]
    note = _("A phone's backup holds only finished games, since the others still have secrets.")
    yield Section(_("Downloads"), [Buttons(files, columns=2), Paragraph(note, quiet=True)])


def download_blocks(phone: Phone, view: View) -> Iterator[Block]:
    download = next((one for one in view.phones.downloads if one.phone == phone.number), None)
    if download is None:
        yield Banner(_("This download has run out."), _("Ask for the file again."), Picture(artwork("cross")))
    elif download.allowed is None:
        yield Banner(_("Tap Allow on the table's screen."), picture=Picture(artwork("finger")))
    elif download.allowed:
        yield Banner(_("Your download is ready."), picture=Picture(artwork("check")))
        yield Button(_("Save the file"), file=f"/download/{download.number}", style="primary")
        yield Paragraph(_("If the browser warns that the file is not secure, choose Keep."), quiet=True)
    else:
        yield Banner(_("The download was not allowed."), picture=Picture(artwork("cross")))
    yield Button(_("Back"), place=PLACE)


def review_button(game: Summary) -> Button:
    return Button(_("Review"), place=f"{REVIEW}/{game.number}", picture=Picture(artwork("lens")))


def _item(game: Summary, registered: Games) -> Item:
    known = registered.get(game.game)
    day = day_of(game)
    title = labelled(PRACTICE if game.practice else "", known.title if known else game.game)
    picture = Picture(artwork("practice" if game.practice else known.emblem if known else "question"))
    if not game.finished:
        state = (
            pgettext("state of a game", "given up")
            if game.status is Status.GIVEN_UP
            else pgettext("state of a game", "unfinished")
        )
        return Item(title, joined([day, joined(game.players, ", "), state], " · "), picture)
    ranked = sorted(game.seats, key=lambda seat: (not seat[1].won, -(seat[1].score or 0)))
    scores: list[Text] = [
        joined([name, standing.score, "★" if standing.won else ""], "\N{NO-BREAK SPACE}")
        for name, standing in ranked
    ]
    record = Action(ASK_FOR_FILE, {"file": FileKind.RECORD, "game": game.number or 0}, then=DOWNLOAD)
    return Item(
        title,
        joined([day, joined(scores, ", ")], " · "),
        picture,
        Buttons([review_button(game), Button(pgettext("file of a game", "Record"), record)], columns=2),
    )
