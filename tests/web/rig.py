"""A real table with its server on loopback, and phones that speak to it without a browser."""

import asyncio
import json
import socket
import time
from concurrent.futures import Future
from itertools import count

import aiohttp

from companion.games.listed import GAMES
from companion.station.station import Station
from companion.station.threads import Threads
from companion.table.commands import Command
from companion.table.phone_events import join_link
from companion.table.table import Table
from companion.web.server import PhoneServer
from companion.web.site import COOKIE

PATIENCE = 30


def wait_until(is_true):
    deadline = time.monotonic() + PATIENCE
    while not is_true():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Served:
    """`host_names` lets a browser reach it by a name that the browser does not trust."""

    def __init__(self, data_dir, *, games=GAMES, seed=1, host_names=(), clock=time.monotonic):
        self._data_dir, self._games, self._seed, self._host_names = data_dir, games, seed, host_names
        self._clock, self._phones, self.port = clock, [], 0
        self.start()

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        self.table = Table(
            self._data_dir, self._games, now=self._clock(), new_seed=lambda: self._seed, phones_on=True
        )
        self.station = Station(self.table)
        self._threads = Threads(self.station, self._clock)
        self._threads.start_table()
        self._server = PhoneServer(self.station, self._games, listener, self._host_names)
        self._server.start()

    def stop(self):
        self._server.stop()
        self._threads.stop()

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        for phone in self._phones:
            phone.close()
        self.stop()

    @property
    def view(self):
        return self.table.view

    @property
    def link(self):
        """What the QR code holds."""
        return join_link(self.address, self.view.phones.join_key)

    def tap(self, event):
        """As on the table's screen. Returns the refusal, if any."""
        answer = Future()
        self.station.send(Command(event, answer=answer.set_result))
        return answer.result(PATIENCE)

    def ask(self, question):
        """What `question(table)` gives on the table's thread."""
        answer = Future()
        self.station.send(lambda: answer.set_result(question(self.table)))
        return answer.result(PATIENCE)

    def phone(self, name=None, *, link=None, language="en"):
        """One that has scanned the code, and taken that name if there is one."""
        phone = self.stranger(language)
        assert phone.scan(link or self.link).status == 303
        phone.connect()
        if name:
            assert phone.act("phone/name", name=name) is None
        return phone

    def stranger(self, language="en"):
        self._phones.append(FakePhone(self.address, language))
        return self._phones[-1]


class FakePhone:
    _ids = count()

    def __init__(self, address, language="en"):
        self.address, self.language, self.key = address, language, ""
        self.page, self.received, self.socket = None, [], None
        self._loop = asyncio.new_event_loop()
        self._http = self.run(self._open())

    async def _open(self):
        return aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())

    def run(self, work):
        return self._loop.run_until_complete(asyncio.wait_for(work, PATIENCE))

    def close(self):
        self.drop()
        self.run(self._http.close())
        self._loop.close()

    @property
    def headers(self):
        return {"Cookie": f"{COOKIE}={self.key}", "Accept-Language": self.language}

    def get(self, path, method="GET", data=None, **headers):
        async def fetch():
            url = f"http://{self.address}{path}"
            async with self._http.request(
                method, url, data=data, headers=self.headers | headers, allow_redirects=False
            ) as response:
                response.data = await response.read()
                return response

        return self.run(fetch())

    def scan(self, link):
        response = self.get(link.removeprefix(f"http://{self.address}"))
        if COOKIE in response.cookies:
            self.key = response.cookies[COOKIE].value
        return response

    def connect(self, place="", **headers):
        headers = self.headers | {"Origin": f"http://{self.address}"} | headers
        self.socket = self.run(
            self._http.ws_connect(f"ws://{self.address}/socket?place={place}", headers=headers)
        )
        return self.receive()

    def drop(self):
        if self.socket:
            self.run(self.socket.close())

    def send(self, message):
        self.run(self.socket.send_str(message if isinstance(message, str) else json.dumps(message)))

    def receive(self):
        """The next message, or the code with which the socket was closed."""
        received = self.run(self.socket.receive())
        if received.type is not aiohttp.WSMsgType.TEXT:
            return received.data if received.type is aiohttp.WSMsgType.CLOSE else self.socket.close_code
        self.received.append(received.data)
        message = json.loads(received.data)
        if message["type"] == "page":
            self.page = message
        return message

    def until(self, kind):
        while isinstance(message := self.receive(), dict) and message["type"] != kind:
            pass
        return message

    def go(self, place):
        self.send({"type": "go", "place": place})
        self.send({"type": "ping"})
        self.until("pong")
        return self.page

    def look(self):
        """The page as it is once everything sent to the table so far has been done."""
        self.act("phone/language", language=self.page["language"])
        return self.page

    def message(self, action, /, **arguments):
        revision, command_id = self.page["revision"], f"c{next(self._ids)}"
        return {"type": "act", "id": command_id, "revision": revision, "name": action, "arguments": arguments}

    def answer_to(self, message):
        self.send(message)
        answer = self.until("answer")
        assert answer["id"] == message["id"]
        return answer["refusal"]

    def act(self, action, /, **arguments):
        """Returns the refusal, if any."""
        return self.answer_to(self.message(action, **arguments))

    @property
    def text(self):
        return json.dumps(self.page["blocks"], ensure_ascii=False)


def blocks_in(part):
    """Every object within a page, however deep."""
    if isinstance(part, dict):
        yield part
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from blocks_in(inner)
