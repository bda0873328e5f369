"""Carrying out a phone's action, once however often it arrives. All of this runs on the table's thread."""

from collections import defaultdict
from functools import partial

from companion.frozen import replace
from companion.language import LANGUAGES, Refusal, Text, _
from companion.storage.phones import Phone
from companion.table.commands import MOVED_ON, NOT_YOURS, Command, NamedPhone
from companion.table.events import Announce, Rematch
from companion.table.readers import Seat
from companion.table.table import Table
from companion.web import game as game_pages
from companion.web import history, lobby, puzzles
from companion.web.arguments import Arguments, BadArguments
from companion.web.game import PhoneGames
from companion.web.keys import phone_with
from companion.web.moves import OF_A_PUZZLE, event_for
from companion.web.table_link import reader_of
from companion.web.wire import Act

REMEMBERED_ANSWERS = 200  # For each phone.


class Actions:
    def __init__(self, games: PhoneGames) -> None:
        self._games = games
        self._answers: dict[int, dict[str, Text | None]] = defaultdict(dict)

    def command_for(self, table: Table, digest: str, act: Act, answers: list[Text | None]) -> Command | None:
        """The refusal, or else None, is added to `answers` by the time that the command has been obeyed."""
        phone = phone_with(digest, table.view.phones)
        if phone is None:
            raise Refusal(NOT_YOURS)
        for gone in self._answers.keys() - {one.number for one in table.view.phones.phones}:
            del self._answers[gone]
        given, stored_id = self._answers[phone.number], f"{phone.number} {act.id}"
        if act.id in given or table.has_applied(stored_id):
            answers.append(given.get(act.id))
            return None

        def answer(refusal: Refusal | None) -> None:
            given[act.id] = refusal.reason if refusal else None
            answers.append(given[act.id])
            if len(given) > REMEMBERED_ANSWERS:
                del given[next(iter(given))]

        try:
            command = self._meaning(table, phone, act)
        except Refusal as refusal:
            answer(refusal)
            return None
        if command is None:
            answer(None)
            return None
        return replace(command, answer=answer, id=stored_id)

    def _meaning(self, table: Table, phone: Phone, act: Act) -> Command | None:
        arguments = Arguments(act.arguments)
        match act.name:
            case lobby.TAKE_NAME:
                return _take_name(table, phone, arguments.text("name"))
            case lobby.WATCH:
                table.phones.watch(phone)
            case lobby.SET_LANGUAGE:
                language = arguments.one_of("language", {code: code for code in LANGUAGES})
                table.phones.change(phone.number, language=language)
            case history.ASK_FOR_FILE:
                history.ask_for_file(table, phone, arguments)
            case game_pages.ADD_GUEST:
                lobby.add_guest(table, phone, arguments.text("name"))
            case name if name.startswith(OF_A_PUZZLE):
                return puzzles.command_for(table, phone, act)
            case _:
                starts = act.name == lobby.REMATCH or act.name.startswith(lobby.START)
                try:
                    return self._start(table, phone, act) if starts else self._move(table, phone, act)
                except Refusal:
                    if (
                        act.revision != table.view.revision
                    ):  # It may have made sense on the page that was seen.
                        raise Refusal(MOVED_ON) from None
                    raise
        return None

    def _start(self, table: Table, phone: Phone, act: Act) -> Command:
        game, arguments = self._games.get(act.name.removeprefix(lobby.START)), Arguments(act.arguments)
        if not lobby.may_start(phone, table.view):
            raise Refusal(NOT_YOURS)
        if act.name == lobby.REMATCH and table.view.game:
            return Command(Rematch(), NamedPhone(), act.revision)
        if game is None:
            raise BadArguments
        company = lobby.company(phone, table.view, typed="".join(arguments.texts("name")))
        return Command(game.start(arguments, company), NamedPhone(), act.revision)

    def _move(self, table: Table, phone: Phone, act: Act) -> Command:
        reader = reader_of(phone, table.view)
        game = table.view_for(reader).game if isinstance(reader, Seat) else None
        if game is None:
            raise Refusal(NOT_YOURS)
        return Command(event_for(game, act.name, Arguments(act.arguments)), reader, act.revision)


def _take_name(table: Table, phone: Phone, name: str) -> Command | None:
    if name == phone.name:
        return None  # A repeat from before a restart.
    given = table.phones.give_name(phone, name, partial(lobby.known_spelling, phone, table.view))
    # Everybody should notice if somebody takes a name that is not theirs.
    return Command(Announce(_("{name} now plays on a phone.").format(name=given))) if given else None
