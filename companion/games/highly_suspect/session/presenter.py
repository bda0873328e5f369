"""Builds one reader's view: the prompt with its words and news, the board and the buttons."""

from collections.abc import Sequence

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.counters import Counter, colour_of, counter_name
from companion.games.highly_suspect.rules.state import Setup, State
from companion.games.highly_suspect.session import sentences
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.marks import marked_board, side_to_keep_pressing
from companion.games.highly_suspect.session.offers import with_offers
from companion.games.highly_suspect.session.scenes import CatchTimer
from companion.games.highly_suspect.session.situation import PLAYING, Situation
from companion.games.highly_suspect.session.view import CatchScene, HighlySuspectView
from companion.language import Text, Wording, _, joined
from companion.looks import Look
from companion.table.choices import Choice
from companion.table.session import CommonView

CAUGHT_PICTURES = 5


def present(
    now: Situation,
    common: CommonView,
    choices: tuple[Choice, ...],
    values: tuple[tuple[int, ...] | None, ...],
    catch: CatchTimer,
    wording: Wording,
) -> HighlySuspectView:
    state, counted, prompt, news = now.state, now.counted, now.prompt, _news(now)
    setup, looks, addressed = state.setup, common["looks"], _addressed(now)
    detectives = detective_looks(setup, looks, wording)
    differs = not state.waiting and now.sync.squares.difference(now.turns.position)
    game = HighlySuspectView(
        **common,
        choices=choices,
        sentence=_sentence(now),
        detail=_detail(now, news) if now.at_table else _detail_away_from_the_table(now, news),
        spoken=_spoken(now, news),
        important=bool(news or now.sync.corrected) or not _is_routine(now),
        colour=None if addressed is None else looks[addressed].colour,
        setup=setup,
        detectives=detectives,
        prompt=prompt,
        placing=now.placing,
        # A scene never keeps a seat from putting the catcher down.
        scene=None if now.yours and now.placing else catch_scene(catch, state, detectives),
        advice=now.adviser.advice() if isinstance(prompt, prompts.TiltBoard) else None,
        proposal=now.proposal,
        board=marked_board(now),
        turn=counted.turn,
        active=counted.active,
        acting=now.acting,
        yours=now.yours,
        pips=counted.pips if counted is state else counted.pips - 1,
        rolled=counted.rolled,
        cards=tuple(map(counted.cards, range(len(setup.players)))),
        values=values,
        scores=None if now.face_down else state.scores,
        waiting=tuple(entry.detective for entry in state.waiting),
        over=now.turns.finished or now.end_unconfirmed,
        end_unconfirmed=now.end_unconfirmed,
        disputed=_is_disputed(now),
        checked=not any([now.turns.unconfirmed, now.sync.restoring, differs]),
        restoring=now.sync.restoring is not None,
        sensing=now.senses_squares,
        arrows=now.arrows,
        die_for=now.die_for,
    )
    return with_offers(game, now)


def _addressed(now: Situation) -> int | None:
    """The seat whose colour the sentence has."""
    if now.placing and now.at_table:
        return now.placing.by
    if isinstance(now.prompt, prompts.ConfirmCatch | prompts.CatchScored):
        return now.state.setup.owner(now.prompt.detectives[0])
    is_for_all = isinstance(now.prompt, prompts.Result | prompts.GivenUp | prompts.Paused | prompts.Restore)
    return None if is_for_all else now.acting


def _is_routine(now: Situation) -> bool:
    if isinstance(now.prompt, prompts.TiltBoard):
        return now.prompt.side is None and now.state.has_tilted
    return isinstance(now.prompt, prompts.Thinking | prompts.Paused | prompts.GivenUp)


def _is_disputed(now: Situation) -> bool:
    return now.sync.disputed and isinstance(now.asked, prompts.ConfirmCatch) and not now.proposal


def detective_looks(setup: Setup, looks: Sequence[Look], wording: Wording) -> dict[Counter, Look]:
    return {one: replace(looks[setup.owner(one)], colour=colour_of(one, wording)) for one in setup.detectives}


def catch_scene(catch: CatchTimer, state: State, detectives: dict[Counter, Look]) -> CatchScene | None:
    if not catch.catchers:
        return None
    setup = state.setup
    names = list(dict.fromkeys(setup.players[setup.owner(one)].name for one in catch.catchers))
    return CatchScene(
        catch.catchers,
        catch.ends_at,
        sentences.catch_headline(names),
        sentences.catch_reward(catch.catchers, state),
        detectives[catch.catchers[0]].colour if len(names) == 1 else None,
        picture=f"caught-{(state.turn + len(state.draws)) % CAUGHT_PICTURES + 1}",
    )


