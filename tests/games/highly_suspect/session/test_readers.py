"""What each reader sees and may do, and events whose fields are out of range."""

from itertools import count
from random import Random

import pytest

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import Place, Roll, ShowCards, Stop, Tilt
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Options, Setup
from companion.games.highly_suspect.session import chance, events
from companion.grid import Square
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.table.events import Rematch, StartGame, StartPuzzle, Undo
from companion.table.readers import ONLOOKER, TABLE_SCREEN, Seat
from tests.games.highly_suspect.happenings import some_move
from tests.games.highly_suspect.story import (
    ADA,
    BEN,
    CROOK,
    EAST,
    NOOR,
    NORTH,
    PARK,
    PLAYERS,
    RED,
    YELLOW,
    Story,
    at,
)


def hands(seed, state):
    return {hand.seat: hand.values for hand in chance.dealt_hands(seed, state)}


@pytest.mark.parametrize("seed", range(4))
def test_another_seed_changes_no_view_except_for_a_seats_own_cards(tmp_path, seed):
    """The seed is the only secret: the order of the pile and all rolls to come follow from it."""
    app, chosen, others_differed = (
        SimulatedApp(tmp_path, as_found=True, new_seed=lambda: seed),
        Random(seed),
        0,
    )
    options = Options(app_cards=True, app_die=bool(seed % 2))
    app.send(StartGame(HIGHLY_SUSPECT, Setup(PLAYERS, PARK, options)))
    session = app.table.activity
    while not app.view.game.over:
        dealt = hands(seed, session.state)
        earned = app.view.game.cards
        for reader in (TABLE_SCREEN, ONLOOKER, *map(Seat, range(3))):
            own = reader.number if isinstance(reader, Seat) else None
            known = dealt.get(own, ())[: 0 if own is None else earned[own]]
            others = count(chosen.getrandbits(32))
            other = next(s for s in others if hands(s, session.state).get(own, ())[: len(known)] == known)
            others_differed += hands(other, session.state) != dealt
            view = session.view(reader)
            assert view.values == tuple((known or None) if seat == own else None for seat in range(3))
            session.journal = replace(session.journal, seed=other)
            assert session.view(reader) == view
            session.journal = replace(session.journal, seed=seed)
        app.send(some_move(app.view.game, chosen))
    assert others_differed > 20
    assert session.view(ONLOOKER).values == (None,) * 3
    app.send(events.Confirm())
    assert not app.view.game.allows(Rematch())
    assert session.view(ONLOOKER).values == session.view(TABLE_SCREEN).values == (None,) * 3
    app.send(events.Confirm())
    assert sum(map(bool, session.view(ONLOOKER).values)) == 1
    app.close()


def test_a_seat_may_make_its_own_moves_and_no_repairs(tmp_path):
    story = Story(tmp_path, Build.SCREEN)
    view = story.sim.station.table.activity.view

    def who_may(event):
        readers = (TABLE_SCREEN, ONLOOKER, Seat(ADA), Seat(BEN), Seat(NOOR))
        return [reader for reader in readers if view(reader).allows(event)]

    assert who_may(Roll(3)) == [TABLE_SCREEN, Seat(ADA)]
    story.roll(3)
    story.tap(Tilt(EAST))
    assert who_may(Tilt(NORTH)) == [TABLE_SCREEN, Seat(ADA)]
    assert who_may(Stop()) == [Seat(ADA)]  # At the table's screen, Ben's roll ends it.
    assert who_may(Roll(3)) == [TABLE_SCREEN]
    for repair in (Undo(), events.ReallyAt(RED, at("a1")), events.ChangeRoll(1), events.Pause()):
        assert who_may(repair) == [TABLE_SCREEN]
    assert who_may(events.Caught(RED)) == []
    assert view(ONLOOKER).offers == view(Seat(BEN)).offers == ()


def test_a_private_hint_changes_no_other_view_and_starts_from_the_public_one(tmp_path):
    story = Story(tmp_path, Build.SCREEN)
    view, others = story.sim.station.table.activity.view, (TABLE_SCREEN, ONLOOKER, Seat(BEN), Seat(NOOR))
    story.roll(3)
    before = [view(reader) for reader in others]
    assert [view(reader).allows(events.AskPrivateHint()) for reader in (*others, Seat(ADA))].count(True) == 1
    story.tap(events.AskPrivateHint())
    assert view(Seat(ADA)).advice
    assert [view(reader) for reader in others] == before

    story.tap(Tilt(EAST))
    assert view(Seat(ADA)).advice is None
    story.tap(events.AskHint())
    assert view(Seat(ADA)).advice == view(ONLOOKER).advice is not None


@pytest.mark.parametrize(
    ("event", "named"),
    [
        (Roll(0), "pips"),
        (Roll(True), "pips"),
        (events.ChangeRoll(4), "pips"),
        (Tilt("up"), "side"),
        (events.ReallyAt(RED, Square(-200, 0)), "square"),
        (events.ReallyAt(YELLOW, at("a1")), "counter"),
        (Place(CROOK, at("a1")), "detective"),
        (events.Identify(RED, Square(7, 0)), "square"),
        (events.Caught("pink"), "detective"),
        (ShowCards(-1, (1,)), "seat"),
        (ShowCards(3, (1,)), "seat"),
        (ShowCards(0, (1, 4)), "values"),
        (ShowCards(0, 2), "values"),
        (events.AnswerProposal("no"), "accepted"),
        (StartPuzzle(HIGHLY_SUSPECT, 99, "Ada"), "no such stop"),
    ],
)
def test_a_field_out_of_range_is_refused_by_name(tmp_path, event, named):
    app = SimulatedApp(tmp_path, as_found=True)
    app.send(StartGame(HIGHLY_SUSPECT, Setup(PLAYERS, PARK)))
    before = app.view.game
    app.send(event)
    assert named in str(app.view.notices[0].text)
    assert app.view.game == before
    app.close()
