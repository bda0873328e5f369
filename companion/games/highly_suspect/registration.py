"""Highly Suspect! as the app knows it."""

from functools import partial

from companion.games.highly_suspect.phone.game import HighlySuspectOnPhones
from companion.games.highly_suspect.rules.game import GAME
from companion.games.highly_suspect.rules.settings import SETTINGS, sensed_board
from companion.games.highly_suspect.screens.explanations import explanations
from companion.games.highly_suspect.screens.history import HISTORY
from companion.games.highly_suspect.screens.lessons import lessons
from companion.games.highly_suspect.screens.new_game import PlayersScreen, score_only_screen
from companion.games.highly_suspect.screens.own_pieces import PiecesScreen
from companion.games.highly_suspect.screens.park_question import ParkQuestionScreen
from companion.games.highly_suspect.screens.parks import FamilyParksScreen
from companion.games.highly_suspect.screens.play import PlayScreen
from companion.games.highly_suspect.screens.puzzles import PuzzleScreen
from companion.games.highly_suspect.session.puzzle import PuzzleActivity
from companion.games.highly_suspect.session.reporting import REPORTING
from companion.games.highly_suspect.session.review import moments
from companion.games.highly_suspect.session.session import HighlySuspectSession
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.language import _
from companion.ui import theme
from companion.ui.paths.players import PathPlayersScreen
from companion.ui.screen import Link, MakeScreen, Navigator, Screen
from companion.web.registration import Registration


def _play_screen(app: Navigator) -> Screen:
    return PlayScreen(app) if isinstance(app.view.game, HighlySuspectView) else PuzzleScreen(app)


def _knowing_the_park(app: Navigator, then: MakeScreen, score_only: MakeScreen | None = None) -> Screen:
    return then(app) if app.view.settings.welcomed else ParkQuestionScreen(app, then, score_only)


REGISTRATION = Registration(
    rules=GAME,
    settings=SETTINGS,
    session=HighlySuspectSession,
    review=moments,
    puzzle=lambda wanted, surroundings, _seed, now: PuzzleActivity(wanted, surroundings, now),
    sensed_board=sensed_board,
    reporting=REPORTING,
    tagline=_("Tilt the park and catch the crook"),
    cover="cover-highly-suspect",
    emblem="crook",
    colour=theme.TEAL,
    play_screen=_play_screen,
    new_game_screen=partial(_knowing_the_park, then=PlayersScreen, score_only=score_only_screen),
    explanations=explanations,
    lessons=lessons,
    history=HISTORY,
    phones=HighlySuspectOnPhones(),
    home_links=(
        Link(
            _("Puzzles"), "path", partial(_knowing_the_park, then=partial(PathPlayersScreen, game=GAME.name))
        ),
    ),
    settings_links=(
        Link(_("Your parks"), "tree", FamilyParksScreen),
        Link(_("Detectives and reward cards"), "cards", PiecesScreen),
    ),
)
