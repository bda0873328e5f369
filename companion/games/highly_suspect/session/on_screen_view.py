"""What each reader of a game on the screen is shown and offered."""

from collections.abc import Iterator
from functools import cached_property

from companion.frozen import Frozen, replace
from companion.games.highly_suspect.rules.actions import Place, Tilt
from companion.games.highly_suspect.rules.counters import counter_name
from companion.games.highly_suspect.rules.state import State
from companion.games.highly_suspect.session import events, sentences
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.adviser import Adviser
from companion.games.highly_suspect.session.offers import END_TURN, HINT, TURN_THEM_UP
from companion.games.highly_suspect.session.presenter import catch_scene, detective_looks
from companion.games.highly_suspect.session.scenes import CatchTimer
from companion.games.highly_suspect.session.sentences import Words
from companion.games.highly_suspect.session.view import BoardView, HighlySuspectView, Prompt
from companion.grid import SIDES, Side
from companion.language import Text, Wording, _
from companion.table.choices import Choice
from companion.table.events import Rematch
from companion.table.readers import TABLE_SCREEN, Reader, Seat
from companion.table.session import CommonView
from companion.table.view import Offer

THROW = Offer(_("Roll the die"), events.ThrowDie(), is_main=True)
# Translators: A button: let the app choose the square.
PLACE_FOR_ME = Offer(_("Anywhere"), events.PlaceForMe(), "shuffle", is_main=True)
GO_ON = Offer(_("Go on"), events.SkipScene(), "play", is_main=True)


class Moment(Frozen, dict=True):
    reader: Reader
    state: State
    adviser: Adviser
    catches: CatchTimer
    face_down: list[int]  # The seats whose cards the finale has yet to turn up.
    tip: tuple[int, Side | None]
    given_up: bool
    has_newcomers: bool

    @cached_property
    def prompt(self) -> Prompt:
        state = self.state
        if self.given_up:
            return prompts.GivenUp()
        if self.catches.is_new(state.draws) or self.catches.catchers:
            return prompts.CatchScored(state.catchers)
        if state.over:
            return prompts.TurnUpCards(self.face_down[0]) if self.face_down else prompts.Result(state.winners)
        if state.waiting:
            placing = prompts.PutOnEdge if state.setting_up else prompts.PutElsewhere
            return placing(state.waiting[0].detective, state.waiting[0].by)
        return prompts.TiltBoard(state.active) if state.pips else prompts.RollDie(state.active)

    @property
    def acting(self) -> int:
        if isinstance(self.prompt, prompts.CatchScored):
            return self.state.setup.owner(self.prompt.detectives[0])
        return self.prompt.by if isinstance(self.prompt, prompts.ForSeat) else self.state.active

    @property
    def robot_acts(self) -> bool:
        return isinstance(self.prompt, prompts.ForSeat) and bool(
            self.state.setup.players[self.acting].computer
        )

    @property
    def is_turning_up(self) -> bool:
        return isinstance(self.prompt, prompts.TurnUpCards)

    @property
    def waits_for_a_person(self) -> bool:
        return isinstance(self.prompt, prompts.ForSeat) and not self.robot_acts

    @property
    def may_act(self) -> bool:
        return self.waits_for_a_person and self.reader in (TABLE_SCREEN, Seat(self.acting))


def present(
    now: Moment,
    common: CommonView,
    choices: tuple[Choice, ...],
    values: tuple[tuple[int, ...] | None, ...],
    wording: Wording,
) -> HighlySuspectView:
    state, prompt, words = now.state, now.prompt, _words(now)
    detectives, main, hint = detective_looks(state.setup, common["looks"], wording), _main(now), _hint(now)
    is_for_all = isinstance(prompt, prompts.Result | prompts.GivenUp)
    if not is_for_all:  # The game is stored as finished before its cards are turned up.
        choices = tuple(choice for choice in choices if choice.kind is not Rematch)
    return HighlySuspectView(
        **common,
        sentence=words.sentence,
        detail=words.detail,
        spoken=words.spoken,
        important=not now.robot_acts and not (isinstance(prompt, prompts.TiltBoard) and state.has_tilted),
        colour=None if is_for_all else common["looks"][now.acting].colour,
        offers=tuple(filter(None, (main, hint if now.adviser.has_more else None))),
        choices=(*choices, *_choices(now)),
        setup=state.setup,
        detectives=detectives,
        prompt=prompt,
        placing=prompt if isinstance(prompt, prompts.Placing) else None,
        scene=catch_scene(now.catches, state, detectives),
        advice=now.adviser.advice() if isinstance(prompt, prompts.TiltBoard) else None,
        board=_board(now),
        turn=state.turn,
        active=state.active,
        acting=now.acting,
        yours=now.may_act and now.reader != TABLE_SCREEN,
        pips=state.pips,
        rolled=state.rolled,
        cards=tuple(map(state.cards, range(len(state.setup.players)))),
        values=values,
        scores=state.scores if is_for_all else None,
        waiting=tuple(entry.detective for entry in state.waiting),
        over=state.over,
        arrows=now.may_act and isinstance(prompt, prompts.TiltBoard),
        main=main,
        hint=hint,
    )


