"""Tours of the played lessons, and of the grown-ups' lock."""

from collections.abc import Iterator

from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.language import _, labelled, pgettext
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.sim.user import User
from companion.table.events import ChangeSettings


def follow_the_finger(user: User) -> Iterator[str]:
    """Plays the lesson that is on. It yields each new sentence before it is obeyed."""
    said, latest = set(), user.sim.now + 600
    while (game := user.sim.view.game) and game.lesson and not game.lesson.done:
        assert user.sim.now < latest, f"the lesson is stuck at {user.texts}"
        place = user.page.place_of(game.finger) if game.finger else None
        words = (str(game.sentence), str(game.detail), type(user.navigator.screen))
        if (place or game.lesson.lets_them_try) and words not in said:
            said.add(words)
            yield words[0]
            continue  # Whoever was told may have touched the screen.
        if place:
            user.touch(place.centre)
        elif game.lesson.lets_them_try:
            user.touch(next(one for one in user.page.targets if game.allows(one.event)).box.centre)
        user.wait(0.5)


def first_purrrlock(user: TouchUser) -> Iterator[str]:
    user.sim.tap(ChangeSettings({"explain": True}))
    user.tap(f"new {PURRRLOCK}", "empty seat 1", _("Done"), "empty seat 2", _("Done"), _("Start"))
    for number, _sentence in enumerate(follow_the_finger(user), start=1):
        yield f"purrrlock-lesson-{number}"
    user.tap("after the lesson", "menu", _("Home (the game is kept)"))
    yield "home-continue-purrrlock"


def lock(user: TouchUser) -> Iterator[str]:
    user.tap(_("Settings"), _("For children"), labelled(_("Grown-ups' lock"), pgettext("setting", "On")))
    yield "settings-children"
    user.tap("back", "back", _("Settings"), "1", "unlock", "4")
    yield "lock"


TOURS = [Tour(first_purrrlock), Tour(lock)]
