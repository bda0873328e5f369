"""Purrrlock Holmes as the app knows it."""

from functools import partial
from typing import Any

from companion.games.purrrlock.rules.game import GAME
from companion.games.purrrlock.rules.settings import SETTINGS
from companion.games.purrrlock.rules.state import Setup
from companion.games.purrrlock.screens.counted.play import CountedPlayScreen
from companion.games.purrrlock.screens.dealt_play import DealtPlayScreen
from companion.games.purrrlock.screens.history import HISTORY
from companion.games.purrrlock.screens.lessons import lessons
from companion.games.purrrlock.screens.new_game import NewPurrrlockScreen
from companion.games.purrrlock.screens.own_box import OWN_BOX
from companion.games.purrrlock.screens.solo.play import SoloScreen
from companion.games.purrrlock.session.counted.session import CountedSession
from companion.games.purrrlock.session.dealt.session import DealtSession
from companion.games.purrrlock.session.lesson import LESSON
from companion.games.purrrlock.session.practice import practice
from companion.games.purrrlock.session.review import moments
from companion.games.purrrlock.session.solo.activity import SoloActivity
from companion.games.purrrlock.session.solo.setting import CaseSetting
from companion.games.purrrlock.session.stickers import STICKERS, WANTED
from companion.games.purrrlock.session.view import DealtView
from companion.language import _
from companion.storage.journal import Journal
from companion.table.activity import Surroundings
from companion.table.events import StartPuzzle
from companion.table.paths import SETTING, PathActivity, PathView
from companion.table.session import Session
from companion.ui import theme
from companion.ui.paths.players import PathPlayersScreen
from companion.ui.screen import Link, Navigator, Screen
from companion.web.game import PhoneGame
from companion.web.registration import Registration


def _session(journal: Journal, surroundings: Surroundings) -> Session[Any, Any, Any]:
    setup = journal.read_setup()
    assert isinstance(setup, Setup)
    return (DealtSession if setup.options.dealt else CountedSession)(journal, surroundings)


def _puzzle(wanted: StartPuzzle, surroundings: Surroundings, seed: int, _now: float) -> PathActivity:
    if wanted.stop == SETTING:
        return CaseSetting(wanted, surroundings)
    return SoloActivity(wanted, surroundings, seed)


def _play_screen(app: Navigator) -> Screen:
    if isinstance(app.view.game, PathView):
        return SoloScreen(app)
    return DealtPlayScreen(app) if isinstance(app.view.game, DealtView) else CountedPlayScreen(app)


def _phones() -> PhoneGame:
    from companion.games.purrrlock.phone.game import PurrrlockOnPhones

    return PurrrlockOnPhones()


REGISTRATION = Registration(
    rules=GAME,
    settings=SETTINGS,
    session=_session,
    review=moments,
    practice=practice,
    puzzle=_puzzle,
    tagline=_("Solve cases and catch Furriarty"),
    cover="cover-purrrlock",
    emblem="furriarty",
    colour=theme.paint("purple"),
    play_screen=_play_screen,
    new_game_screen=NewPurrrlockScreen,
    lessons=lessons,
    lesson=LESSON,
    history=HISTORY,
    stickers=STICKERS,
    crooks=WANTED,
    # Translators: never shown. Keep what is before each "=", as your sentences write it. After it, spell the
    # name so that a voice of your language says it well. Try it with `espeak-ng -v de Förri-arti`.
    said_as=_("Furriarty = Furry-arty; Purrrlock = Purlock"),
    phones=_phones,
    home_links=(Link(SoloScreen.title, "path", partial(PathPlayersScreen, game=GAME.name)),),
    settings_links=(OWN_BOX,),
)
