"""The names of actions and places, and the fields in which a card or a guess is named."""

from companion.games.purrrlock.phone.pictures import sign, suspect_picture
from companion.games.purrrlock.rules.cards import DECK, HOURS, Card, Claim, Suspect
from companion.games.purrrlock.rules.words import suspect_name
from companion.language import Refusal, _
from companion.web.arguments import Arguments
from companion.web.blocks import LastPick, Option, Pick

# Actions.
SHOW, ASK, GO_ON, NO_PAWS, HELP = "show", "ask", "go-on", "no-paws", "help"
CROSS, CROSS_LINE = "cross", "cross-line"
# Those with real cards only.
HIDE, CLUE, TELL_GUESS, NOTE, AMEND, RETRACT, TOKEN = (
    "hide",
    "clue",
    "guess",
    "note",
    "amend",
    "retract",
    "token",
)
# Places. What follows a slash is a page within one.
NOTEBOOK, GUESS, PAWS, PLAYER, SECRET = "notebook", "guess", "paws", "player", "secret"

CARDS = {str(card): card for card in DECK}
CLAIMS = {
    str(claim): claim
    for suspect in (None, *Suspect)
    for hour in (None, *HOURS)
    if (claim := Claim(suspect, hour)).details
}
ANSWERS = {"yes": True, "no": False}
_SUSPECTS = {suspect.value: suspect for suspect in Suspect}
_HOURS = {str(hour): hour for hour in HOURS}


def card_fields(dog_name: str, *, whole: bool = True, chosen: Card | None = None) -> list[Pick]:
    """Unless the `whole` card is wanted, either detail may be left open."""
    suspect, hour = chosen or (None, None)
    suspects = [
        Option(one, "", suspect_picture(one, suspect_name(one, dog_name)), one is suspect) for one in Suspect
    ]
    hours = [Option(str(one), str(one), chosen=one == hour) for one in HOURS]
    return [
        Pick("suspect", _("Suspect"), suspects, least=int(whole), columns=len(Suspect)),
        Pick("hour", _("Hour"), hours, least=int(whole), columns=6),
    ]


def answer_field(*, about_a_guess: bool) -> LastPick:
    yes, no = (_("Right"), _("Wrong")) if about_a_guess else (_("Lead"), _("Dead End"))
    return LastPick(
        "answer",
        _("What do the others say?"),
        [Option("yes", yes, sign(True)), Option("no", no, sign(False))],
    )


def named_card(arguments: Arguments) -> Card:
    return Card(arguments.one_of("suspect", _SUSPECTS), arguments.one_of("hour", _HOURS))


def named_claim(arguments: Arguments) -> Claim:
    claim = Claim(
        arguments.one_of("suspect", _SUSPECTS) if arguments.texts("suspect") else None,
        arguments.one_of("hour", _HOURS) if arguments.texts("hour") else None,
    )
    if not claim.details:
        raise Refusal(_("A guess names the Suspect, the Hour or both."))
    return claim
