"""What people are told about the disk, the saved games and the settings."""

from companion.language import Text, _, joined, ngettext
from companion.storage.database import Troubles
from companion.storage.game_store import GameStore
from companion.storage.salvage import Salvage
from companion.table.preferences import Preferences

STEPS_CAME_BACK = _("The latest steps were missing from the saved games. They came back from a spare copy.")


class StorageWarnings:
    def __init__(self, store: GameStore, preferences: Preferences) -> None:
        self._store, self._preferences = store, preferences
        self._before_replacing = Troubles()

    def games_were_replaced(self) -> None:
        """Ends the warnings about damage, since the games that they concern are no longer these."""
        self._before_replacing = self._store.database.troubles

    def current(self) -> dict[str, Text]:
        warnings: dict[str, Text] = {}
        troubles, earlier = self._store.database.troubles, self._before_replacing
        if troubles.is_newer:
            warnings["disk"] = _(
                "The saved games are from a newer version. Upgrade, or nothing will be saved."
            )
        elif self._store.backlog.behind:
            warnings["disk"] = _("Not saving: the disk is full or read-only. Play on, but do not switch off.")
        elif troubles.salvaging and self._store.mending.is_stuck:
            warnings["disk"] = _("The saved games cannot come back: the disk is full or faulty.")
        if troubles.set_aside != earlier.set_aside:
            topic = f"damage-{len(troubles.set_aside)}"
            if troubles.salvage and not troubles.salvaging:  # A new topic, so that it is shown anew.
                warnings[f"{topic}-done"] = salvage_outcome(troubles.salvage)
            else:
                warnings[topic] = _("The saved games were damaged. What can be read is coming back.")
        if troubles.had_lost_steps and not earlier.had_lost_steps:
            warnings["lost-steps"] = STEPS_CAME_BACK
        if self._preferences.notice:
            warnings["settings"] = self._preferences.notice
        return warnings


def salvage_outcome(salvage: Salvage) -> Text:
    back, in_part = len(salvage.back), len(salvage.in_part)
    # Translators: Games that were rescued. This fills {games} in the next four entries, which fill {games} in
    # "The saved games were damaged: {games}."
    games: Text = ngettext("{count} came back", "{count} came back", back).format(count=back)
    if in_part:
        games = ngettext(
            "{games} ({count} perhaps only in part)", "{games} ({count} perhaps only in part)", in_part
        ).format(games=games, count=in_part)
    if salvage.lost:
        games = _("{games}, others did not").format(games=games)
    elif not salvage.knows_all_games:
        games = _("{games}, others may not have").format(games=games)
    elif not in_part:
        games = _("{games}, none is missing").format(games=games)
    if salvage.was_gone:
        return _("The file of saved games was missing or empty: {games}.").format(games=games)
    # Translators: The damaged file was kept under this name.
    kept = _("Kept: {file}").format(file=salvage.damaged[0].name)
    return joined((_("The saved games were damaged: {games}.").format(games=games), kept))
