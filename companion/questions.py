"""A question with a few answers, such as an option or a setting. Screens and phones only lay it out."""

from collections.abc import Mapping
from typing import Any

from companion.frozen import Frozen, annotations
from companion.language import Text, pgettext

ON_OR_OFF = {False: pgettext("setting", "Off"), True: pgettext("setting", "On")}


class Question(Frozen):
    title: Text
    answers: Mapping[Any, Text]  # From each value to its label.
    about: Text = ""
    first: bool = False  # It is asked before those that are not.


def questions_of(kind: type[Frozen]) -> dict[str, Question]:
    """By field, those that stand in its `Annotated` types."""
    return dict(sorted(annotations(kind, Question).items(), key=lambda entry: not entry[1].first))
