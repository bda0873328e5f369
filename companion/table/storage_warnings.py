"""What people are told about the disk, the saved games and the settings."""

from typing import TYPE_CHECKING

from companion.language import Text, _, joined, ngettext
from companion.storage.game_store import GameStore
from companion.table.preferences import Preferences
from companion.table.profiles import Profiles

if TYPE_CHECKING:
    from companion.storage.salvage import Salvage

STEPS_CAME_BACK = _("The latest steps were missing from the saved games. They came back from a spare copy.")


class StorageWarnings:
    def __init__(self, store: GameStore, preferences: Preferences, profiles: Profiles) -> None:
        self._store, self._preferences, self._profiles = store, preferences, profiles
        self._replaced_salvages = 0

    def games_were_replaced(self) -> None:
        """Ends the warnings about damage, since the games that they concern are no longer these."""
        self._replaced_salvages = len(self._store.database.set_aside)
        self._store.database.had_lost_steps = False

    def current(self) -> dict[str, Text]:
        warnings: dict[str, Text] = {}
        database = self._store.database
        if database.is_newer:
            warnings["disk"] = _(
                "The saved games are from a newer version. Upgrade, or nothing will be saved."
            )
        elif self._store.behind or self._preferences.file.behind or self._profiles.behind:
            warnings["disk"] = _("Not saving: the disk is full or read-only. Play on, but do not switch off.")
        if len(database.set_aside) > self._replaced_salvages:
            topic = f"damage-{len(database.set_aside)}"
            if database.salvage and not database.salvaging:  # A new topic, so that it is shown anew.
                warnings[f"{topic}-done"] = salvage_outcome(database.salvage)
            else:
                warnings[topic] = _("The saved games were damaged. What can be read is coming back.")
        if database.had_lost_steps:
            warnings["lost-steps"] = STEPS_CAME_BACK
        if self._preferences.notice:
            warnings["settings"] = self._preferences.notice
        return warnings


def salvage_outcome(salvage: "Salvage") -> Text:
    back, in_part = len(salvage.back), len(salvage.in_part)
    games: Text = ngettext("{count} came back", "{count} came back", back).format(count=back)
    if in_part:
        games = _("{games} ({count} perhaps only in part)").format(games=games, count=in_part)
    if salvage.lost:
        games = _("{games}, others did not").format(games=games)
    elif not salvage.knows_all_games:
        games = _("{games}, others may not have").format(games=games)
    elif not in_part:
        games = _("{games}, none is missing").format(games=games)
    if salvage.was_gone:
        return _("The file of saved games was missing or empty: {games}.").format(games=games)
    kept = _("Kept: {file}").format(file=salvage.damaged[0].name)
    return joined((_("The saved games were damaged: {games}.").format(games=games), kept))
