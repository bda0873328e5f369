"""What people do to the board of Highly Suspect!, and which moves they choose."""

from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.grid import SIDES, Side, Square
from companion.sim.highly_suspect.rocking import Style
from companion.sim.highly_suspect.sliding import slid
from companion.sim.people.person import Person, Steps
from companion.sim.people.real_game import RealGame, Squares, catching

CARRY_SECONDS = 0.25
BRISK_STYLES = {
    Style.QUICK: 90, Style.PLAIN: 3, Style.SLAM: 2, Style.SKEWED: 2, Style.JIGGLED: 2, Style.SLOW: 1,
}  # fmt: skip


def press(person: Person, side: Side) -> Steps:
    (style,) = person.chance.choices(list(BRISK_STYLES), list(BRISK_STYLES.values()))
    yield from come_to_rest(person)
    person.observer.did(f"press {side} {style}")
    person.world.press(side, Style.PLAIN if person.pace else style)
    yield from come_to_rest(person)


def come_to_rest(person: Person) -> Steps:
    world = person.world
    while not world.at_rest:
        yield max(0.05, world.hardware.board.still_at - world.now)


def move(person: Person, counter: Counter, square: Square) -> Steps:
    """Whatever is in the way is taken off the board."""
    world = person.world
    yield from come_to_rest(person)
    person.observer.did(f"put {counter} {square}")
    for other, piece in list(world.pieces.items()):
        if other is counter or max(abs(piece.at[0] - square.column), abs(piece.at[1] - square.row)) < 0.5:
            world.lift(other)
    yield CARRY_SECONDS + person.pace / 2
    world.put(counter, square)
    yield CARRY_SECONDS


def arrange(person: Person, squares: Squares) -> Steps:
    for counter in [counter for counter in person.world.pieces if counter not in squares]:
        person.world.lift(counter)
    for counter, square in squares.items():
        if person.world.squares.get(counter) != square:
            yield from move(person, counter, square)


def choose_side(person: Person, real: RealGame) -> Side:
    """A catch of their own if they spot one. Nobody presses the side that is down already."""
    now = real.now
    mine = set(real.setup.players[real.seat(now.turn)].detectives)
    ends = {side: slid(real.park, now.squares, side) for side in SIDES}
    sides = [side for side in SIDES if real.last_side() not in (side, None) or ends[side] != now.squares]
    catches = [side for side in sides if catching(ends[side]) & mine]
    if not catches and now.pips > 1:
        catches = [
            side for side in sides if any(catching(slid(real.park, ends[side], s)) & mine for s in SIDES)
        ]
    return person.chance.choice(catches if catches and person.likely(0.85) else sides)


def illegal_squares(real: RealGame) -> list[Square]:
    squares = real.now.squares
    beside = [squares[CROOK].towards(side) for side in SIDES]
    return [square for square in beside if square in real.park.free and square not in squares.values()]
