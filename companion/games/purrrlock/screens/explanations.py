"""What a player's first game explains, with real cards or dealt ones, each when it first comes up."""

from collections.abc import Iterator

from companion.games.purrrlock.screens import lessons
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.dealt.view import DealtView, PlayHere, ShowCards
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
    if isinstance(game, PurrrlockView):
        seat, keys = game.active, _with_real_cards(game)
    elif isinstance(game, DealtView):
        callers = (seat for seat in game.table.seats if game.last_call and game.may_guess(seat, paws=True))
        seat, keys = next(callers, game.table.active), _dealt(game)
    else:
        return
    yield from (Explanation(key, seat, _LESSONS[key]) for key in keys)


def _with_real_cards(game: PurrrlockView) -> list[str]:
    if game.scene or game.answer:  # Whoever has shown a card waits for its answer, not for a lesson.
        return []
    match game.prompt:
        case prompts.Deal():
            return ["case"]
        case prompts.EnterEvidence():
            return ["clues", "tapping"]
        case prompts.Investigate():
            return ["clues", *["guess"] * (game.round > 1 or game.active > 0), *["trail"] * (game.round > 1)]
        case prompts.FinishTurn():
            return ["guess"]
        case prompts.LastCall():
            return ["paws"]
    return []


def _dealt(game: DealtView) -> list[str]:
    """Only while the game waits for a person, so that nothing goes on unseen behind an explanation."""
    table = game.table
    if game.news or table.over or game.given_up:
        return []
    if game.last_call:
        return ["paws"]
    if not any(choice.kind in (ShowCards, PlayHere) for choice in game.choices):
        return ["guess"] * game.may_guess(table.active)
    return ["case", "clues", *["trail"] * (table.round > 1)]
