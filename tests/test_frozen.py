"""What we rely on in our values."""

import pytest

from companion.frozen import Frozen, Secret
from companion.table.readers import Seat


def test_a_value_cannot_be_changed():
    with pytest.raises(AttributeError, match="immutable"):
        Seat(1).number = 2


def test_a_secret_shows_no_field_even_inside_another_value():
    class Card(Secret, Frozen):
        hour: int

    class Hand(Frozen):
        cards: tuple[Card, ...]

    assert repr(Hand((Card(7),))) == "Hand(cards=(Card(…),))"
