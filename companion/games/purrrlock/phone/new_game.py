"""The form with which a phone sets up a dealt game."""

from collections.abc import Iterator

from companion.frozen import replace
from companion.games.purrrlock.phone.pictures import icon
from companion.games.purrrlock.rules.state import TWO_TO_FIVE, Setup
from companion.games.purrrlock.session.labels import START
from companion.games.purrrlock.session.new_game import Plan, last_setup
from companion.language import _
from companion.rules.seating import Occupant
from companion.web import questions
from companion.web.arguments import Arguments
from companion.web.blocks import (
    Action,
    Banner,
    Block,
    Form,
)
from companion.web.choose_players import chosen_players, player_fields
from companion.web.game import Company


def form(company: Company, action: str) -> Iterator[Block]:
    plan = _plan(company)
    fields = [*player_fields(company, _last_players(company)), *questions.picks(plan.options, plan.questions)]
    yield Banner(_("Who is playing?"), TWO_TO_FIVE, icon("furriarty"))
    yield Form(Action(action, then=""), fields, START, icon("play"))


def chosen_setup(arguments: Arguments, company: Company) -> Setup:
    plan = _plan(company)
    plan = replace(plan, options=questions.answered(plan.options, plan.questions, arguments))
    return plan.setup(chosen_players(arguments, company, _last_players(company)), company.view.settings)


def _plan(company: Company) -> Plan:
    return Plan.after(last_setup(company.view)).with_option("dealt", True)


def _last_players(company: Company) -> list[Occupant]:
    return [player.occupant for player in last_setup(company.view).players]
