"""What a player's first game explains, with real cards or dealt ones, each when it first comes up."""

from collections.abc import Iterator

from companion.games.purrrlock.screens import lessons
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import _
from companion.table.view import GameView
from companion.ui.explanation import Explanation
from companion.ui.lesson import Lesson

_LESSONS = {
    "case": Lesson(
        _("Find out your own card"),
        _("You have a secret card: an animal and an hour. Everybody can see it, except you!"),
        lessons.draw_case,
    ),
    "clues": Lesson(
        _("Leads and Dead Ends"),
        _("Show a card. Green means the same animal, or an hour at most one away. Red means neither."),
        lessons.draw_evidence,
    ),
    "tapping": Lesson(
        _("Let the app answer"), _("Find the card that was shown, and tap its picture."), lessons.draw_tapping
    ),
    "guess": Lesson(
        _("Do you know your card?"),
        _(
            "Guess the animal or the hour to win a paw print, or both to win two."
            " Not sure yet? End your turn."
        ),
        lessons.draw_guess,
    ),
    "trail": Lesson(
        _("Furriarty is running away"),
        _("He takes a step after every round. Collect all the paw prints behind him, and you can catch him!"),
        lessons.draw_trail,
    ),
    "paws": Lesson(
        _("One last chance"),
        _("Once in a game you may call Paws and guess out of turn. It costs one point."),
        lessons.draw_endings,
    ),
}


def explanations(game: GameView) -> Iterator[Explanation]:
    """Only while the game waits for a person, so that nothing goes on unseen behind an explanation."""
    if isinstance(game, PurrrlockView) and not (game.news or game.answer):
        seat = game.callers[0] if game.last_call and game.callers else game.table.active
        yield from (Explanation(key, seat, _LESSONS[key]) for key in _due(game))


def _due(game: PurrrlockView) -> Iterator[str]:
    match game.prompt:
        case prompts.Deal():
            yield "case"
        case prompts.EnterEvidence():
            yield from ("clues", "tapping")
        case prompts.Investigate():
            yield from ("case", "clues")
            if game.table.turn:  # A table that only keeps score does not say when it is time to guess.
                yield "guess"
            if game.table.round > 1:
                yield "trail"
        case prompts.FinishTurn(seat) if game.may_guess(seat):
            yield "guess"
        case prompts.LastCall():
            yield "paws"
