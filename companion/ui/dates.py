"""Dates in the reader's language."""

from datetime import date

from companion.language import Message, Text, Wording, _


class Month(Message):
    number: int

    def worded(self, wording: Wording) -> str:
        return wording.say(_("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")).split()[self.number - 1]


def date_text(when: date) -> Text:
    return _("{day} {month} {year}").format(day=when.day, month=Month(when.month), year=when.year)
