"""The form with which a phone sets up a dealt game."""

from collections.abc import Iterator

from companion.frozen import replace
from companion.games.purrrlock.phone.pictures import icon
from companion.games.purrrlock.rules.state import LEVELS, TWO_TO_FIVE, Setup
from companion.games.purrrlock.session.labels import START
from companion.games.purrrlock.session.new_game import Plan, last_setup
from companion.language import _
from companion.looks import robot_face
from companion.rules.seating import Occupant
from companion.table.view import View
from companion.ui.player_tiles import level_name, robot_name
from companion.ui.portraits import face, portrait
from companion.web import questions
from companion.web.arguments import Arguments
from companion.web.blocks import (
    Action,
    Banner,
    Block,
    Form,
    Option,
    Pick,
    Picture,
)
from companion.web.game import GUEST_FIELD, Company

MOST_WITHOUT_A_PHONE = 6  # That are offered.


def form(company: Company, action: str) -> Iterator[Block]:
    players, plan, order = _players(company), _plan(company), _("Tap them in the order of play")
    fields = [
        Pick("players", order, players, most=len(players), columns=4, numbered=True),
        GUEST_FIELD,
        *questions.picks(plan.options, plan.questions),
    ]
    yield Banner(_("Who is playing?"), TWO_TO_FIVE, icon("furriarty"))
    yield Form(Action(action, then=""), fields, START, icon("play"))


def chosen_setup(arguments: Arguments, company: Company) -> Setup:
    before = (one.name for one in _last_players(company) if not one.computer)
    known = (*company.with_phones, *company.guests, *company.others, *before)
    offered = [*map(Occupant, known), *(Occupant("", level) for level in LEVELS)]
    seats = arguments.some_of("players", {_value(one, company): one for one in offered})
    if company.typed and Occupant(company.typed) not in seats:
        seats.append(Occupant(company.typed))
    view = View(company.view.settings, roster=company.roster, names=company.others)
    for index, (_name, level) in enumerate(seats):
        if level:
            taken = [*company.with_phones, *(one.name for one in seats)]
            seats[index] = Occupant(robot_name(view, level, taken, company.wording), level)
    plan = _plan(company)
    plan = replace(plan, options=questions.answered(plan.options, plan.questions, arguments))
    return plan.setup(seats, view.settings)


def _plan(company: Company) -> Plan:
    return Plan.after(last_setup(company.view)).with_option("dealt", True)


def _last_players(company: Company) -> list[Occupant]:
    """Those of the game on the table, of whatever kind, or else of the last game of this kind."""
    last = company.last or [player.occupant for player in last_setup(company.view).players]
    return [one for one in last if one.computer in (None, *LEVELS)]


def _players(company: Company) -> list[Option]:
    """They come in the last game's order round the table, and only those who are here are ticked."""
    before = [one for one in _last_players(company) if one.name not in company.guests]
    here = {*company.with_phones, *company.guests, *company.stayed.intersection(one.name for one in before)}
    levels = {one.computer for one in before if one.computer}
    if len(here) == 1 and not levels:
        levels = {LEVELS[0]}
    people = (*company.with_phones, *company.others[:MOST_WITHOUT_A_PHONE], *company.guests)
    options = {}
    for one in (*before, *map(Occupant, people), *(Occupant("", level) for level in LEVELS)):
        value = _value(one, company)
        if level := one.computer:
            options[value] = Option(
                value, level_name(level), Picture(face(robot_face(level))), level in levels
            )
        else:
            options[value] = Option(
                value, one.name, Picture(portrait(company.roster.look(one.name))), one.name in here
            )
    return list(options.values())


def _value(one: Occupant, company: Company) -> str:
    """A name could be that of a level. A guest's option is a new one, so that a form in use ticks it."""
    return one.computer or f"{'guest' if one.name in company.guests else 'person'} {one.name}"
