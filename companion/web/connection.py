"""One open page. It holds at most one unsent page, so a slow phone skips ahead and costs nobody anything."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from companion.language import Refusal, Text, Wording
from companion.table.commands import SOMETHING_WENT_WRONG
from companion.table.history.view import Review
from companion.web import history, puzzles, review
from companion.web.actions import Actions
from companion.web.keys import phone_with
from companion.web.limits import MESSAGES, SEND_SECONDS, Allowance
from companion.web.lobby import wording_of
from companion.web.pages import Pages, shut_out
from companion.web.polling import PolledSocket
from companion.web.table_link import Snapshot, TableLink
from companion.web.wire import Act, Closing, Go, PageWriter, Ping, answer_message, read_message


class Connection:
    def __init__(
        self,
        socket: web.WebSocketResponse | PolledSocket,
        digest: str,
        link: TableLink,
        pages: Pages,
        actions: Actions,
        cut_off: Callable[[], None],
    ) -> None:
        self.digest = digest
        self._socket, self._link, self._pages, self._actions = socket, link, pages, actions
        self._cut_off = cut_off
        self._writer, self._wording = PageWriter(pages.stock), Wording()
        self._place = ""
        self._past: history.Past | Review | None = None
        self._reviewer = review.Reviewer(link, pages.registered)
        self._past_is_of: object = None
        self._opened = link.snapshot.table.opened
        self._shown: Snapshot | None = None
        self._outdated = asyncio.Event()
        self._closing: Closing | None = None
        self._sending = asyncio.Lock()

    def refresh(self) -> None:
        self._outdated.set()

    def close(self, why: Closing) -> None:
        self._closing = why
        self.refresh()

    async def serve(self, place: str) -> None:
        self._place = place
        self.refresh()
        follower = asyncio.create_task(self._follow_the_table())
        try:
            await self._listen()
        finally:
            follower.cancel()

    async def _listen(self) -> None:
        """One message at a time, so no phone has more than one errand in the table's queue."""
        allowance = Allowance(MESSAGES)
        async for received in self._socket:
            if not allowance.take(asyncio.get_running_loop().time()):
                await self._socket.close(code=Closing.TOO_FAST)
                return
            match read_message(received.data) if received.type is WSMsgType.TEXT else None:
                case Ping():
                    await self._send('{"type":"pong"}')
                case Go(place):
                    is_new, self._place = place != self._place, place
                    await self._show(asked=is_new)
                case Act() as act:
                    refusal = await self._act(act)
                    await self._show(asked=refusal is None)
                    await self._send(answer_message(act.id, refusal, self._wording))
                case None:
                    await self._socket.close(code=Closing.BAD_MESSAGE)

    async def _act(self, act: Act) -> Text | None:
        answers: list[Text | None] = []
        try:
            await self._link.send(lambda table: self._actions.command_for(table, self.digest, act, answers))
        except Exception as error:
            return error.reason if isinstance(error, Refusal) else SOMETHING_WENT_WRONG
        refusal = answers[0] if answers else SOMETHING_WENT_WRONG
        if refusal is None and act.then is not None:
            self._place = act.then
        return refusal

    async def _look_up_past(self) -> None:
        if reviewed := review.wanted_at(self._place):
            self._past, self._past_is_of = await self._reviewer.look_up(reviewed[0]), None
            return
        page = history.page_at(self._place)
        wanted = (page, history.version_of(self._link.snapshot.table))
        if page is None:
            self._past = None
        elif self._past is None or wanted != self._past_is_of:
            self._past = await self._link.run(lambda table: history.look_up(table, page))
        self._past_is_of = wanted

    async def _follow_the_table(self) -> None:
        while not self._socket.closed:
            await self._outdated.wait()
            self._outdated.clear()
            if self._closing:
                await self._socket.close(code=self._closing)
            elif self._link.snapshot is not self._shown:  # The sender of a move has its page already.
                await self._show(even_if_unchanged=False)

    async def _show(self, *, even_if_unchanged: bool = True, asked: bool = False) -> None:
        async with self._sending:  # Or an older page could overtake a newer one.
            await self._look_up_past()
            snapshot = self._shown = self._link.snapshot
            if not snapshot.table.phones.on:
                self._cut_off()  # Its seat is kept, so the page should go on trying.
                return
            phone = phone_with(self.digest, snapshot.table.phones)
            if snapshot.table.opened != self._opened and snapshot.table.game:
                self._opened = snapshot.table.opened
                # A new game comes to the front, but takes a puzzle only from a phone that plays in it.
                if not puzzles.is_at(self._place) or (phone and snapshot.table.phones.chair_of(phone)):
                    self._place, self._past, asked = "", None, False
            if phone:
                self._wording = wording_of(phone, snapshot.table)
            page = self._pages.page(phone, snapshot, self._place, self._past) if phone else shut_out()
            if message := self._writer.message(
                page, self._wording, even_if_unchanged=even_if_unchanged, asked=asked
            ):
                # All phones' pages are made before any is sent, as each send lets other threads run.
                await asyncio.sleep(0)
                await self._send(message)
        if phone is None:
            await self._socket.close(code=Closing.NOT_JOINED)

    async def _send(self, message: str) -> None:
        try:
            with suppress(ConnectionError):
                async with asyncio.timeout(SEND_SECONDS):
                    await self._socket.send_str(message)
        except TimeoutError:
            self._cut_off()
