"""What phones are waiting for a tap at the table for: a seat or a download."""

from typing import NamedTuple

from companion.language import Text, _
from companion.table.events import PhoneEvent
from companion.table.phone_events import AnswerDownload, AnswerSeat
from companion.table.phones_view import PhonesView


class Request(NamedTuple):
    question: Text
    allow: PhoneEvent
    refuse: PhoneEvent


def first_request(phones: PhonesView) -> Request | None:
    for phone in phones.phones:
        if name := phones.asks_for(phone):
            is_claim = phone.number in phones.claims
            text = (
                _("Is this new phone that of {name}? The old one is shut out.")
                if is_claim
                else _("A phone asks for the seat of {name}, with its secrets.")
            )
            return Request(
                text.format(name=name), *(AnswerSeat(phone.number, name, yes) for yes in (True, False))
            )
    if asked := phones.waiting:
        question = asked.question(phones.phone(asked.phone))
        return Request(question, *(AnswerDownload(asked.number, yes) for yes in (True, False)))
    return None
