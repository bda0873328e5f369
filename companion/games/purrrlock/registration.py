"""Purrrlock Holmes as the app knows it."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from companion.games.purrrlock import PURRRLOCK
from companion.games.purrrlock.rules.settings import SETTINGS
from companion.language import _
from companion.rules.game import Game
from companion.rules.play import Play
from companion.storage.journal import Journal
from companion.storage.settings import Settings
from companion.table.activity import Activity, Surroundings
from companion.table.events import StartPuzzle
from companion.table.history.view import Moment
from companion.table.session import Session
from companion.table.view import GameView
from companion.ui import theme
from companion.ui.explanation import Explanation
from companion.ui.lesson import Lesson
from companion.ui.screen import Link, Navigator, Registration, Screen

if TYPE_CHECKING:
    from companion.games.purrrlock.rules.state import Setup
    from companion.ui.history.game_history import GameHistory
    from companion.web.game import PhoneGame


def _is_dealt(setup: object) -> bool:
    from companion.games.purrrlock.rules.either_way import is_dealt

    return is_dealt(setup)


def _rules() -> "Game[Setup, Any, Any]":
    from companion.games.purrrlock.rules.either_way import GAME

    return GAME


def _session(journal: Journal, surroundings: Surroundings) -> "Session[Any, Any, Any]":
    if _is_dealt(journal.read_setup()):
        from companion.games.purrrlock.session.dealt.session import DealtSession

        return DealtSession(journal, surroundings)
    from companion.games.purrrlock.session.session import PurrrlockSession

    return PurrrlockSession(journal, surroundings)


def _review(play: "Play[Any, Any, Any]", settings: Settings) -> Iterable[Moment]:
    if _is_dealt(play.setup):
        from companion.games.purrrlock.session.dealt import review

        return review.moments(play)
    from companion.games.purrrlock.session.review import moments

    return moments(play, settings)


def _lessons() -> Sequence[Lesson]:
    from companion.games.purrrlock.screens.lessons import lessons

    return lessons()


def _explanations(game: GameView) -> Iterable[Explanation]:
    from companion.games.purrrlock.screens.explanations import explanations

    return explanations(game)


def _history() -> "GameHistory":
    from companion.games.purrrlock.screens.history import HISTORY

    return HISTORY


def _phone_game() -> "PhoneGame":
    from companion.games.purrrlock.phone.game import PurrrlockOnPhones

    return PurrrlockOnPhones()


def _solo_case(wanted: StartPuzzle, surroundings: Surroundings, seed: int, _now: float) -> Activity:
    from companion.games.purrrlock.session.solo.activity import SoloActivity

    return SoloActivity(wanted, surroundings, seed)


def _solo_players(app: Navigator) -> Screen:
    from companion.ui.paths.players import PathPlayersScreen

    return PathPlayersScreen(app, PURRRLOCK)


def _play_screen(app: Navigator) -> Screen:
    from companion.games.purrrlock.session.view import PurrrlockView
    from companion.table.paths import PathView

    if isinstance(app.view.game, PathView):
        from companion.games.purrrlock.screens.solo.play import SoloScreen

        return SoloScreen(app)
    if not isinstance(app.view.game, PurrrlockView):
        from companion.games.purrrlock.screens.dealt.play import DealtPlayScreen

        return DealtPlayScreen(app)
    from companion.games.purrrlock.screens.play import PlayScreen

    return PlayScreen(app)


def _new_game_screen(app: Navigator) -> Screen:
    from companion.games.purrrlock.screens.new_game import NewPurrrlockScreen

    return NewPurrrlockScreen(app)


def _own_box(app: Navigator) -> Screen:
    from companion.games.purrrlock.screens.own_box import OwnBoxScreen

    return OwnBoxScreen(app)


REGISTRATION: "Registration[Setup, Any, Any]" = Registration(
    name=PURRRLOCK,
    title="Purrrlock Holmes",
    rules=_rules,
    settings=SETTINGS,
    session=_session,
    review=_review,
    puzzle=_solo_case,
    tagline=_("Solve cases and catch Furriarty"),
    cover="cover-purrrlock",
    emblem="furriarty",
    colour=theme.paint("purple"),
    play_screen=_play_screen,
    new_game_screen=_new_game_screen,
    lessons=_lessons,
    explanations=_explanations,
    history=_history,
    phone_game=_phone_game,
    home_links=(Link(_("Solo cases"), "path", _solo_players),),
    settings_links=(Link(_("Paw Prints and the dog"), "paw", _own_box),),
)
