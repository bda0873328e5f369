"""Purrrlock Holmes as the app knows it."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from companion.games.purrrlock.phone.game import PurrrlockOnPhones
from companion.games.purrrlock.rules.either_way import GAME, is_dealt
from companion.games.purrrlock.rules.settings import SETTINGS
from companion.games.purrrlock.screens.dealt.play import DealtPlayScreen
from companion.games.purrrlock.screens.explanations import explanations
from companion.games.purrrlock.screens.history import HISTORY
from companion.games.purrrlock.screens.lessons import lessons
from companion.games.purrrlock.screens.new_game import NewPurrrlockScreen
from companion.games.purrrlock.screens.own_box import OwnBoxScreen
from companion.games.purrrlock.screens.play import PlayScreen
from companion.games.purrrlock.screens.solo.play import SoloScreen
from companion.games.purrrlock.session import review
from companion.games.purrrlock.session.dealt import review as dealt_review
from companion.games.purrrlock.session.dealt.session import DealtSession
from companion.games.purrrlock.session.session import PurrrlockSession
from companion.games.purrrlock.session.solo.activity import SoloActivity
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import _
from companion.rules.play import Play
from companion.storage.journal import Journal
from companion.storage.settings import Settings
from companion.table.activity import Surroundings
from companion.table.history.view import Moment
from companion.table.paths import PathView
from companion.table.session import Session
from companion.ui import theme
from companion.ui.paths.players import PathPlayersScreen
from companion.ui.screen import Link, Navigator, Screen
from companion.web.registration import Registration


def _session(journal: Journal, surroundings: Surroundings) -> Session[Any, Any, Any]:
    return (DealtSession if is_dealt(journal.read_setup()) else PurrrlockSession)(journal, surroundings)


def _review(play: Play[Any, Any, Any], settings: Settings) -> Iterable[Moment]:
    return dealt_review.moments(play) if is_dealt(play.setup) else review.moments(play, settings)


def _play_screen(app: Navigator) -> Screen:
    if isinstance(app.view.game, PathView):
        return SoloScreen(app)
    return PlayScreen(app) if isinstance(app.view.game, PurrrlockView) else DealtPlayScreen(app)


REGISTRATION = Registration(
    rules=GAME,
    settings=SETTINGS,
    session=_session,
    review=_review,
    puzzle=lambda wanted, surroundings, seed, _now: SoloActivity(wanted, surroundings, seed),
    tagline=_("Solve cases and catch Furriarty"),
    cover="cover-purrrlock",
    emblem="furriarty",
    colour=theme.paint("purple"),
    play_screen=_play_screen,
    new_game_screen=NewPurrrlockScreen,
    lessons=lessons,
    explanations=explanations,
    history=HISTORY,
    phones=PurrrlockOnPhones(),
    home_links=(Link(_("Solo cases"), "path", partial(PathPlayersScreen, game=GAME.name)),),
    settings_links=(Link(_("Paw Prints and the dog"), "paw", OwnBoxScreen),),
)
