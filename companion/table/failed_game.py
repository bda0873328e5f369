"""A game that cannot be opened or shown: what people are told, and the latest step that still works."""

import logging
from collections.abc import Callable

from companion.frozen import replace
from companion.language import _, listed, ngettext
from companion.storage.journal import Journal, Obstacle
from companion.table.events import ContinueEarlier
from companion.table.view import Offer, Recovery

log = logging.getLogger(__name__)

FAILED_GAME = "failed-game"
MOST_STEPS_BACK = 10


class FailedGame:
    def __init__(self, journal: Journal, obstacle: Obstacle, try_out: Callable[[Journal], object]) -> None:
        """`try_out` raises if a journal cannot be opened and shown."""
        self._earlier = _latest_that_works(journal, try_out) if obstacle.may_lie_in_a_step else None
        offer = None
        if self._earlier:
            count = journal.cursor - self._earlier.cursor
            label = ngettext("Go on without the last step", "Go on without the last {count} steps", count)
            offer = Offer(label.format(count=count), ContinueEarlier())
        detail = _("The game of {names} stays in the history, just as it was saved.").format(
            names=listed(journal.players)
        )
        self.recovery = Recovery(FAILED_GAME, obstacle.reason, detail, offer)

    def rewound(self) -> Journal | None:
        """The journal, taken back as by undo."""
        return self._earlier and self._earlier.summed_up(self._earlier.play())


def _latest_that_works(journal: Journal, try_out: Callable[[Journal], object]) -> Journal | None:
    for cursor in range(journal.cursor - 1, max(-1, journal.cursor - 1 - MOST_STEPS_BACK), -1):
        # The later steps stay for redo, unless even naming them on its button fails.
        for steps in (journal.steps, journal.steps[:cursor]):
            try:
                try_out(earlier := replace(journal, steps=steps, cursor=cursor))
            except Exception as error:
                log.info("game %s fails at step %s too: %r", journal.id, cursor, error)
            else:
                return earlier
    return None
