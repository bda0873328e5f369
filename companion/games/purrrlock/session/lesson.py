"""The played lesson: three turns of a dealt game, in which two cases are solved and Furriarty is caught."""

from companion.games.purrrlock.rules.actions import AskGuess, Investigate
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.notebook import most_telling
from companion.games.purrrlock.rules.state import Options, Player, Setup
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.dealt.session import DealtSession
from companion.games.purrrlock.session.events import CloseScene, GoOn
from companion.games.purrrlock.session.notebook import NotebookView
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import _
from companion.table.lessons import Guide, PlayedLesson
from companion.table.readers import TABLE_SCREEN

_WHY_SHOW = (
    _("You have a secret card: an animal and an hour. Your cards help you find it."),
    _("The notebook crosses out what your secret card cannot be."),
    _("Furriarty runs on after every round. Win all paw prints to catch him."),
)


def _setup(learner: str, robot: str) -> Setup:
    players = (Player(learner, Help.FULL), Player(robot, computer="easy"))
    return Setup(players, Options(dealt=True, easier_trail=True))


def _guide(session: DealtSession) -> Guide | None:
    game = session.view(TABLE_SCREEN)
    table, notes = game.table, game.notes[0]
    if game.news or notes is None:
        return None
    match game.prompt:
        case prompts.Investigate(seat, count):
            splits = most_telling(notes.notebook.candidates, table.detectives[seat].hand)
            move = Investigate(seat, tuple(split.card for split in splits[:count]))
            return Guide(move, _("Tap two cards to show them"), _WHY_SHOW[table.round - 1])
        case prompts.FinishTurn():
            return _finishing(game, notes)
    return None


def _finishing(game: PurrrlockView, notes: NotebookView) -> Guide:
    if game.table.has_guessed:
        return Guide(GoOn(), _("Now end your turn"), _("You have a new secret card."))
    if notes.sure is None:
        detail = _("A green tick: the same animal, or nearly the same hour. A red cross: neither.")
        return Guide(GoOn(), _("Not sure yet? End your turn"), detail)
    detail = _("Only one card is left, so that is yours. It wins two paw prints.")
    return Guide(AskGuess(notes.seat, notes.sure), _("Make your guess"), detail)


LESSON = PlayedLesson(_setup, seed=849, guide=_guide, harmless=(CloseScene,))
