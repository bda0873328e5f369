"""A picture with its words: a page of "how to play"."""

from collections.abc import Callable
from typing import NamedTuple

from companion.language import Text
from companion.ui.box import Box
from companion.ui.page import Page


class Lesson(NamedTuple):
    title: Text
    text: Text
    illustrate: Callable[[Page, Box], None]  # In a square of about 380.


def draw_lesson(page: Page, box: Box, lesson: Lesson) -> Box:
    """Draws its picture and speaks it. Returns the room for its words."""
    picture, rest = box.cut_left(box.height - 12, gap=18)
    lesson.illustrate(page, picture.square())
    page.say(lesson.title, lesson.text)
    return rest
