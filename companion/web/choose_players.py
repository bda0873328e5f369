"""The part of a phone's set-up form in which the players are chosen, for any game."""

from collections.abc import Iterator, Sequence

from companion.cast import ROBOT_LEVELS, robot_face
from companion.language import _
from companion.rules.seating import Occupant
from companion.table.view import View
from companion.ui.player_tiles import level_name, robot_name
from companion.ui.portraits import face, portrait
from companion.web.arguments import Arguments
from companion.web.blocks import Block, Option, Pick, Picture
from companion.web.game import GUEST_FIELD, Company

MOST_WITHOUT_A_PHONE = 6  # That are offered.

_ROBOTS = [Occupant("", level) for level in ROBOT_LEVELS]


def player_fields(company: Company, last: Sequence[Occupant]) -> Iterator[Block]:
    """In the order of the game on the table, or else of `last`. Only those who are here are ticked."""
    before = [one for one in company.last or last if one.name not in company.guests]
    here = {*company.with_phones, *company.guests, *company.stayed.intersection(one.name for one in before)}
    levels = {one.computer for one in before if one.computer}
    if len(here) == 1 and not levels:
        levels = {ROBOT_LEVELS[0]}
    people = (*company.with_phones, *company.others[:MOST_WITHOUT_A_PHONE], *company.guests)
    options = {}
    for one in (*before, *map(Occupant, people), *_ROBOTS):
        value = _value(one, company)
        if level := one.computer:
            name = robot_name(_view_of(company), level, company.with_phones)
            picture = face(robot_face(level, name))
            options[value] = Option(value, name, Picture(picture), level in levels, level_name(level))
        else:
            picture = portrait(company.roster.look(one.name))
            options[value] = Option(value, one.name, Picture(picture), one.name in here)
    order = _("Tap them in the order of play")
    yield Pick("players", order, list(options.values()), most=len(options), columns=4, numbered=True)
    yield GUEST_FIELD


def chosen_players(arguments: Arguments, company: Company, last: Sequence[Occupant]) -> list[Occupant]:
    before = (one.name for one in company.last or last if not one.computer)
    known = (*company.with_phones, *company.guests, *company.others, *before)
    seats = arguments.some_of(
        "players", {_value(one, company): one for one in (*map(Occupant, known), *_ROBOTS)}
    )
    if company.typed and Occupant(company.typed) not in seats:
        seats.append(Occupant(company.typed))
    for index, (_name, level) in enumerate(seats):
        if level:
            taken = [*company.with_phones, *(one.name for one in seats)]
            seats[index] = Occupant(robot_name(_view_of(company), level, taken), level)
    return seats


def _view_of(company: Company) -> View:
    return View(company.view.settings, roster=company.roster, names=company.others)


def _value(one: Occupant, company: Company) -> str:
    """A name could be that of a level. A guest's option is a new one, so that a form in use ticks it."""
    return one.computer or f"{'guest' if one.name in company.guests else 'person'} {one.name}"
