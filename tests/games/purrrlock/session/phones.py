"""Phones at a simulated table, without a server."""

from companion.table.commands import Command
from companion.table.phone_events import SwitchPhones
from companion.table.readers import Seat


def give_phones(sim, *names):
    phones = sim.station.table.phones
    phones.handle(SwitchPhones(True))
    for name in names:
        phones.add(f"key of {name}", "en")
        phones.change(phones.view.phones[-1].number, name=name)
    sim.tap(SwitchPhones(True))


def seen_by(sim, seat):
    return sim.station.table.view_for(Seat(seat)).game


def send(sim, seat, event, revision=None):
    """From that seat's phone, which saw that revision or else the latest. Returns the refusal, if any."""
    answers = []
    sim.station.send(Command(event, Seat(seat), revision or sim.view.revision, answers.append))
    sim.wait(0.1)
    return answers[0]