def _sentence(now: Situation) -> Text:
    """Without squares to check it a catch has been cheered already, so it is not asked about."""
    if isinstance(now.prompt, prompts.ConfirmCatch) and not now.senses_squares:
        return (
            sentences.words(now.placing, now.state).sentence
            if now.placing and now.at_table
            else sentences.caught(now.prompt.detectives)
        )
    return sentences.words(now.prompt, now.state).sentence


def _news(now: Situation) -> Text:
    """It takes the place of the prompt's own detail, and is spoken too."""
    prompt = now.asked
    if now.proposal and now.proposal.raised:
        return _("Counters keep stopping before the marked square. Is it raised on your board?")
    if now.proposal:
        return _("The park has the marked square as raised. Is it flat on your board?")
    if now.advises and (hint := now.adviser.text()):
        return hint
    if now.ignored_move and isinstance(now.prompt, PLAYING | prompts.Placing | prompts.ConfirmCatch):
        name, move = now.ignored_move
        if isinstance(move, Tilt):
            return _("{name} wanted another side. Undo, or play on.").format(name=name)
        return _("{name} wanted another square. Undo, or play on.").format(name=name)
    if isinstance(prompt, PLAYING | prompts.WhoseTilt) and now.sync.corrected:
        return _correction(now)
    if isinstance(prompt, PLAYING | prompts.WhoseTilt) and now.sync.free_repeat:
        return _("The same side again is free, to let a stuck counter slide.")
    return _("It is stuck. Keep pressing the lit side, or nudge it.") if side_to_keep_pressing(now) else ""


def _correction(now: Situation) -> Text:
    if now.sync.corrected is None or now.given_up:
        return ""
    return _("Moved on the screen: {counter}. Undo puts it back.").format(
        counter=counter_name(now.sync.corrected)
    )


def _spoken(now: Situation, news: Text) -> Text:
    if now.proposal or (now.advises and now.adviser.depth):
        return news
    words = sentences.words(now.placing or now.prompt, now.state)
    explains = now.has_newcomers and _is_plain(now) and not (news or now.state.has_tilted)
    sentence = words.spoken or (words.sentence if now.placing else _sentence(now))
    return joined([news or _correction(now), sentence, words.detail if explains else ""])


def _detail(now: Situation, news: Text) -> Text:
    prompt, placing = now.prompt, now.placing
    if now.end_unconfirmed:
        return sentences.caught(now.state.catchers)
    if news:
        return news
    if now.sync.restoring and isinstance(prompt, prompts.Objection):
        return sentences.WHY_RESTORE[now.sync.restoring]
    if _asks_about_the_slide(now):
        return _("Slid like this? Play on. If not, tap the counter that is wrong.")
    if _is_plain(now) and not now.has_newcomers:
        return ""
    return sentences.words(placing or prompt, now.state).detail


def _is_plain(now: Situation) -> bool:
    """Whether it is a part of every game, which only newcomers need to have explained."""
    return isinstance(now.prompt, prompts.PutOnEdge | prompts.RollDie | prompts.TiltBoard)


def _detail_away_from_the_table(now: Situation, news: Text) -> Text:
    """The table's details say what to tap, which other readers mostly cannot."""
    match now.asked:
        case _ if now.proposal or isinstance(now.asked, prompts.WhichDetective):
            return _("The table's screen has a question.")
        case prompts.Restore() | prompts.Paused() if not now.senses_squares:
            return _("Go on at the table's screen.")
        case prompts.ClearSquare():
            return _("If the marked square is empty, correct it at the table.")
        case _ if _asks_a_seat_about_the_slide(now, news):
            return _("Slid like this? If not, correct it at the table.")
        case prompts.TiltBoard(side=side) if side:
            return ""  # It names a compass point, which a phone does not show.
        case prompts.RollDie() | prompts.ScoreTurn() | prompts.WhoseTilt() if not now.yours:
            return ""
    return _detail(now, news)


def _asks_about_the_slide(now: Situation) -> bool:
    is_unchecked = now.turns.unconfirmed and not now.senses_squares
    return (
        now.has_newcomers
        and is_unchecked
        and isinstance(now.asked, PLAYING)
        and not now.adviser.computer_acts
    )


def _asks_a_seat_about_the_slide(now: Situation, news: Text) -> bool:
    if isinstance(now.asked, prompts.ConfirmCatch):
        return (now.has_newcomers and now.prompt != now.asked) or now.sync.disputed
    return _asks_about_the_slide(now) and not news
