"""Tips for the people of a game that has ended. Each rests only on what that player could see at the time."""

from collections.abc import Collection, Iterator, Sequence

from companion.frozen import Frozen
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.actions import Action
from companion.games.purrrlock.rules.cards import DECK, Card, Claim, Evidence
from companion.games.purrrlock.rules.counted.state import CountedState
from companion.games.purrrlock.rules.dealt.card_sets import (
    BIT,
    EVERY_CARD,
    FITS,
    LEADS,
    CardSet,
    allowed_by,
    cards_in,
    set_of,
)
from companion.games.purrrlock.rules.dealt.observation import observation
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.rules.notebook import Answer, Split
from companion.games.purrrlock.rules.state import Setup, State
from companion.rules.play import Play

FEWEST_TO_SPLIT = 4  # With fewer cards left, which one is shown hardly matters.
WORTH_A_TIP = 0.25  # The share of the cards left that the better card must surely rule out besides.


class Known(Frozen):
    """The player could have known that the claim was right, or that it was wrong."""

    seat: int
    claim: Claim
    right: bool
    answers: tuple[Answer, ...]  # None of them can be left out.
    elsewhere: tuple[Card, ...]  # These fit every answer, but the player had seen them.

    @property
    def left(self) -> tuple[Card, ...]:
        return cards_in(_allowed(self.answers) & ~set_of(self.elsewhere))


class BetterCard(Frozen):
    seat: int
    shown: Split
    better: Split
    was_held: bool  # The app does not know real hands, so there it is only an example.


Tip = Known | BetterCard


def tips(play: Play[Setup, State, Action]) -> dict[int, Tip]:
    """By the index of the action that could have been better. During a game they would give cases away."""
    found: dict[int, Tip] = {}
    told: set[object] = set()  # Nothing is said twice about one case or, of cards, in one turn.
    for index, action in enumerate(play.actions if play.state.over else ()):
        state = play.states[index]
        for tip in _tips_for(action, state):
            case = (tip.seat, state.detectives[tip.seat].evidence[:1], state.detectives[tip.seat].cases)
            topic = (case, tip.claim) if isinstance(tip, Known) else state.turn
            is_new = topic not in told or (isinstance(tip, Known) and isinstance(action, actions.Guess))
            if is_new and not _rests_on_a_slip(tip, play.actions[index:]):
                found[index] = tip
                told.add(topic)
                break
    return found


def _tips_for(action: Action, state: State) -> Iterator[Tip]:
    """The most telling first."""
    seat = action.seat if isinstance(action, actions.Guess | actions.Clue) else state.active
    if state.players[seat].computer or state.is_dealing:
        return
    match action:
        case actions.Guess(claim=claim, right=True):
            if (sure := _certain(_left(state, seat))) and sure.details > claim.details:
                yield _known(state, seat, sure, right=True)
        case actions.Guess(claim=Claim() as claim):
            if (left := _left(state, seat)) and not left & FITS[claim]:  # Any other was a fair gamble.
                sure = _certain(left)
                yield _known(state, seat, sure or claim, right=bool(sure))
        case actions.Pass() | actions.EndTurn() if state.may_guess(seat):
            if sure := _certain(_left(state, seat)):
                yield _known(state, seat, sure, right=True)
        case actions.Investigate(cards=cards):
            yield from _better_in_hand(state, seat, cards)
        case actions.Clue(card=card) if isinstance(state, CountedState):
            if seat == state.active and state.to_show and not state.detectives[seat].clues_due:
                yield from _better_of_all(state, seat, card)


def _left(state: State, seat: int) -> CardSet:
    if isinstance(state, DealtState):
        return observation(state, seat).candidates(seat)
    notebook = state.notebook(seat)
    return _allowed(notebook.answers) & ~set_of(sighting.card for sighting in notebook.sightings)


def _allowed(answers: Sequence[Answer]) -> CardSet:
    evidence = (answer for answer in answers if isinstance(answer, Evidence))
    return allowed_by(evidence, (answer for answer in answers if isinstance(answer, Claim)))


def _certain(left: CardSet) -> Claim | None:
    suspects, hours = ({card[detail] for card in cards_in(left)} for detail in (0, 1))
    if 1 not in (len(suspects), len(hours)):
        return None
    card = cards_in(left)[0]
    return Claim(card.suspect if len(suspects) == 1 else None, card.hour if len(hours) == 1 else None)


def _known(state: State, seat: int, claim: Claim, *, right: bool) -> Known:
    one, against = state.detectives[seat], EVERY_CARD & ~FITS[claim] if right else FITS[claim]
    answers: list[Answer] = [*one.evidence, *one.wrong_guesses]
    elsewhere = _allowed(answers) & against
    # The answers that rule out least are the first to be left out.
    for answer in sorted(answers, key=lambda answer: -_allowed([answer]).bit_count()):
        fewer = [other for other in answers if other != answer]
        if _allowed(fewer) & against == elsewhere:
            answers = fewer
    return Known(seat, claim, right, tuple(answers), cards_in(elsewhere))


def _better_in_hand(state: State, seat: int, chosen: Sequence[Card]) -> Iterator[BetterCard]:
    """It must tell more by itself, and also together with the other card that was shown."""
    left = _left(state, seat)
    swaps = [
        BetterCard(seat, _split(left, shown), _split(left, kept), was_held=True)
        for shown in chosen
        for kept in state.detectives[seat].hand
        if kept not in chosen and _doubt(left, {*chosen, kept} - {shown}) < _doubt(left, chosen)
    ]
    yield from _best(swaps, left)


def _better_of_all(state: CountedState, seat: int, shown: Card) -> Iterator[BetterCard]:
    """Only for a card whose answer was certain, since the player may have held nothing good."""
    left = _left(state, seat) & ~BIT[shown]
    if (split := _split(left, shown)).most_left == left.bit_count():
        others = (card for card in DECK if not (left & BIT[card] or state.notebook(seat).has_seen(card)))
        yield from _best(
            [BetterCard(seat, split, _split(left, card), was_held=False) for card in others], left
        )


def _best(swaps: Sequence[BetterCard], left: CardSet) -> Iterator[BetterCard]:
    def gain(swap: BetterCard) -> int:
        return swap.shown.most_left - swap.better.most_left

    best, count = max(swaps, key=gain, default=None), left.bit_count()
    if best and count >= FEWEST_TO_SPLIT and gain(best) >= WORTH_A_TIP * count:
        yield best


def _split(left: CardSet, card: Card) -> Split:
    return Split(card, (left & LEADS[card]).bit_count(), (left & ~LEADS[card]).bit_count())


def _doubt(left: CardSet, cards: Collection[Card]) -> int:
    """In proportion to the cards that their answers leave on average."""
    groups = [left]
    for card in cards:
        groups = [group & side for group in groups for side in (LEADS[card], ~LEADS[card])]
    return sum(group.bit_count() ** 2 for group in groups)


def _rests_on_a_slip(tip: Tip, later: Sequence[Action]) -> bool:
    """Whether something that was entered about real cards is put right, or belied by the solution."""
    seat = tip.seat
    for action in later:
        match action:
            case actions.Guess(claim=claim, right=True) if action.seat == seat:
                return (
                    isinstance(tip, Known) and isinstance(claim, Claim) and not any(map(claim.fits, tip.left))
                )
            case actions.Knock(seats) if seat in seats:
                break
            case actions.See(face_up=False):
                return True
            case actions.Amend() | actions.RetractClue() | actions.RetractGuess() if action.seat == seat:
                return True
    return False
