"""Builds the view: the prompt with its words, the board with its marks, and the buttons."""

from companion.games.highly_suspect.rules.counters import CROOK, Position
from companion.games.highly_suspect.rules.words import colour_of, counter_name
from companion.games.highly_suspect.session import sentences
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.offers import main_offer, other_offers
from companion.games.highly_suspect.session.situation import PLAYING, Situation
from companion.games.highly_suspect.session.view import BoardView, HighlySuspectView, Prompt
from companion.grid import Side, Square
from companion.language import Text, _, joined
from companion.table.choices import Choice
from companion.table.session import CommonView

SLID_LIKE_THIS = _("Slid like this? Play on. If not, tap the counter that is wrong.")
_ROUTINE = (prompts.TiltBoard, prompts.Thinking, prompts.Paused, prompts.GivenUp)


def present(now: Situation, common: CommonView, choices: tuple[Choice, ...]) -> HighlySuspectView:
    draft, state = now.draft, now.draft.state
    prompt = prompts.GivenUp() if common["given_up"] else now.prompt()
    asked, unchecked = prompt, now.ends_unchecked(prompt)
    prompt = now.finale_prompt() if unchecked else prompt
    counted = draft.confirmed_state if state.before_tilt and not unchecked else state
    placing, main, remark = now.placing(prompt), main_offer(now, prompt), _remark(now, prompt)
    acting = placing.by if placing else prompt.by if isinstance(prompt, prompts.ForSeat) else counted.active
    caught = isinstance(prompt, prompts.ConfirmCatch | prompts.CatchScored)
    addressed = state.setup.owner(state.catchers[0]) if caught else acting
    nobody_acts = isinstance(prompt, prompts.Result | prompts.GivenUp | prompts.Paused | prompts.Restore)
    new_tilt = isinstance(prompt, prompts.TiltBoard) and (prompt.side is not None or not state.has_tilted)
    return HighlySuspectView(
        **common,
        choices=choices,
        sentence=sentences.sentence(prompt, state),
        detail=sentences.sentence(asked, state) if unchecked else remark or _detail(now, prompt),
        spoken=_spoken(now, prompt, remark),
        important=not isinstance(prompt, _ROUTINE) or new_tilt or bool(remark or now.corrected),
        colour=None if nobody_acts else colour_of(state.setup.players[addressed].detectives[0], now.wording),
        setup=state.setup,
        prompt=prompt,
        placing=placing,
        scene=now.scene,
        advice=now.adviser.advice() if isinstance(prompt, prompts.TiltBoard) else None,
        proposal=now.proposal if now.proposes(prompt) else None,
        board=_board(now, prompt),
        turn=counted.turn,
        active=counted.active,
        acting=acting,
        pips=counted.pips - (counted is not state),
        rolled=counted.rolled,
        cards=tuple(map(counted.cards, range(len(state.setup.players)))),
        values=now.values,
        scores=None if now.face_down else state.scores,
        waiting=tuple(entry.detective for entry in state.waiting),
        over=draft.finished or unchecked,
        end_unconfirmed=unchecked,
        checked=not (draft.unconfirmed or now.sync.restoring or now.squares_differ),
        restoring=now.sync.restoring is not None,
        sensing=now.senses_squares,
        arrows=isinstance(prompt, prompts.TiltBoard) and not now.senses_tilts and not now.senses_squares,
        die_for=now.die_for(prompt),
        main=main,
        offers=(*([main] if main else []), *other_offers(now, asked)),
    )


def _remark(now: Situation, prompt: Prompt) -> Text:
    """A detail that is news, and is therefore spoken too."""
    if now.proposal and now.proposes(prompt):
        return sentences.proposal(now.proposal)
    if now.advises(prompt) and (hint := now.adviser.text()):
        return hint
    if now.ignored_move and isinstance(prompt, PLAYING | prompts.Placing | prompts.ConfirmCatch):
        return sentences.ignored_move(*now.ignored_move)
    if isinstance(prompt, PLAYING | prompts.WhoseTilt) and now.corrected:
        return _correction(now)
    if now.sync.free_repeat and isinstance(prompt, PLAYING | prompts.WhoseTilt):
        return _("The same side again is free, to let a stuck counter slide.")
    if _side_to_keep_pressing(now, prompt):
        return _("It is stuck. Keep pressing the lit side, or nudge it.")
    return ""


def _correction(now: Situation) -> Text:
    said = _("Moved on the screen: {counter}. Undo puts it back.")
    return said.format(counter=counter_name(now.corrected)) if now.corrected else ""


