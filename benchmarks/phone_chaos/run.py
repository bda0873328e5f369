"""Plays the games one after another, kills the table, and has the phones' pages compared."""

import asyncio
import sys
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.phone_chaos import judge
from benchmarks.phone_chaos.moves import KINDS, NAMES, START, choose, start_at_the_table
from benchmarks.phone_chaos.phone import Move, Phone
from benchmarks.phone_chaos.table_process import TableProcess
from companion.games.listed import GAMES
from companion.storage import game_rows
from companion.storage.database_file import DATABASE_NAME
from companion.storage.journal import Journal, Status
from companion.storage.read_only import read_only
from companion.storage.records import write_record

KILL, COMPARE = 0.015, 0.005  # Chances, for each command.
PATIENCE = 60  # Seconds in which nothing changes, before the run counts as stuck.


class Run:
    def __init__(self, data_dir: Path, seed: int, bug: str | None) -> None:
        self.counts: Counter[str] = Counter()
        self.faults: list[str] = []
        self._data_dir, self._chance, self._table = data_dir, Random(seed), TableProcess(data_dir, bug)
        origin = f"http://127.0.0.1:{self._table.port}"
        self._phones = [Phone(name, origin, self._chance, self.counts) for name in NAMES]
        self._kind, self._resting, self._should_compare, self._phone_starts = "", True, False, False
        self._kill_soon, self._table_is_up = asyncio.Event(), asyncio.Lock()

    async def play(self, games: int) -> None:
        link = await self._table.start()
        try:
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(self._kill_when_asked())]
                for phone in self._phones:
                    (await phone.http.get(link)).release()
                    await phone.send(("phone/name", {"name": phone.name}))
                    tasks += [group.create_task(phone.stay_connected()), group.create_task(self._tap(phone))]
                await self._play_games(games)
                for task in tasks:
                    task.cancel()
        finally:
            self._table.kill()
            for phone in self._phones:
                await phone.http.close()

    async def _play_games(self, games: int) -> None:
        try:
            await self._rest_and_compare()
            for number in range(1, games + 1):
                await self._play_game(KINDS[(number - 1) % len(KINDS)])
                self._judge(number)
                print(f"game {number}: {len(self.faults)} faults so far", file=sys.stderr)
        except TimeoutError:
            states = [(phone.name, phone.page["revision"], phone.unanswered) for phone in self._phones]
            self._note([f"a page stayed behind, or a command got no answer: {states}"], self._latest())

    async def _play_game(self, kind: str) -> None:
        for phone in self._phones:
            phone.sent, phone.answers = {}, {}
        self._kind, before = kind, self._latest()
        self._phone_starts = not (event := start_at_the_table(kind))
        if event:
            async with self._table_is_up:
                await self._table.start_game(event)
        self._resume()
        async with asyncio.timeout(PATIENCE) as patience:
            commands = 0
            while not self._is_over(before):
                await asyncio.sleep(0.05)
                if commands != (commands := self.counts["commands"]):
                    patience.reschedule(asyncio.get_running_loop().time() + PATIENCE)
                if self._should_compare:
                    await self._rest_and_compare()
                    self._resume()
        await self._rest_and_compare()

    def _is_over(self, before: Journal | None) -> bool:
        if self._wants_a_start() or not any(START in phone.places for phone in self._phones):
            return False
        latest = self._latest()
        return bool(latest and latest.id != (before and before.id) and latest.status is Status.FINISHED)

    def _wants_a_start(self) -> bool:
        accepted = (command["name"] for phone in self._phones for command in phone.accepted)
        return self._phone_starts and START not in accepted

    def _judge(self, number: int) -> None:
        journal = self._latest()
        assert journal
        found = [*judge.faults_of(self._kind, self._phones, journal)]
        self._note(found + [f"it is stored as game {journal.id}"] * (journal.id != number), journal)
        self.counts.update(["games", f"games of {self._kind}"])
        self.counts["commands accepted"] += sum(len(phone.accepted) for phone in self._phones)
        self.counts["last calls"] += any(step.what == "last-call" for step in journal.steps)
        self.counts["last calls that the table ended"] += judge.table_ended_the_last_call(journal)

    def _note(self, faults: list[str], journal: Journal | None) -> None:
        self.faults += [f"game {self.counts['games'] + 1}: {fault}" for fault in faults]
        if faults and journal:
            print(*faults, write_record(journal.play()), sep="\n", file=sys.stderr)

    async def _tap(self, phone: Phone) -> None:
        while True:
            await phone.news.wait()
            phone.news.clear()
            if not (self._resting or phone.unanswered) and (move := self._choose(phone)):
                await phone.send_badly(move, rival=self._choose(phone))
                if self._chance.random() < KILL:
                    self._kill_soon.set()
                self._should_compare |= self._chance.random() < COMPARE

    def _choose(self, phone: Phone) -> Move | None:
        if not self._wants_a_start():
            return choose(phone, self._kind, self._chance)
        starts = phone is self._phones[0] and START in phone.places
        return (START, {"players": [f"person {name}" for name in NAMES]}) if starts else None

    async def _kill_when_asked(self) -> None:
        """Just after a command is sent, so that some are saved and not yet answered."""
        while True:
            await self._kill_soon.wait()
            async with self._table_is_up:
                await asyncio.sleep(self._chance.uniform(0, 0.01))
                self._table.kill()
                await asyncio.sleep(0.02)  # For the answers that were on their way.
                saved = judge.stored_ids(self._latest())
                waiting = (command["id"] for phone in self._phones for command in phone.unanswered)
                self.counts["commands saved but unanswered at a kill"] += sum(one in saved for one in waiting)
                self.counts["kills"] += 1
                await self._table.start()
            self._kill_soon.clear()

    async def _rest_and_compare(self) -> None:
        """Every command must get its answer, and every page catch up, without another move."""
        self._resting, self._should_compare, pause = True, False, 0.05
        async with asyncio.timeout(PATIENCE):
            while any(phone.unanswered for phone in self._phones) or not all(
                [await phone.is_up_to_date() for phone in self._phones]
            ):
                await asyncio.sleep(pause := min(2 * pause, 2))
        self.counts["comparisons of all pages"] += 1

    def _resume(self) -> None:
        self._resting = False
        for phone in self._phones:
            phone.news.set()

    def _latest(self) -> Journal | None:
        path = self._data_dir / DATABASE_NAME
        if not path.exists():
            return None
        return read_only(path, lambda db: game_rows.read_journal(db, game_rows.latest_game(db), GAMES))
