"""Questions, such as a game's options, as the fields of a phone's form."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from companion.frozen import Frozen, replace
from companion.questions import ON_OR_OFF, questions_of
from companion.web.arguments import Arguments
from companion.web.blocks import Option, Pick

ValuesT = TypeVar("ValuesT", bound=Frozen)


def picks(values: Frozen, fields: Iterable[str]) -> Iterator[Pick]:
    """The questions that those fields declare, with their present answers ticked."""
    questions = questions_of(type(values))
    for field in fields:
        question, chosen = questions[field], getattr(values, field)
        answers = question.answers.items()
        options = [Option(str(value), label, chosen=value == chosen) for value, label in answers]
        # A longer answer needs a row to itself, or its tick covers a word.
        yield Pick(field, question.title, options, columns=2 if question.answers is ON_OR_OFF else 1)


def answered(values: ValuesT, fields: Iterable[str], arguments: Arguments) -> ValuesT:
    """With the answers that the form sent. Raises `BadArguments`."""
    questions = questions_of(type(values))
    for field in filter(arguments.texts, fields):
        answer = arguments.one_of(field, {str(value): value for value in questions[field].answers})
        values = replace(values, **{field: answer})
    return values
