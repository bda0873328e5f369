"""The main page of a game with real cards, on which a player enters what lies on the table."""

from collections.abc import Iterator

from companion.frozen import replace
from companion.games.purrrlock.phone.controls import (
    CLUE,
    GO_ON,
    HIDE,
    SECRET,
    TOKEN,
    answer_field,
    card_fields,
)
from companion.games.purrrlock.phone.guess import guess_button
from companion.games.purrrlock.phone.notebook import glance
from companion.games.purrrlock.phone.pictures import icon, token_picture
from companion.games.purrrlock.phone.tabletop import Player, Tabletop
from companion.games.purrrlock.rules.actions import Hide, ShowToken
from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.trail import TOKEN_VALUES
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.events import Enter, GoOn
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import Text, _, joined, ngettext
from companion.web.blocks import Action, Block, Button, Buttons, Form, LastPick, Paragraph, Section
from companion.web.play_blocks import Controls, Instruction, Part


def tabletop(game: PurrrlockView, seat: int | None) -> Tabletop:
    own = game.own_side
    stands = own.stands if own else {}
    players = [
        Player(
            one.name,
            game.looks[other],
            stands.get(other, Claim()),
            one.notebook.evidence,
            one.cases,
            one.called_paws,
        )
        for other, one in enumerate(game.players)
    ]
    trail, dog_name = game.trail.with_values(dict(game.own_tokens)), game.setup.options.dog_name
    notes, hand = (own.notes, own.hand) if own else (None, ())
    return Tabletop(game, players, trail, game.round, game.active, dog_name, seat, notes, hand)


def main_page(game: PurrrlockView, table: Tabletop) -> Iterator[Block]:
    seat = table.seat
    owner = None if seat is None else _case_to_enter(game, seat)
    asked = None if seat is None else _entry_wanted(game, table, seat)
    buttons = _buttons(game, table, seat) if seat is not None and owner is None else []
    if owner is None:
        yield from _own_part(game, table, asked, yours=bool(asked or buttons))
    else:
        yield from _way_to_secret(game, table, owner)
        if asked and isinstance(asked[1], Form):
            yield replace(asked[1], only_if_begun=True)
    if not game.over:
        yield table.chase()
        yield table.stands()
        yield from glance(table, table.guess_place if seat is not None and game.may_guess(seat) else None)
    yield from table.own_tokens()
    if buttons:
        yield Controls(buttons)


def secret_page(game: PurrrlockView, table: Tabletop, owner: int) -> Iterator[Block]:
    """Only its reader opens and leaves it, so a tap that is meant for it can never enter a clue."""
    one = table.players[owner]
    if game.allows(Enter(Hide(owner, None))):
        known = (
            _("The referee has a card already. This one replaces it.") if game.players[owner].refereed else ""
        )
        question = _("Which card is on the stand of {name}?").format(name=one.name)
        yield table.banner(
            question, known or _("Do not let {name} see this.").format(name=one.name), yours=True
        )
        yield Instruction([Part(one.face, 1), Part(icon("case-stand"), 1), Part(table.picture(Claim()))])
        action = Action(HIDE, {"seat": owner, "about": one.cases}, then="")
        yield Form(action, card_fields(table.dog_name), _("Tell the referee"), one.face)
    else:
        yield table.heading(_("The referee does not need this card now."), art="whistle")
    yield Button(_("Back"), place="")


def _way_to_secret(game: PurrrlockView, table: Tabletop, owner: int) -> Iterator[Block]:
    one = table.players[owner]
    news = game.sentence if game.scene else game.detail if game.corrected else ""
    yield table.banner(_("Tell the referee the card of {name}").format(name=one.name), news, yours=True)
    enter = Button(_("Enter it in secret"), place=f"{SECRET}/{owner}", picture=one.face, style="primary")
    yield Buttons([enter], large=True)


def _own_part(
    game: PurrrlockView, table: Tabletop, asked: tuple[Text, Block] | None, *, yours: bool
) -> Iterator[Block]:
    seat = table.seat
    if game.scene:
        yield table.banner(game.sentence, game.detail)
        yield table.scene(game.scene)
    else:
        sentence, detail = asked[0] if asked else game.sentence, _detail(game, table)
        if game.corrected and sentence != game.sentence:  # A form never stands without its own sentence.
            detail = joined([game.sentence, detail], ". ")
        yield table.banner(sentence, detail, yours=yours)
        shown = game.active if seat is None else seat
        if (game.referee or game.players[shown].uses_notebook) and not game.over:
            yield table.case(shown, game.answer)
    if asked:
        yield asked[1]
    if game.count_wanted and seat == game.active:
        yield Paragraph(_("The cards may be running out. Count them at the table’s screen."), quiet=True)


