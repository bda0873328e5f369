"""The form with which a phone sets up a dealt game."""

from collections.abc import Iterator

from companion.frozen import replace
from companion.games.purrrlock.phone.pictures import icon
from companion.games.purrrlock.rules.dealt.state import LEVELS, DealtSetup
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.settings import DOG_NAME, PAW_PRINTS
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.dealt.view import DealtView
from companion.language import _
from companion.looks import robot_face
from companion.rules.seating import Occupant
from companion.table.view import View
from companion.ui.player_tiles import level_name, robot_name
from companion.ui.portraits import face, portrait
from companion.web.arguments import Arguments
from companion.web.blocks import Action, Banner, Block, Form, Option, Pick, Picture
from companion.web.game import GUEST_FIELD, Company

MOST_WITHOUT_A_PHONE = 6  # That are offered.
_EASIER, _MILD_PAWS = "easier trail", "mild paws"


def form(company: Company, action: str) -> Iterator[Block]:
    """It offers the last game's order round the table, and ticks only those who are here."""
    last = _last_setup(company)
    before = company.last or tuple(Occupant(name, company.roster.robots.get(name)) for name in last.names)
    present = {
        *company.with_phones,
        *company.guests,
        *company.stayed.intersection(one.name for one in before),
    }
    levels = {one.computer for one in before if one.computer in LEVELS}
    levels = levels or ({LEVELS[0]} if len(present) == 1 else set())
    seats = [
        *(one for one in before if one.name not in company.guests and (one.computer or LEVELS[0]) in LEVELS),
        *map(Occupant, (*company.with_phones, *company.others[:MOST_WITHOUT_A_PHONE], *company.guests)),
        *(Occupant("", level) for level in LEVELS),
    ]
    options = (
        Option(level, level_name(level), Picture(face(robot_face(level))), level in levels)
        if level
        else Option(
            _value(name, company), name, Picture(portrait(company.roster.look(name))), name in present
        )
        for name, level in seats
    )
    players = list({option.value: option for option in options}.values())
    rules = [
        Option(
            _EASIER, _("Easier trail (house rule)"), chosen=isinstance(last, DealtSetup) and last.easier_trail
        ),
        Option(_MILD_PAWS, _("A wrong Paws costs only 1 point"), chosen=not last.options.paws_penalty),
    ]
    order = _("Tap them in the order of play")
    fields: list[Block] = [
        Pick("players", order, players, most=len(players), columns=4, numbered=True),
        GUEST_FIELD,
        Pick("rules", _("Options"), rules, least=0, most=len(rules)),
    ]
    yield Banner(_("Who is playing?"), _("Purrrlock Holmes is for 2 to 5 players."), icon("furriarty"))
    yield Form(Action(action, then=""), fields, _("Start"), icon("play"))


def chosen_setup(arguments: Arguments, company: Company) -> DealtSetup:
    """The rules refuse too few players or too many."""
    before = (*(one.name for one in company.last if not one.computer), *_last_setup(company).names)
    known, settings = (*company.with_phones, *company.guests, *company.others, *before), company.view.settings
    offered = {_value(name, company): Occupant(name) for name in known}
    seats = arguments.some_of("players", offered | {one: Occupant("", one) for one in LEVELS})
    if company.typed and Occupant(company.typed) not in seats:
        seats.append(Occupant(company.typed))
    rules = arguments.some_of("rules", {rule: rule for rule in (_EASIER, _MILD_PAWS)})
    # With real cards, no notebook is what everybody starts with, so it says nothing about a player.
    last = _last_setup(company)
    helps = {
        one.name: one.help
        for one in last.players
        if isinstance(last, DealtSetup) or one.help is not Help.NONE
    }
    players: list[Player] = []
    for name, level in seats:
        if level:
            taken = [*company.with_phones, *(one.name for one in seats), *(one.name for one in players)]
            view = View(settings, roster=company.roster, names=company.others)
            players.append(Player(robot_name(view, level, taken)))
        else:
            players.append(Player(name, helps.get(name, Help.FULL)))
    options = Options(
        _MILD_PAWS not in rules, token_mix=PAW_PRINTS.of(settings), dog_name=DOG_NAME.of(settings)
    )
    computers = tuple(seat.computer for seat in seats)
    return DealtSetup(tuple(players), options, computers=computers, easier_trail=_EASIER in rules)


def _value(name: str, company: Company) -> str:
    """A name could be that of a level. A guest's option is a new one, so that a form in use ticks it."""
    return f"{'guest' if name in company.guests else 'person'} {name}"


def _last_setup(company: Company) -> Setup:
    """A game that is still on the table gives the levels of help that it ended with."""
    if not isinstance(ended := company.view.game, DealtView):
        return company.view.last_setup(PURRRLOCK) or Setup(())
    seats = zip(ended.table.names, ended.table.detectives, strict=True)
    return replace(ended.table.setup, players=tuple(Player(name, one.help) for name, one in seats))
