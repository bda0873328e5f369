"""Highly Suspect! as the app knows it."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from companion.games.highly_suspect import HIGHLY_SUSPECT
from companion.games.highly_suspect.rules.settings import SETTINGS, sensed_board
from companion.language import _
from companion.rules.game import Game
from companion.rules.play import Play
from companion.storage.journal import Journal
from companion.storage.settings import Settings
from companion.table.activity import Activity, Surroundings
from companion.table.events import StartPuzzle
from companion.table.history.view import Moment
from companion.table.registration import Reporting
from companion.table.session import Session
from companion.table.view import GameView
from companion.ui import theme
from companion.ui.explanation import Explanation
from companion.ui.lesson import Lesson
from companion.ui.screen import Link, MakeScreen, Navigator, Registration, Screen

if TYPE_CHECKING:
    from companion.games.highly_suspect.rules.actions import Action
    from companion.games.highly_suspect.rules.state import Setup, State
    from companion.ui.history.game_history import GameHistory
    from companion.web.game import PhoneGame


def _rules() -> "Game[Setup, State, Action]":
    from companion.games.highly_suspect.rules.game import GAME

    return GAME


def _session(journal: Journal, surroundings: Surroundings) -> "Session[Setup, State, Action]":
    from companion.games.highly_suspect.session.session import HighlySuspectSession

    return HighlySuspectSession(journal, surroundings)


def _review(play: "Play[Setup, State, Action]", settings: Settings) -> Iterable[Moment]:
    from companion.games.highly_suspect.session.review import moments

    return moments(play, settings)


def _lessons() -> Sequence[Lesson]:
    from companion.games.highly_suspect.screens.lessons import lessons

    return lessons()


def _explanations(game: GameView) -> Iterable[Explanation]:
    from companion.games.highly_suspect.screens.explanations import explanations

    return explanations(game)


def _history() -> "GameHistory":
    from companion.games.highly_suspect.screens.history import HISTORY

    return HISTORY


def _phone_game() -> "PhoneGame":
    from companion.games.highly_suspect.phone.game import HighlySuspectOnPhones

    return HighlySuspectOnPhones()


def _puzzle(wanted: StartPuzzle, surroundings: Surroundings, _seed: int, now: float) -> Activity:
    from companion.games.highly_suspect.session.puzzle import PuzzleActivity

    return PuzzleActivity(wanted, surroundings, now)


def _reporting() -> Reporting:
    from companion.games.highly_suspect.session.reporting import REPORTING

    return REPORTING


def _play_screen(app: Navigator) -> Screen:
    from companion.games.highly_suspect.screens.play import PlayScreen
    from companion.games.highly_suspect.session.view import HighlySuspectView

    if isinstance(app.view.game, HighlySuspectView):
        return PlayScreen(app)
    from companion.games.highly_suspect.screens.puzzles import PuzzleScreen

    return PuzzleScreen(app)


def _knowing_the_park(app: Navigator, then: MakeScreen, score_only: MakeScreen | None = None) -> Screen:
    from companion.games.highly_suspect.screens.park_question import ParkQuestionScreen

    return then(app) if app.view.settings.welcomed else ParkQuestionScreen(app, then, score_only)


def _new_game_screen(app: Navigator) -> Screen:
    from companion.games.highly_suspect.screens.new_game import PlayersScreen, score_only_screen

    return _knowing_the_park(app, PlayersScreen, score_only_screen)


def _puzzle_players(app: Navigator) -> Screen:
    from companion.ui.paths.players import PathPlayersScreen

    return PathPlayersScreen(app, HIGHLY_SUSPECT)


def _park_editor(app: Navigator) -> Screen:
    from companion.games.highly_suspect.screens.park_editor import ParkEditorScreen

    return ParkEditorScreen(app)


def _own_pieces(app: Navigator) -> Screen:
    from companion.games.highly_suspect.screens.own_pieces import PiecesScreen

    return PiecesScreen(app)


REGISTRATION: "Registration[Setup, State, Action]" = Registration(
    name=HIGHLY_SUSPECT,
    title="Highly Suspect!",
    rules=_rules,
    settings=SETTINGS,
    session=_session,
    review=_review,
    puzzle=_puzzle,
    sensed_board=sensed_board,
    reporting=_reporting,
    tagline=_("Tilt the park and catch the crook"),
    cover="cover-highly-suspect",
    emblem="crook",
    colour=theme.TEAL,
    play_screen=_play_screen,
    new_game_screen=_new_game_screen,
    explanations=_explanations,
    lessons=_lessons,
    history=_history,
    phone_game=_phone_game,
    home_links=(Link(_("Puzzles"), "path", partial(_knowing_the_park, then=_puzzle_players)),),
    settings_links=(
        Link(_("Your board"), "tree", _park_editor),
        Link(_("Detectives and reward cards"), "cards", _own_pieces),
    ),
)
