"""The fields in which a card is named, and the page on which a player guesses."""

from collections.abc import Callable, Iterator

from companion.games.purrrlock.phone.notebook import CARDS, glance
from companion.games.purrrlock.phone.pictures import sign, suspect_picture
from companion.games.purrrlock.phone.tabletop import PAWS, Tabletop
from companion.games.purrrlock.rules.actions import AskGuess, Guess
from companion.games.purrrlock.rules.cards import HOURS, Card, Claim, Suspect, suspect_name
from companion.games.purrrlock.rules.notation import VERDICT
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.notebook import NotebookView
from companion.language import Text, _, pgettext
from companion.rules.notation import OneOf
from companion.web.blocks import (
    Block,
    Button,
    Buttons,
    Form,
    LastPick,
    Option,
    Pick,
    Section,
)
from companion.web.moves import action_for, form_action


def card_fields(dog_name: str, *, whole: bool = True, chosen: Card | Claim | None = None) -> list[Pick]:
    """Unless the `whole` card is wanted, either detail may be left open."""
    chosen = chosen or Claim()
    suspects = [
        Option(one, "", suspect_picture(one, suspect_name(one, dog_name)), one is chosen.suspect)
        for one in Suspect
    ]
    hours = [Option(str(one), str(one), chosen=one == chosen.hour) for one in HOURS]
    return [
        Pick(
            "suspect",
            pgettext("the animal on a card", "Suspect"),
            suspects,
            least=int(whole),
            columns=len(Suspect),
        ),
        Pick("hour", pgettext("the time on a card", "Hour"), hours, least=int(whole), columns=6),
    ]


def answer_field(notation: OneOf, name_of: Callable[[bool], Text]) -> LastPick:
    options = [Option(notation.write(good, ())[0], name_of(good), sign(good)) for good in (True, False)]
    return LastPick("answer", _("What do the others say?"), options)


def guess_page(top: Tabletop, notes: NotebookView, page: str, *, paws: bool) -> Iterator[Block]:
    """`page` may name a card to begin with. Without a referee, the player also says how it went."""
    game, seat = top.game, notes.seat
    if paws:
        yield top.heading(labels.PAWS, labels.ABOUT_PAWS, "paw")
    else:
        yield top.heading(
            _("What do you guess?"), _("A Suspect or an Hour wins one token, both win two."), "bulb"
        )
    if not notes.names_guesses:
        for kind, title in labels.UNNAMED_GUESSES.items():
            verdicts = [_verdict(top, Guess(seat, kind, right, paws)) for right in (True, False)]
            yield Section(title, [Buttons(verdicts, columns=2)])
        return
    tapped = CARDS.get(page)
    fields = card_fields(game.dog_name, whole=False, chosen=tapped or notes.sure)
    # The form keeps its ticks for as long as it is about the same case, turn and first card.
    about = f"{game.table.detectives[seat].cases} {0 if paws else game.table.round} {tapped}"
    action = form_action(
        game, AskGuess if notes.refereed else Guess, seat=seat, paws=paws, then="", about=about
    )
    if notes.refereed:
        yield Form(action, fields, labels.THAT_IS_MY_GUESS)
    else:
        yield Form(action, [*fields, answer_field(VERDICT, labels.verdict_name)])
    yield from glance(top, PAWS if paws else top.guess_place)
    yield top.case(seat)


def _verdict(top: Tabletop, guess: Guess) -> Button:
    label, action = labels.verdict_name(guess.right), action_for(top.game, guess, then="")
    return Button(label, action, picture=sign(guess.right), style="yes" if guess.right else "no")