def _detail(game: PurrrlockView, table: Tabletop) -> Text:
    """The table's details say what to do at its own screen, or speak to the active player."""
    prompt, notes = game.prompt, table.notes
    if game.over:
        return ""
    if game.corrected:
        return game.detail
    if notes and notes.level is not Help.NONE and not notes.notebook.candidates:
        return _("No card fits, so one answer was wrong.")
    if isinstance(prompt, prompts.TellReferee):
        return game.detail if prompt.helper is None else ""
    return "" if isinstance(prompt, prompts.Turn) and prompt.seat != table.seat else game.detail


def player_forms(game: PurrrlockView, table: Tabletop, seat: int) -> Iterator[Block]:
    """For what the main page does not ask: a clue that was skipped, or a card that was entered wrongly."""
    if seat == table.seat and not game.over:
        yield Section(_("Enter a clue"), [_clue_form(game, table, seat)])
    elif game.allows(Enter(Hide(seat, None))):
        title = _("Tell the referee again") if game.players[seat].refereed else _("Tell the referee")
        yield Button(title, place=f"{SECRET}/{seat}", picture=icon("whistle"))


def _entry_wanted(game: PurrrlockView, table: Tabletop, seat: int) -> tuple[Text, Block] | None:
    """Phones need not wait for each other, so each is asked for whatever it can enter now."""
    me, prompt = game.players[seat], game.prompt
    if game.over:
        return _token_wanted(game, table, seat)
    if isinstance(prompt, prompts.Deal | prompts.LastCall):
        return None
    if not (game.referee or me.uses_notebook) or prompt == prompts.TellReferee(seat, game.helper_of(seat)):
        return None
    if me.clues_due and (me.refereed or not game.referee or game.entering_for == seat):
        sentence = ngettext("{name}, tap one more clue", "{name}, tap your {count} clues", me.clues_due)
        return sentence.format(name=me.name, count=me.clues_due), _clue_form(game, table, seat)
    if isinstance(prompt, prompts.Investigate) and prompt.seat == seat:
        return game.sentence, _clue_form(game, table, seat)
    return None


def _case_to_enter(game: PurrrlockView, helper: int) -> int | None:
    """A card that the table has stopped asking for must not keep its helper from playing a turn."""
    prompt = game.prompt
    if not (game.referee and isinstance(prompt, prompts.Turn)):
        return None
    if isinstance(prompt, prompts.TellReferee) and prompt.helper == helper:
        return prompt.seat
    is_free = game.active != helper or isinstance(prompt, prompts.TellReferee)
    unknown = (
        seat
        for seat, one in enumerate(game.players)
        if not one.refereed and game.helper_of(seat) == helper and (is_free or one.just_asked)
    )
    return next(unknown, None)


def _clue_form(game: PurrrlockView, table: Tabletop, seat: int) -> Form:
    """Clues are most of what is entered, so the last thing to be named also sends it."""
    (suspect, hour), one = card_fields(table.dog_name), table.players[seat]
    action = Action(CLUE, {"about": f"{one.cases} {len(one.evidence)}"}, then="")
    if game.players[seat].refereed:
        return Form(action, [suspect, LastPick(hour.name, hour.label, hour.options, hour.columns)])
    return Form(action, [suspect, hour, answer_field(about_a_guess=False)])


def _token_wanted(game: PurrrlockView, table: Tabletop, seat: int) -> tuple[Text, Block] | None:
    places = game.trail.places_of(seat)
    place = next((place for place in places if game.trail.values[place] is None), None)
    if place is None or game.players[seat].token_sum or not game.allows(Enter(ShowToken(place, 1))):
        return None
    buttons = [
        Button(
            str(value),
            Action(TOKEN, {"place": place, "value": value}),
            picture=token_picture(value),
            picture_only=True,
        )
        for value in TOKEN_VALUES
    ]
    sentence = _("What is your Paw Print {number} of {count} worth?")
    return sentence.format(number=places.index(place) + 1, count=len(places)), Buttons(
        buttons, columns=3, large=True
    )


def _buttons(game: PurrrlockView, table: Tabletop, seat: int) -> list[Button]:
    go_on = Action(GO_ON) if game.allows(GoOn()) else None
    if isinstance(game.prompt, prompts.Deal):
        return [Button(_("Ready"), go_on, picture=icon("check"), style="primary")] * bool(go_on)
    if game.last_call:
        return table.last_call_buttons(game.last_answer, may_call=game.may_guess(seat, paws=True))
    if not go_on:
        return []
    after = icon("furriarty") if game.last_turn else table.players[game.next_seat].face
    due = game.entering_for is None or isinstance(game.prompt, prompts.FinishTurn)
    end = Button(_("End turn"), go_on, picture=after, style="primary" if due else "plain")
    return [guess_button(table)] * game.may_guess(seat) + [end]
