"""Deleting a game, and taking things back from the bin."""

import sqlite3

from companion.language import _
from companion.rules.catalogue import Catalogue
from companion.rules.common import IllegalAction
from companion.storage import bin as the_bin
from companion.storage import rows
from companion.storage.bin import Binned, Content
from companion.storage.game_rows import reseal
from companion.storage.imports import remove_twin
from companion.storage.players import bring_back_player
from companion.storage.seals import check_seals
from companion.storage.seating import Naming, rewrite_names, update_names


def delete_game(db: sqlite3.Connection, number: int, catalogue: Catalogue) -> int:
    """Returns the entry in the bin."""
    check_seals(db, number)
    rewrite_names(db, number, catalogue)
    content = Content(rows.rows_of(db, "games", number), [], {})
    if not db.execute("DELETE FROM games WHERE id = ?", (number,)).rowcount:
        raise IllegalAction(_("That game is no longer there."))
    return the_bin.put(db, Binned.GAME, str(number), content)


def take_back(db: sqlite3.Connection, entry_id: int, naming: Naming) -> None:
    """Any entry of the bin, whatever has been played or edited since."""
    for entry, content in the_bin.entries(db, id=entry_id):
        db.execute("DELETE FROM bin WHERE id = ?", (entry.id,))
        if entry.kind is Binned.GAME:
            rows.insert(db, content.rows)
            update_names(db, int(entry.subject), naming)
            if content.rows["games"][0].get("seal") is None:  # Its deeds may never have been counted.
                reseal(db, int(entry.subject), naming.catalogue)
            remove_twin(db, int(entry.subject), naming.catalogue)
        else:
            bring_back_player(db, entry, content, naming)
