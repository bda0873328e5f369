"""Checks that no point of a play screen ever belongs to two actions, the board and the main button aside.

It needs no window: each view is drawn on a `Page`, and every target is tapped to see what it sends.
"""

from collections.abc import Callable, Hashable
from itertools import combinations, count, islice

from companion.frozen import Frozen, replace
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.session.events import Identify, OverruleSensor, SkipScene
from companion.games.highly_suspect.session.view import Finale
from companion.games.purrrlock.rules.actions import AskLead, Hide, ShowToken
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.screens.play import places_on
from companion.games.purrrlock.session.events import CloseScene
from companion.games.purrrlock.session.view import GivenUp, Result
from companion.rules.events import GameEvent
from companion.sim.runs.soak import GAME_MIX, plan_game
from companion.sim.scenarios.reader import parse_scenario
from companion.sim.scenarios.runner import open_run, run_steps
from companion.sim.user import first_page
from companion.table.events import LeaveGame, Rematch
from companion.ui.box import Box


class Layout(Frozen):
    """What the audit must know about one game's play screen."""

    main: Callable[[Box], Box] | None = None  # From the page's box to the main button's.
    meaning: Callable[[object], Hashable] = lambda event: event  # Equal for events that are one action.
    in_play: Callable[[object], bool] = lambda game: True  # False for views that get no play screen.


def _with_cards(event):
    """A place stands for one card or one value, whoever it is entered for."""
    match event:
        case AskLead(card=card) | Hide(card=card):
            return card
        case ShowToken(value=value):
            return ShowToken, value
    return event


def _whichever_square(event):
    """An answer to "Which detective is there?" is one action, whichever square is asked about."""
    return replace(event, square=None) if isinstance(event, Identify | OverruleSensor) else event


BESIDE_THE_TRAIL = Layout(
    main=lambda page: places_on(page).main,
    meaning=_with_cards,
    in_play=lambda game: not isinstance(game.prompt, Result | GivenUp),
)
BESIDE_THE_PARK = Layout(
    main=lambda page: Places.on(page).main,
    meaning=_whichever_square,
    in_play=lambda game: not isinstance(game.prompt, Finale),
)
LAYOUTS = {HIGHLY_SUSPECT: BESIDE_THE_PARK, PURRRLOCK: BESIDE_THE_TRAIL}


class PlaceAudit:
    """Show it each view of one game with `see`, and then ask for the `clashes`."""

    def __init__(self, layout):
        self.layout, self.screens, self.places = layout, 0, set()
        self._latest = None

    def see(self, view):
        if view is None or view.game is None or view == self._latest or not self.layout.in_play(view.game):
            return
        self._latest, sent = view, []
        page = first_page(view, sent.append)
        self.screens += 1
        main = self.layout.main and self.layout.main(page.box)
        for target in (target for target in page.targets if not target.is_surface):
            is_main = main and target.box.holds(*main.centre)
            sent.clear()
            target.on_touch(target.box.centre, target.box.centre)
            for event in sent:
                if isinstance(event, GameEvent | Rematch | LeaveGame) and event not in (
                    CloseScene(),
                    SkipScene(),
                ):
                    meaning = "the main button" if is_main else self.layout.meaning(event)
                    self.places.add((target.box, meaning))

    def clashes(self):
        return sorted(
            f"{one} and {other} at {max(a.x, b.x):.0f}, {max(a.y, b.y):.0f}"
            for (a, one), (b, other) in combinations(sorted(self.places, key=str), 2)
            if one != other and a.overlaps(b)
        )


def audit_game(game, number, faults=(), seed=0):
    """Simulated people play that game of the soak's games of this kind. Returns its audit."""
    numbers = [index for index, kind in enumerate(GAME_MIX) if kind == game]
    plans = (plan_game(seed, faults, rounds * len(GAME_MIX) + n) for rounds in count() for n in numbers)
    with_real_pieces = (
        s for s in map(parse_scenario, plans) if not getattr(s.header.setup.options, "dealt", False)
    )
    scenario = next(islice(with_real_pieces, number, None))
    audit = PlaceAudit(LAYOUTS[game])
    with open_run(scenario.header) as game_run:
        run_steps(game_run, scenario.steps[:2])  # The lines on seats and faults.
        game_run.play(lambda: audit.see(game_run.screen()))
    return audit
