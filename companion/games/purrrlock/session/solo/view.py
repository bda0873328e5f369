"""What the screen shows of a solo case, and what an answer means there."""

from companion.frozen import replace
from companion.games.purrrlock.rules.cards import Card, Evidence, Suspect, hours_name, suspect_name
from companion.games.purrrlock.rules.help import Notes, Nudge
from companion.games.purrrlock.solo.cases import Case
from companion.language import Text, _
from companion.looks import Look
from companion.rules.events import GameEvent, like
from companion.table.paths import PathView

WHICH_CARD = _("Which card is hidden?")
THAT_IS_THE_ONE = _("That is the one!")


class SoloView(PathView, kw_only=True):
    case: Case
    idea_is_new: bool  # The player has solved no case about it yet.
    par: int
    notes: Notes
    sure: bool  # The answers leave one card, and the player's level of help lets the app say so.
    best_clue: Card | None  # A hint is this or a nudge.
    nudge: Nudge | None
    wrong_guess: Card | None  # While its verdict is shown.
    found: Card | None  # The player's own right guess.


class AskHint(GameEvent):
    """The other events are a game's, about seat 0."""

    written = like("hint")


def coloured(look: Look) -> Look:
    return replace(look, colour=look.colour or "purple")


def what_it_tests(clue: Card, case: Case) -> tuple[Suspect | None, list[int]]:
    """The Suspect and Hours that make it a Lead, as far as the case has them. So early cases stay simple."""
    return (
        clue.suspect if any(card.suspect is clue.suspect for card in case.cards) else None,
        [hour for hour in clue.near_hours if any(card.hour == hour for card in case.cards)],
    )


def meaning(shown: Evidence, case: Case, dog_name: str) -> Text:
    suspect, hours = what_it_tests(shown.card, case)
    if all(map(shown.allows, case.cards)):
        return _("That clue tells you nothing")
    animal, time = suspect_name(suspect, dog_name) if suspect else "", hours_name(hours) if hours else ""
    if animal and time:
        text = (
            # Translators: What the hidden card is. {hours} is like "3, 4 or 5 o'clock".
            _("Lead! {suspect}, or {hours}") if shown.lead else _("Dead End! Not {suspect}, and not {hours}")
        )
        return text.format(suspect=animal, hours=time)
    if animal:
        text = _("Lead! It is {suspect}") if shown.lead else _("Dead End! It is not {suspect}")
    else:
        text = _("Lead! It is {hours}") if shown.lead else _("Dead End! It is not {hours}")
    return text.format(suspect=animal, hours=time)