def _words(now: Moment) -> Words:
    name, prompt = now.state.setup.players[now.acting].name, now.prompt
    if now.robot_acts and not now.is_turning_up:
        return Words(_("{name} is playing").format(name=name))
    sentence: Text
    match prompt:
        case prompts.CatchScored(detectives):
            return Words(sentences.caught(detectives), spoken=_("Caught!"))
        case prompts.Placing(detective):
            sentence = _("{name}, where shall {counter} go?").format(
                name=name, counter=counter_name(detective)
            )
            help_ = _("Tap a lit square, or the green button.")
        case prompts.RollDie():
            sentence, help_ = _("{name}, tap the die").format(name=name), _("Each dot is one tilt.")
        case prompts.TiltBoard():
            sentence, help_ = (
                sentences.tilts(now.state, name),
                _("Tap an arrow. Stop right next to the crook."),
            )
        case _:
            return sentences.words(prompt, now.state)
    if hint := now.adviser.text():
        return Words(sentence, hint, hint)
    is_routine = isinstance(prompt, prompts.TiltBoard) and now.state.has_tilted
    return Words(sentence, help_ if now.has_newcomers and now.may_act and not is_routine else "")


def _board(now: Moment) -> BoardView:
    state, prompt, adviser = now.state, now.prompt, now.adviser
    assert state.park is not None
    is_placing = isinstance(prompt, prompts.Placing) and now.waits_for_a_person
    is_tilting = isinstance(prompt, prompts.TiltBoard) and now.waits_for_a_person
    advised = adviser.sides() if is_tilting else ()
    return BoardView(
        state.park,
        state.position,
        origin=state.before_tilt.position if state.before_tilt else None,
        tip=now.tip,
        side=advised[0] if advised else None,
        risky=adviser.risky_sides() if is_tilting else (),
        catchers=tuple(one.detective for one in state.waiting if one.detective in state.position)
        or (state.catchers if state.over else ()),
        lit=state.legal_squares() if is_placing else frozenset(),
        suggested=adviser.squares() if is_placing else frozenset(),
        line=advised if len(advised) > 1 else (),
    )


def _main(now: Moment) -> Offer | None:
    if now.catches.catchers:
        return GO_ON if isinstance(now.reader, Seat) or now.reader == TABLE_SCREEN else None
    if now.is_turning_up and now.reader == TABLE_SCREEN:
        return TURN_THEM_UP
    if not now.may_act:
        return None
    match now.prompt:
        case prompts.TurnUpCards():  # A seat knows its own cards, so it shows them all at once.
            return replace(TURN_THEM_UP, event=events.Confirm())
        case prompts.Placing():
            return PLACE_FOR_ME
        case prompts.RollDie():
            return THROW
    return END_TURN if now.state.has_tilted and not now.state.setup.options.all_pips else None


def _hint(now: Moment) -> Offer | None:
    is_useful = isinstance(now.prompt, prompts.Placing | prompts.TiltBoard)
    if not (is_useful and now.may_act and now.state.setup.players[now.acting].hints):
        return None
    return HINT if now.reader == TABLE_SCREEN else replace(HINT, event=events.AskPrivateHint())


def _choices(now: Moment) -> Iterator[Choice]:
    if now.may_act and isinstance(now.prompt, prompts.Placing):
        yield Choice.of(
            Place, detective=[now.prompt.detective], square=now.state.legal_squares(), anyway=[False]
        )
    if now.may_act and isinstance(now.prompt, prompts.TiltBoard):
        yield Choice.of(Tilt, side=SIDES)
