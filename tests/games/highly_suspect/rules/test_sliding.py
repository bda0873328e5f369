from hypothesis import given
from hypothesis import strategies as st

from companion.games.highly_suspect.rules.counters import Counter, slide
from companion.games.highly_suspect.rules.park import Park
from companion.grid import Side, Square


@st.composite
def tables(draw):
    columns, rows = draw(st.integers(5, 11)), draw(st.integers(5, 11))
    squares = st.builds(Square, st.integers(0, columns - 1), st.integers(0, rows - 1))
    taken = draw(st.lists(squares, min_size=5, max_size=24, unique=True))
    return Park(columns, rows, frozenset(taken[5:]), taken[0]), dict(zip(Counter, taken, strict=False))


@given(tables(), st.sampled_from(Side))
def test_a_slide_is_what_single_steps_come_to(table, side):
    park, position = table
    crawled = dict(position)
    while mover := next(
        (c for c, s in crawled.items() if s.towards(side) in park.free - {*crawled.values()}), None
    ):
        crawled[mover] = crawled[mover].towards(side)
    assert slide(park, position, side) == crawled


@given(tables(), st.sampled_from(Side))
def test_counters_end_on_free_squares_of_their_own_and_stay_there(table, side):
    park, position = table
    after = slide(park, position, side)
    assert len(set(after.values()) & park.free) == len(position)
    assert slide(park, after, side) == after


@given(tables(), st.sampled_from(Side))
def test_counters_keep_their_lane_and_their_order_in_it(table, side):
    park, position = table
    across = 0 if side in (Side.NORTH, Side.SOUTH) else 1

    def lanes(where):
        return [(where[c][across], c) for c in sorted(where, key=lambda c: (where[c][across], where[c]))]

    assert lanes(slide(park, position, side)) == lanes(position)
