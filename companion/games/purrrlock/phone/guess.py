"""The page on which a player guesses, in their turn or as Paws."""

from collections.abc import Iterator

from companion.games.purrrlock.phone.controls import ASK, CARDS, PAWS, TELL_GUESS, answer_field, card_fields
from companion.games.purrrlock.phone.notebook import glance
from companion.games.purrrlock.phone.pictures import icon, sign
from companion.games.purrrlock.phone.tabletop import Tabletop
from companion.games.purrrlock.rules.cards import Card, Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.language import _
from companion.web.blocks import Action, Banner, Block, Button, Buttons, Form, Section


def sure_card(table: Tabletop) -> Card | None:
    """Only the last level of help gives it away."""
    notes = table.notes
    if notes and notes.level is Help.FULL and len(notes.notebook.candidates) == 1:
        return notes.notebook.candidates[0]
    return None


def guess_button(table: Tabletop) -> Button:
    return Button(
        _("Guess"),
        place=table.guess_place,
        picture=icon("bulb"),
        style="yes" if sure_card(table) else "plain",
    )


def guess_page(table: Tabletop, page: str, *, paws: bool, judged: bool) -> Iterator[Block]:
    """If it is not `judged` by the app, the player also says how it went."""
    assert table.seat is not None
    assert table.notes is not None
    yield _heading(table, paws=paws)
    if not judged and table.notes.level is Help.NONE:
        yield from _unnamed(paws=paws)
        return
    chosen = CARDS.get(page) or sure_card(table)
    fields = card_fields(table.dog_name, whole=False, chosen=chosen)
    # A form keeps its ticks while its action stays the same, so the action names its occasion and first card.
    about = f"{table.players[table.seat].cases} {0 if paws else table.round} {chosen}"
    action = Action(ASK if judged else TELL_GUESS, {"paws": paws, "about": about}, then="")
    if judged:
        yield Form(action, fields, _("That’s my guess"))
    else:
        yield Form(action, [*fields, answer_field(about_a_guess=True)])
    yield from glance(table, PAWS if paws else table.guess_place)
    yield table.case(table.seat)


def _heading(table: Tabletop, *, paws: bool) -> Banner:
    if paws:
        cost = _("An extra guess at any moment, once a game. It costs 1 point, right or wrong.")
        return table.heading(_("Paws!"), cost, "paw")
    return table.heading(
        _("What do you guess?"), _("A Suspect or an Hour wins one token, both win two."), "bulb"
    )


def _unnamed(*, paws: bool) -> Iterator[Block]:
    def verdict(kind: Unnamed, right: bool) -> Button:
        arguments = {"unnamed": str(kind), "answer": "yes" if right else "no"}
        action = Action(TELL_GUESS, {**arguments, "paws": paws}, then="")
        return Button(
            _("Right") if right else _("Wrong"), action, picture=sign(right), style="yes" if right else "no"
        )

    for kind, title in ((Unnamed.ONE, _("Suspect or Hour")), (Unnamed.BOTH, _("Suspect and Hour"))):
        yield Section(title, [Buttons([verdict(kind, True), verdict(kind, False)], columns=2)])