def _spoken(now: Situation, prompt: Prompt, remark: Text) -> Text:
    if now.proposes(prompt) or (now.advises(prompt) and now.adviser.depth):
        return remark
    return joined(
        [remark or _correction(now), sentences.spoken(now.placing(prompt) or prompt, now.draft.state)]
    )


def _detail(now: Situation, prompt: Prompt) -> Text:
    state, by_computer = now.draft.state, now.adviser.computer_acts
    if now.sync.restoring and isinstance(prompt, prompts.Objection):
        return sentences.detail(prompts.Restore(now.sync.restoring), state)
    if isinstance(prompt, PLAYING) and now.draft.unconfirmed and not now.senses_squares and not by_computer:
        return SLID_LIKE_THIS
    if isinstance(prompt, prompts.ConfirmCatch) and (placing := now.placing(prompt)):
        return sentences.if_caught(placing, state)
    return sentences.detail(prompt, state)


def _board(now: Situation, prompt: Prompt) -> BoardView | None:
    draft, state, mismatch = now.draft, now.draft.state, now.sync.squares.to_show
    if state.park is None:
        return None
    tilt = draft.latest_tilt() if draft.unconfirmed and not now.sync.restoring else None
    tilting = isinstance(prompt, prompts.TiltBoard)
    advised = now.adviser.sides() if tilting else ()
    lit = suggested = frozenset[Square]()
    if now.placing(prompt) or isinstance(prompt, prompts.IllegalSquare):
        lit, suggested = state.legal_squares(), now.adviser.squares()
        own_catch = state.before_tilt and state.waiting[0].by != state.before_tilt.active
        if own_catch and not suggested:
            suggested = state.farthest_squares()
    elif isinstance(prompt, prompts.Nudge):
        suggested = frozenset([prompt.square])
    wrong = mismatch.wrong if mismatch and isinstance(prompt, prompts.Objection) else frozenset()
    waiting = [entry.detective for entry in state.waiting]
    return BoardView(
        park=state.park,
        position=draft.position(),
        origin=tilt[0] if tilt else None,
        pressed=tilt[1] if tilt else None,
        side=advised[0] if advised else _side_to_keep_pressing(now, prompt),
        risky=now.adviser.risky_sides() if tilting else (),
        catchers=tuple(d for d in draft.catchers() if draft.held or state.over or d in waiting),
        lit=lit,
        suggested=suggested,
        wrong=wrong | {now.proposal.square} if now.proposal and now.proposes(prompt) else wrong,
        line=advised if len(advised) > 1 else (),
        carry=_carry(now, prompt),
    )


def _carry(now: Situation, prompt: Prompt) -> tuple[tuple[Square, Square], ...]:
    """From where to where a hand must move counters, as far as that is known."""
    position, placing = now.draft.position(), now.placing(prompt)
    if placing and placing.square and placing.detective in position:
        return ((position[placing.detective], placing.square),)
    if isinstance(prompt, prompts.Nudge) and (start := _sensed_instead(now, prompt, position)):
        return ((start, prompt.square),)
    if isinstance(prompt, prompts.Restore) and (real := now.sync.real_position):
        return tuple((real[c], position[c]) for c in position if real.get(c, position[c]) != position[c])
    return ()


def _sensed_instead(now: Situation, nudge: prompts.Nudge, position: Position) -> Square | None:
    """The one square that senses such a counter and should not."""
    difference = now.sync.squares.difference(position)
    extras = difference.extra_crooks if nudge.counter is CROOK else difference.extra_detectives
    alike = [counter for counter in difference.missing if (counter is CROOK) == (nudge.counter is CROOK)]
    if len(alike) > 1:  # Counters that slid keep their lane.
        extras = tuple(s for s in extras if s.column == nudge.square.column or s.row == nudge.square.row)
    return extras[0] if len(extras) == 1 else None


def _side_to_keep_pressing(now: Situation, prompt: Prompt) -> Side | None:
    """That of the latest tilt, if a counter has stopped short on its way."""
    tilt = now.draft.latest_tilt() if now.draft.unconfirmed and not now.sync.restoring else None
    if not (tilt and isinstance(prompt, prompts.Nudge)):
        return None
    start, end = _sensed_instead(now, prompt, now.draft.position()), prompt.square
    if start is None or (steps := start.distance(end)) == 0:
        return None
    east, north = tilt[1].step
    return tilt[1] if end == (start.column + east * steps, start.row + north * steps) else None
