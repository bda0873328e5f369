"""A reader's view of a dealt game, built from that reader's observation alone."""

from companion.games.purrrlock.rules.dealt.observation import Observation, observation, screen_observation
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.session.dealt.choices import open_choices
from companion.games.purrrlock.session.dealt.notes import notes_of
from companion.games.purrrlock.session.dealt.sentences import banner
from companion.games.purrrlock.session.dealt.view import DealtView, News
from companion.games.purrrlock.session.events import CloseScene
from companion.games.purrrlock.session.last_call import LastCall
from companion.games.purrrlock.session.scenes import FurriartyEscaped
from companion.table.choices import Choice
from companion.table.readers import TABLE_SCREEN, Reader, Seat
from companion.table.session import CommonView


def observe(state: DealtState, reader: Reader, *, plays_here: bool) -> Observation:
    if reader == TABLE_SCREEN:
        return screen_observation(state, plays_here=plays_here)
    return observation(
        state, reader.number if isinstance(reader, Seat) and reader.number in state.seats else None
    )


def present(
    seen: Observation,
    reader: Reader,
    common: CommonView,
    common_choices: tuple[Choice, ...],
    *,
    news: News | None,
    last_call: LastCall | None,
) -> DealtView:
    given_up, own = common["given_up"], _own_seats(seen, reader)
    words = banner(seen, reader, news, last_call=last_call, given_up=given_up)
    choices = [*common_choices, *(() if given_up else open_choices(seen, reader, last_call=last_call))]
    if news and reader == TABLE_SCREEN:
        choices.append(Choice(CloseScene))
    return DealtView(
        **common,
        sentence=words.sentence,
        detail=words.detail,
        important=words.important,
        spoken=words.spoken,
        colour=None if words.seat is None else common["looks"][words.seat].colour,
        choices=tuple(choices),
        table=seen,
        notes=tuple(notes_of(seen, seat) if seat in own else None for seat in seen.seats),
        news=news,
        focus=seen.active if news is None or isinstance(news, FurriartyEscaped) else news.seat,
        holder=_holder(seen, reader, own),
        last_call=bool(last_call),
        last_answer=last_call.offer(reader) if last_call else None,
    )


def _holder(seen: Observation, reader: Reader, own: list[int]) -> int | None:
    if seen.active in own:
        return seen.active
    here = [seat for seat in own if reader != TABLE_SCREEN or seat not in seen.own_screens]
    return here[0] if len(here) == 1 else None


def _own_seats(seen: Observation, reader: Reader) -> list[int]:
    """Those with a notebook in this view. Of a seat with a phone, the table has only what all know."""
    if reader == TABLE_SCREEN:
        return [seat for seat in seen.seats if seen.detectives[seat].personal]
    return [seat for seat in seen.seats if reader == Seat(seat)]
