"""The form with which a phone sets up a game on the screen."""

from collections.abc import Iterator

from companion.frozen import replace
from companion.games.highly_suspect.rules.counters import DETECTIVES
from companion.games.highly_suspect.rules.settings import all_parks
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Setup
from companion.games.highly_suspect.screens.ground import lawn_picture
from companion.games.highly_suspect.session.new_game import Plan, Where
from companion.language import Refusal, _
from companion.looks import seat_looks
from companion.rules.seating import Occupant
from companion.ui.artwork import artwork
from companion.web import questions
from companion.web.arguments import Arguments
from companion.web.blocks import Action, Banner, Block, Form, Option, Pick, Picture
from companion.web.choose_players import chosen_players, player_fields
from companion.web.game import Company

_TWO_TO_FOUR = _("Highly Suspect! is for 2 to 4 players.")
_ASKED = ("cards_to_end",)
MOST_PARKS_OFFERED = 24


def form(company: Company, action: str) -> Iterator[Block]:
    plan, parks = _plan(company), all_parks(company.view.settings)[:MOST_PARKS_OFFERED]
    chosen = next((one for one in parks if one.park == plan.park), parks[0])
    options = [
        Option(one.name, one.title, Picture(lawn_picture(one.park, 0)), one is chosen) for one in parks
    ]
    fields = [
        *player_fields(company, _last_players(company)),
        Pick("park", _("Which park?"), options, columns=3),
        *questions.picks(plan.options, _ASKED),
    ]
    yield Banner(_("Who is playing?"), _TWO_TO_FOUR, Picture(artwork("crook")))
    yield Form(Action(action, then=""), fields, _("Start"), Picture(artwork("play")))


def chosen_setup(arguments: Arguments, company: Company) -> Setup:
    plan, settings = _plan(company), company.view.settings
    seats = chosen_players(arguments, company, _last_players(company))
    if not 2 <= len(seats) <= len(DETECTIVES):
        raise Refusal(_TWO_TO_FOUR)
    park = arguments.one_of("park", {one.name: one.park for one in all_parks(settings)})
    plan = replace(plan, park=park, options=questions.answered(plan.options, _ASKED, arguments))
    names, levels = zip(*seats, strict=True)
    return plan.setup(seats, seat_looks(names, company.roster.wishes, levels, settings.colours), settings)


def _plan(company: Company) -> Plan:
    return replace(Plan.after(company.view.last_setup(HIGHLY_SUSPECT)), where=Where.SCREEN)


def _last_players(company: Company) -> list[Occupant]:
    last = company.view.last_setup(HIGHLY_SUSPECT)
    return [Occupant(player.name, player.computer) for player in last.players] if last else []
