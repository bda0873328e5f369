"""Tours of the solo cases."""

from collections.abc import Iterator

from companion.games.purrrlock.rules.actions import CrossOut
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.session.solo.view import AskHint, SoloView
from companion.games.purrrlock.solo.best_play import BestPlay
from companion.games.purrrlock.solo.case_codes import MOST_CLUES
from companion.games.purrrlock.solo.cases import CASES, Idea
from companion.language import _, pgettext
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.puzzles import add_family
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.table.player_events import SetNumber


def _game(user: TouchUser) -> SoloView:
    assert isinstance(user.sim.view.game, SoloView)
    return user.sim.view.game


def _deduce(user: TouchUser) -> Card:
    best = BestPlay(_game(user).case)
    while clue := best.best_clue(_game(user).notes.notebook.candidates):
        user.tap(f"clue {clue}")
    return _game(user).notes.notebook.candidates[0]


def first_cases(user: TouchUser) -> Iterator[str]:
    add_family(user, PURRRLOCK, ("Ada", "Ben"), 0)
    user.tap(_("Solo cases"))
    yield "solo-players"
    user.tap("Ada")
    for idea in Idea:
        user.tap(f"stop {[case.idea for case in CASES].index(idea) + 1}")
        yield f"solo-idea-{idea + 1}"
        user.tap("begin", "path")
    user.tap("stop 1", "begin")
    yield "solo-first"
    hidden = _deduce(user)
    yield "solo-answered"
    user.tap(f"guess {hidden}")
    yield "solo-found"
    user.wait(3)
    yield "solo-three-stars"
    user.tap("path", "stop 18", "begin", _("Hint"))
    yield "solo-best-clue"
    user.tap(f"clue {_game(user).best_clue}")
    notes = _game(user).notes
    wrong, other, *_more = (card for card in CASES[17].cards if card not in notes.notebook.candidates)
    user.tap(f"guess {wrong}")
    yield "solo-wrong"
    user.tap("go on", _("Hint"), f"cross {other}")
    yield "solo-nudge"


def whole_deck(user: TouchUser) -> Iterator[str]:
    add_family(user, PURRRLOCK, LONG_NAMES, 23)
    user.tap(_("Solo cases"), LONG_NAMES[0])
    yield "solo-path"
    user.tap("stop 22", f"clue {CASES[21].hand[0]}", _("Hint"))
    yield "solo-many"
    user.tap("path", "stop 25", "begin", f"clue {CASES[24].hand[3]}")
    yield "solo-deck"
    grid = user.targets["cards"].box.inset(4)
    user.touch((grid.x, grid.y), (grid.right, grid.centre[1]))
    yield "solo-crossed-too-many"
    hidden = _deduce(user)
    user.sim.tap(CrossOut(0, CASES[24].cards))
    user.sim.tap(CrossOut(0, (hidden,), out=False))
    yield "solo-one-left"
    user.tap(pgettext("button: make a guess", "Guess"))
    yield "solo-guess"
    user.tap(_("That is the one!"))
    user.wait(3)
    yield "solo-solved"


def cases_beside_the_path(user: TouchUser) -> Iterator[str]:
    add_family(user, PURRRLOCK, ("Ada",), 30)
    user.sim.tap(SetNumber("Ada", f"endless {PURRRLOCK} level", 1000))
    user.tap(_("Solo cases"), "Ada", pgettext("puzzle of the day", "Today’s"))
    yield "solo-of-the-day"
    user.tap(f"guess {_deduce(user)}")
    user.wait(3)
    user.tap("next")
    yield "solo-endless"


def setting_a_case(user: TouchUser) -> Iterator[str]:
    add_family(user, PURRRLOCK, ("Ada", "Ben"), 0)
    user.tap(_("Solo cases"), "Ada", pgettext("button: make a puzzle for somebody", "Set one"))
    yield "solo-setting-empty"
    user.tap("crow 3", "goose 12", "goose 11", "toad 7", "clues", "rat 4")
    yield "solo-setting-alike"
    for _clue in range(MOST_CLUES):
        if user.sim.game.allows(AskHint()):
            user.tap(_("Hint"))
    yield "solo-setting-works"
    user.tap(pgettext("button: hand the puzzle over", "Give it"), "Ben", _("Solve it now"), "begin")
    yield "solo-for-you"


TOURS = [Tour(setting_a_case), Tour(first_cases), Tour(cases_beside_the_path), Tour(whole_deck)]
