"""Highly Suspect! as the app knows it."""

from functools import partial

from companion.games.highly_suspect.rules.game import GAME
from companion.games.highly_suspect.rules.settings import SETTINGS, sensed_board
from companion.games.highly_suspect.rules.state import Setup
from companion.games.highly_suspect.screens.history import HISTORY
from companion.games.highly_suspect.screens.lessons import lessons
from companion.games.highly_suspect.screens.new_game import new_game_screen
from companion.games.highly_suspect.screens.own_pieces import PiecesScreen
from companion.games.highly_suspect.screens.parks import FamilyParksScreen
from companion.games.highly_suspect.screens.play import PlayScreen
from companion.games.highly_suspect.screens.puzzles import PuzzleScreen
from companion.games.highly_suspect.session.lesson import LESSON
from companion.games.highly_suspect.session.on_screen import OnScreenSession
from companion.games.highly_suspect.session.park_session import ParkSession
from companion.games.highly_suspect.session.practice import practice
from companion.games.highly_suspect.session.puzzle import PuzzleActivity
from companion.games.highly_suspect.session.puzzle_setting import PuzzleSetting
from companion.games.highly_suspect.session.reporting import REPORTING
from companion.games.highly_suspect.session.review import moments
from companion.games.highly_suspect.session.session import HighlySuspectSession
from companion.games.highly_suspect.session.stickers import STICKERS, WANTED
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.language import _
from companion.storage.journal import Journal
from companion.table.activity import Surroundings
from companion.table.events import StartPuzzle
from companion.table.paths import SETTING, PathActivity
from companion.ui import theme
from companion.ui.paths.players import PathPlayersScreen
from companion.ui.screen import Link, Navigator, Screen
from companion.web.game import PhoneGame
from companion.web.registration import Registration


def _session(journal: Journal, surroundings: Surroundings) -> ParkSession:
    setup = journal.read_setup()
    assert isinstance(setup, Setup)
    return (OnScreenSession if setup.options.app_board else HighlySuspectSession)(journal, surroundings)


def _puzzle(wanted: StartPuzzle, surroundings: Surroundings, seed: int, now: float) -> PathActivity:
    if wanted.stop == SETTING:
        return PuzzleSetting(wanted, surroundings, seed)
    return PuzzleActivity(wanted, surroundings, now)


def _play_screen(app: Navigator) -> Screen:
    return PlayScreen(app) if isinstance(app.view.game, HighlySuspectView) else PuzzleScreen(app)


def _phones() -> PhoneGame:
    from companion.games.highly_suspect.phone.game import HighlySuspectOnPhones

    return HighlySuspectOnPhones()


REGISTRATION = Registration(
    rules=GAME,
    settings=SETTINGS,
    session=_session,
    review=moments,
    practice=practice,
    puzzle=_puzzle,
    sensed_board=sensed_board,
    reporting=REPORTING,
    tagline=_("Tilt the park and catch the crook"),
    cover="cover-highly-suspect",
    emblem="crook",
    colour=theme.TEAL,
    play_screen=_play_screen,
    new_game_screen=new_game_screen,
    lesson=LESSON,
    lessons=lessons,
    history=HISTORY,
    stickers=STICKERS,
    crooks=WANTED,
    phones=_phones,
    home_links=(Link(_("Puzzles"), "path", partial(PathPlayersScreen, game=GAME.name)),),
    settings_links=(
        Link(_("Your parks"), "tree", FamilyParksScreen),
        Link(_("Detectives and reward cards"), "cards", PiecesScreen),
    ),
)
