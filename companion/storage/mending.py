"""What follows behind play: salvaging, rewriting stale names, and sealing the games of earlier releases."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

from companion.progress import Progress, unseen
from companion.storage import game_rows, seals
from companion.storage.aside import Aside
from companion.storage.database import Database
from companion.storage.database_file import Damaged, Unavailable
from companion.storage.seat_names import has_stale_names
from companion.storage.seating import rewrite_stale_names
from companion.storage.soundness import check_everything

RENAMED_A_TURN, RENAMING_TURNS = 2, 60
SEALED_A_BATCH, SEALED_FOR_THE_HISTORY = 12, 200  # Each takes a replay.

_ANY_NUMBER = 2**62


class Mending:
    """The methods that take an `Aside` are for any thread, and the others for the database's own."""

    def __init__(self, database: Database) -> None:
        self._database, self._catalogue = database, database.catalogue
        self._has_stale_names = False
        self._unsealed_below = 0  # Games with lower numbers may still need a seal.
        self.results_are_checked = False
        self.is_stuck = False  # The latest batch could not be written.

    @property
    def is_due(self) -> bool:
        return self.lacks_results or self._has_stale_names or self._database.is_suspect

    @property
    def lacks_results(self) -> bool:
        """Games are still to come back from a damaged file, or to be counted."""
        return self._database.troubles.salvaging or self._unsealed_below > 0

    def look_for_seals(self) -> None:
        """Raises `Unavailable`, as the next does."""
        has_unsealed = self._database.read(lambda db: seals.unsealed_games(db, _ANY_NUMBER, 1))
        self._unsealed_below = _ANY_NUMBER if has_unsealed else 0

    def look_for_names(self) -> None:
        self._has_stale_names = self._database.read(has_stale_names)

    def next_batch(self) -> Callable[[Aside], None]:
        """Call `follow` after it. Raises `Unavailable`."""
        self._database.open()
        troubles = self._database.troubles
        if troubles.salvage and troubles.salvaging:
            return troubles.salvage.go_on
        if self._database.is_suspect:
            self._database.is_suspect = False
            return lambda aside: aside.read(check_everything)
        return self._rewrite_names if self._has_stale_names else self._seal_on

    def follow(self) -> None:
        self._database.follow_salvage()
        self.look_for_names()

    def finish_salvage(self, progress: Progress = unseen) -> None:
        """For a command, which has no play to go on with. Raises `Unavailable`."""
        self._database.open()
        while (salvage := self._database.troubles.salvage) and self._database.troubles.salvaging:
            try:
                with closing(self._database.aside()) as aside:
                    salvage.go_on(aside)
            except (Damaged, OSError) as damage:
                raise Unavailable(str(damage)) from damage
            self._database.follow_salvage()
            progress(salvage.share_done)

    def check_results(self, aside: Aside, progress: Progress) -> None:
        """For work that takes stored results on trust. It reads every game, so it is done once."""
        if not self.results_are_checked:
            aside.read(partial(seals.check_all_seals, progress=progress))
            with suppress(Unavailable):
                self._seal(aside, self._unsealed_below, SEALED_FOR_THE_HISTORY)
            self.results_are_checked = aside.is_current

    def _rewrite_names(self, aside: Aside) -> None:
        for _turn in range(RENAMING_TURNS):
            if not aside.write(partial(rewrite_stale_names, catalogue=self._catalogue, most=RENAMED_A_TURN)):
                break
        aside.checkpoint()

    def _seal_on(self, aside: Aside) -> None:
        below = self._seal(aside, self._unsealed_below, SEALED_A_BATCH)
        if aside.is_current:
            self._unsealed_below = below

    def _seal(self, aside: Aside, below: int, most: int) -> int:
        """Returns where to go on, or 0 if no more games need it."""
        games = aside.read(partial(seals.unsealed_games, below=below, most=most))
        for game_id in games:
            aside.write(partial(game_rows.reseal, game_id=game_id, catalogue=self._catalogue))
        if games:
            aside.checkpoint()
        return games[-1] if len(games) == most else 0
