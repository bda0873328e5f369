"""The menu of Highly Suspect!"""

from collections.abc import Callable

from companion.games.highly_suspect.rules.actions import KeepScoreOnly
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session.sentences import TURN_THE_BOARD
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.language import _
from companion.table.events import ChangeSettings, Redo
from companion.ui.menu import MenuScreen
from companion.ui.rows import Key
from companion.ui.screen import Navigator, Screen


class GameMenuScreen(MenuScreen):
    def __init__(self, app: Navigator, repairs: Callable[[Navigator], Screen] | None = None) -> None:
        super().__init__(app)
        self._repairs = repairs

    def own_items(self) -> list[Key]:
        game = self.app.view.game
        assert isinstance(game, HighlySuspectView)
        self.can_give_up = not game.over
        has_board, score_only = game.allows(events.Pause()), KeepScoreOnly()
        turned = ChangeSettings({"board_turn": (self.app.view.settings.board_turn + 1) % 4})
        return [
            Key(_("Something is wrong"), "spanner", self._repairs and self.app.opener(self._repairs)),
            Key(_("Redo"), "redo", self.send_and_close(Redo()) if game.redo else None),
            Key(_("Pause or practise"), "pause", self.send_and_close(events.Pause()) if has_board else None),
            Key(TURN_THE_BOARD, "turn", self.send_and_close(turned) if has_board else None),
            Key(
                _("Keep score only from here"),
                "cards",
                self.send_and_close(score_only) if game.allows(score_only) else None,
            ),
            self.how_to_play(HIGHLY_SUSPECT),
        ]
