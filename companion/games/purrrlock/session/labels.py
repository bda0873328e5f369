"""The titles and labels that the table's screen and phones both show."""

from companion.games.purrrlock.rules.cards import Unnamed
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.rules.trail import Trail
from companion.language import Text, _, ngettext, pgettext

NOTEBOOK, HELP, NUDGE, CORRECT = (
    _("Notebook"),
    _("Help"),
    pgettext("button: ask what to cross out", "Nudge"),
    pgettext("button: correct an answer", "Correct"),
)
GUESS, PAWS, END_TURN, GO_ON = (
    pgettext("button: make a guess", "Guess"),
    # Translators: The call for an extra guess, a pun on "pause". It is on a small button, and named in many
    # sentences.
    _("Paws!"),
    _("End turn"),
    _("Go on"),
)
CLUES, HINT = _("Clues"), _("Hint")
ABOUT_PAWS = _("An extra guess at any moment, once a game. It costs 1 point, right or wrong.")
THAT_IS_MY_GUESS = _("That’s my guess")
UNNAMED_GUESSES = {Unnamed.ONE: _("Suspect or Hour"), Unnamed.BOTH: _("Suspect and Hour")}
WHICH_TELLS_MOST = _("Which card tells most?")
WHICH_WAS_WRONG = _("Which answer was wrong?")
TAP_TO_CORRECT = _("Tap one to change it. Later turns stay as they are.")
START = _("Start")
ENTER_A_CLUE = _("Enter a clue")
HAS_CALLED_PAWS = _("Has called Paws: 1 point less")


def verdict_name(right: bool) -> Text:
    return pgettext("a guess was", "Right") if right else pgettext("a guess was", "Wrong")


def tell_the_referee(*, again: bool) -> Text:
    return _("Tell the referee again") if again else _("Tell the referee")


def clues_of(name: str) -> Text:
    return _("The clues of {name}").format(name=name)


def round_of(table: State) -> Text:
    return _("Round {round} of {rounds}").format(round=table.round, rounds=table.round + table.trail.ahead)


def distance(trail: Trail) -> Text:
    text = ngettext("The next token catches him!", "{count} more tokens catch him", trail.to_catch)
    return text.format(count=trail.to_catch)


def paw_prints(table: State, seat: int) -> Text:
    return _("Paw Prints: {count}").format(count=len(table.trail.places_of(seat)))


def cases_completed(table: State, seat: int) -> Text:
    return _("Cases completed: {count}").format(count=table.detectives[seat].cases)


def paws_left(table: State, seat: int) -> Text:
    return HAS_CALLED_PAWS if table.detectives[seat].called_paws else _("May still call Paws")


def token_question(trail: Trail, place: int) -> Text:
    places = trail.places_of(trail.holders[place])
    text = _("What is your Paw Print {number} of {count} worth?")
    return text.format(number=places.index(place) + 1, count=len(places))
