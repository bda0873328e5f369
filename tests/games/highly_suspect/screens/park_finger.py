"""Highly Suspect! by touch, on the park of story.py, with square sensors that can lie."""

from msgspec.structs import fields

from companion.games.highly_suspect.rules.counters import CROOK, Counter, slide
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.screens.sides import play_layout
from companion.games.highly_suspect.session import view as prompts
from companion.grid import SIDES, Side
from companion.sensing.square_reader import Reading
from companion.table.events import BoardSensed, TiltSensed
from tests.games.highly_suspect.story import PARK, at
from tests.ui.ways_on.finger import Finger

ROWS = ", ".join(f"row {row}" for row in PARK.to_rows())
MOST_STEPS = 40


class ParkFinger(Finger):
    def __init__(self, folder, setup):
        self.real, self.lies, self.sensing = {CROOK: PARK.start}, {}, False
        lines = setup if "no-park" in setup else f"{setup}, {ROWS}"
        super().__init__(folder, f"game highly-suspect, {lines}", park=PARK)

    def kinds(self):
        game, prompt = self.game, self.game.prompt
        name = type(prompt).__name__
        options = [f"{name}.{f.name}" for f in optional_fields(type(prompt)) if getattr(prompt, f.name)]
        kinds = {*(options or [name]), *self.notices}
        if isinstance(prompt, prompts.Restore):
            kinds.add(prompt.because.name)
        if game.proposal:
            kinds.add("is it raised?" if game.proposal.raised else "is it flat?")
        return kinds | {name for name in ("scene", "end_unconfirmed") if getattr(game, name)}

    def do_sense(self):
        self.sensing = True
        self._report()

    def do_lie(self, what, *squares):
        """From now on these squares sense a crook, a detective or nothing, or are known to be blind."""
        self.lies |= dict.fromkeys(map(at, squares), what)
        self._report()

    def do_put(self, *words):
        """At the same moment: counter, square, counter, square."""
        moves = {Counter(name): at(square) for name, square in zip(words[::2], words[1::2], strict=True)}
        self.do_lift(*moves)
        self.real |= moves
        self._report()

    def do_lift(self, *counters):
        self.real = {counter: square for counter, square in self.real.items() if counter not in counters}
        self._report()

    def do_press(self, side, stuck=None, square=None):
        self.real = slide(PARK, self.real, Side(side)) | ({Counter(stuck): at(square)} if stuck else {})
        self.sim.send(TiltSensed(Side(side)))
        self._report()

    def do_square(self, name):
        surface = play_layout(Places.on(self.page.box).board, self.game.board, 0)
        self.touch(surface.cell(at(str(name))).centre)

    def do_repair(self, *words):
        self.follow(
            "Something is wrong" if "Something is wrong" in self.targets else "menu > Something is wrong"
        )
        self.tap(" ".join(words))

    def do_restart(self):
        super().do_restart()
        self._report(seconds=0)

    def play_a_turn(self):
        """As a parent would who trusts their eyes. The screen must then show the real board."""
        last = self.game.turn + 1
        for _step in range(MOST_STEPS):
            self.do_wait()
            game = self.game
            resting = isinstance(game.prompt, prompts.RollDie | prompts.TiltBoard | prompts.ScoreTurn)
            if isinstance(game.prompt, prompts.Result) or (resting and game.turn >= last):
                assert not game.board or game.board.position == self.real
                return
            self._take_step()
        raise AssertionError(f"they cannot get past “{self.game.sentence}”")

    def _take_step(self):
        game, prompt = self.game, self.game.prompt
        drawn = game.board.position if game.board else {}
        misplaced = [c for c in drawn if self.real.get(c, drawn[c]) != drawn[c] and c not in game.waiting]
        standing = {square: counter for counter, square in self.real.items()}
        match prompt:
            case _ if game.scene:
                self.tap("go on")
            case prompts.Nudge(counter, square) if game.restoring and self.real.get(counter) != square:
                self.do_put(counter, str(square))
            case _ if misplaced:
                self.follow(f"square {drawn[misplaced[0]]} > square {self.real[misplaced[0]]}")
            case prompts.WhichDetective(square, candidates):
                self.tap(standing[square] if standing.get(square) in candidates else "No one")
            case prompts.Nudge():
                self.follow("repair It is there already")
            case prompts.ClearSquare() | prompts.IllegalSquare():
                self.follow("repair Nothing is on that square")
            case _ if game.placing:
                self._put_down(game.placing)
            case _ if unplaced := [counter for counter in drawn if counter not in self.real]:
                self.do_put(unplaced[0], str(drawn[unplaced[0]]))
            case prompts.RollDie() | prompts.ScoreTurn():
                self.tap("roll 1")
            case prompts.TiltBoard(side=side):
                self.do_press(side or next(s for s in SIDES if slide(PARK, self.real, s) != self.real))
            case prompts.EnterCards():
                self.tap("1")
            case prompts.TurnUpCards():
                self.tap("Turn them up")
            case _:
                assert game.main, f"nothing to tap at “{game.sentence}”"
                self.tap(str(game.main.label))

    def _put_down(self, placing):
        detective, lit = placing.detective, self.game.board.lit
        if self.real.get(detective) in lit:  # No square has noticed it.
            self.do_square(self.real[detective])
        else:
            self.do_put(detective, str(placing.square or min(lit.difference(self.real.values()))))

    def _report(self, seconds=0.5):
        if self.sensing:
            sensed = {square: "crook" if c is CROOK else "detective" for c, square in self.real.items()}
            sensed |= self.lies
            kinds = (frozenset(s for s in sensed if sensed[s] == k) for k in ("crook", "detective", "blind"))
            self.sim.send(BoardSensed(Reading(*kinds), (PARK.columns, PARK.rows)))
        if seconds:
            self.do_wait(seconds)


def optional_fields(prompt):
    """Each makes a prompt say something else, such as a computer player's side."""
    return [field for field in fields(prompt) if field.default in (None, False)]
