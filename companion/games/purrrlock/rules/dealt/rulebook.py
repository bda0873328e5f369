"""The rules of a dealt game, as `start` and `apply`. docs/purrrlock-dealt.md lists our rulings."""

from collections.abc import Sequence

from companion.frozen import replace
from companion.games.purrrlock.rules import rulebook as real_cards
from companion.games.purrrlock.rules.actions import Clue, CrossOut, Guess, UseNotebook
from companion.games.purrrlock.rules.cards import DECK, Card, Claim, Evidence
from companion.games.purrrlock.rules.dealt import deck
from companion.games.purrrlock.rules.dealt.actions import (
    Action,
    Draw,
    DrawCase,
    Investigate,
    LayTrail,
    Pass,
    Shuffle,
)
from companion.games.purrrlock.rules.dealt.card_sets import FITS, UNSEEN, set_of
from companion.games.purrrlock.rules.dealt.state import (
    CARDS_DRAWN,
    LEVELS,
    DealtSetup,
    DealtState,
    Detective,
    Owed,
    Purpose,
)
from companion.games.purrrlock.rules.trail import TOKEN_VALUES, Trail
from companion.language import _
from companion.rules.common import IllegalAction
from companion.rules.seating import ChangeSeat, Occupant


def start(setup: DealtSetup) -> DealtState:
    real_cards.start(setup)  # Checks the players and the tokens.
    if setup.options.referee or setup.options.app_tokens:
        raise IllegalAction("a game that the app deals has no option referee or tokens")
    seats = range(len(setup.players))
    if len(setup.computers) != len(seats) or not set(setup.computers) <= {None, *LEVELS}:
        raise IllegalAction(_("Say for each seat whether a person or the computer plays it."))
    cases = (owed for seat in seats for owed in deck.new_case(seat))
    hands = (Owed(Purpose.HAND, seat, CARDS_DRAWN * (1 if seat else 2)) for seat in seats)
    return DealtState(
        setup,
        detectives=tuple(
            Detective(level, level is None, player.help)
            for level, player in zip(setup.computers, setup.players, strict=True)
        ),
        trail=empty_trail(len(seats), easier=setup.easier_trail),
        deck=(),
        discards=DECK,
        owed=(*cases, *hands),
    )


def empty_trail(players: int, *, easier: bool) -> Trail:
    """On the easier trail, all but one of the face-down Paw Prints at its start lie at its end instead."""
    trail = Trail.laid_for(players)
    moved = trail.first_face_up - 1 if easier else 0
    return replace(trail, first_face_up=trail.first_face_up - moved, furriarty=trail.furriarty - moved)


def apply(state: DealtState, action: Action) -> DealtState:
    if state.over:
        raise IllegalAction(_("The game is over."))
    if state.laid == isinstance(action, LayTrail):
        raise IllegalAction("a dealt game has one 'trail' line, before every other action")
    if state.owed and isinstance(action, Investigate | Guess | Pass | ChangeSeat):
        raise IllegalAction(deck.what_is_due(state))
    state = _apply(state, action)
    if state.over and state.incomplete:
        raise IllegalAction("the record of a finished game must name every card and Paw Print")
    return state


def _apply(state: DealtState, action: Action) -> DealtState:
    match action:
        case Clue():
            return _clue(state, action)
        case Draw(seat, cards):
            state = deck.take(state, Purpose.HAND, seat, cards)
            return _receive(state, seat, cards)
        case Investigate(seat, cards):
            return _investigate(state, seat, cards)
        case Pass(seat, cards):
            return _pass(state, seat, cards)
        case Guess():
            return _guess(state, action)
        case DrawCase(seat, card):
            return _stand_case(deck.take(state, Purpose.CASE, seat, [card]), seat, card)
        case Shuffle(cards):
            return deck.shuffle(state, cards)
        case LayTrail(values):
            return _lay_trail(state, values)
        case ChangeSeat():
            return _change_seat(state, action)
        case UseNotebook(seat, level):
            return replace(
                state, detectives=state.changing(seat, state.detectives[seat]._replace(help=level))
            )
        case CrossOut(seat, cards, out):
            one = state.detectives[seat]
            crossed = one.crossed | set_of(cards) if out else one.crossed & ~set_of(cards)
            return replace(state, detectives=state.changing(seat, one._replace(crossed=crossed)))


def _lay_trail(state: DealtState, values: Sequence[int | None]) -> DealtState:
    if len(values) != len(state.trail.values):
        raise IllegalAction(f"this trail has {len(state.trail.values)} Paw Prints, not {len(values)}")
    for value, in_box in zip(TOKEN_VALUES, state.setup.options.token_mix, strict=True):
        if values.count(value) > in_box:
            raise IllegalAction(f"the box has only {in_box} Paw Prints worth {value}")
    return replace(
        state, trail=replace(state.trail, values=tuple(values)), laid=True, incomplete=None in values
    )


def _stand_case(state: DealtState, seat: int, card: Card) -> DealtState:
    one = state.detectives[seat]
    one = one._replace(
        case=card, crossed=0, seen_by_all=state.out_of_deck, seen_in_hand=one.held_since_shuffle
    )
    return replace(state, detectives=state.changing(seat, one))


def _receive(state: DealtState, seat: int, cards: Sequence[Card]) -> DealtState:
    one = state.detectives[seat]
    state = replace(state, detectives=state.changing(seat, one._replace(hand=(*one.hand, *cards))))
    return deck.look_at_hand(state, seat)


def _investigate(state: DealtState, seat: int, cards: Sequence[Card]) -> DealtState:
    _require_turn(state, seat)
    one = state.detectives[seat]
    if not state.cards_to_choose:
        raise IllegalAction(_("There are no more cards to show in this turn."))
    rest = deck.without(one.hand, cards)
    if rest is None or len(cards) != state.cards_to_choose:
        raise IllegalAction(_("Choose two cards of your hand."))
    detectives = state.changing(seat, one._replace(hand=rest))
    return replace(state, detectives=detectives, chosen=tuple(cards), has_investigated=True)


def _clue(state: DealtState, clue: Clue) -> DealtState:
    seat, card = clue.seat, clue.card
    if state.incomplete and card in deck.face_up(state):
        raise IllegalAction(f"{card} lies face up already")
    if state.owed:
        state = deck.take(state, Purpose.EVIDENCE, seat, [card])
    elif seat == state.active and deck.without(state.chosen[:1], [card]) is not None:
        state = replace(state, chosen=state.chosen[1:])
    else:
        raise IllegalAction(f"{card} is not the next card of an 'investigate' line of this player")
    one = state.detectives[seat]
    if one.case and one.case != UNSEEN and card.leads_to(one.case) != clue.lead:
        raise IllegalAction(f"{card} is a {'dead-end' if clue.lead else 'lead'} for this case")
    one = one._replace(evidence=(*one.evidence, Evidence(card, clue.lead)))
    return deck.show_everybody(replace(state, detectives=state.changing(seat, one)), card)


def _guess(state: DealtState, guess: Guess) -> DealtState:
    seat, claim, one = guess.seat, guess.claim, state.detectives[guess.seat]
    if not guess.paws:
        _require_turn(state, seat)
    name = state.names[seat]
    if guess.paws and one.called_paws:
        raise IllegalAction(_("{name} has already called Paws.").format(name=name))
    if not guess.paws and state.has_guessed:
        raise IllegalAction(_("{name} has already guessed in this turn.").format(name=name))
    if not isinstance(claim, Claim) or claim not in FITS:
        raise IllegalAction(_("A guess names the Suspect, the Hour or both."))
    if one.case is None:
        raise IllegalAction(_("There is no card left for a new case."))
    if guess.right if one.case == UNSEEN else claim.fits(one.case) != guess.right:
        raise IllegalAction(f"the case is {deck.named([one.case])}, which does not give this answer")
    one = one._replace(guesses=one.guesses + 1, called_paws=one.called_paws or guess.paws)
    state = replace(state, has_guessed=state.has_guessed or not guess.paws)
    if guess.right:
        state = replace(state, trail=state.trail.take(seat, claim.details))
        return _close_case(state, seat, one, solved=True)
    forfeits = one.forfeits_draw or state.setup.options.paws_penalty or not guess.paws
    one = one._replace(wrong_guesses=(*one.wrong_guesses, claim), forfeits_draw=forfeits)
    return replace(state, detectives=state.changing(seat, one))


def _close_case(state: DealtState, seat: int, one: Detective, *, solved: bool) -> DealtState:
    case = (one.case,) if one.case else ()
    if solved:
        one = one._replace(solved=one.solved + case)
    if not state.over:  # At a catch, everything else stays where it lies.
        evidence = tuple(shown.card for shown in one.evidence)
        state = replace(state, discards=state.discards + (() if solved else case) + evidence)
        one = one._replace(evidence=(), wrong_guesses=())
    state = replace(state, detectives=state.changing(seat, one._replace(case=None)))
    for card in case:
        state = deck.show_everybody(state, card)
    if state.over:
        return state
    # Somebody who found no card for a case earlier gets one as soon as there is one.
    waiting = [other for other in state.seats if other != seat and not state.detectives[other].case]
    return deck.owing(state, tuple(owed for other in (seat, *waiting) for owed in deck.new_case(other)))


def _pass(state: DealtState, seat: int, cards: Sequence[Card]) -> DealtState:
    _require_turn(state, seat)
    one, neighbour = state.detectives[seat], state.next_seat
    if state.cards_to_choose:
        raise IllegalAction(_("Show two cards first."))
    if deck.without(one.hand, cards) != ():
        raise IllegalAction("the cards passed must be all that are left in the hand")
    if state.last_turn:
        return replace(state, escaped=True)
    owed = [] if cards else [Owed(Purpose.HAND, neighbour, CARDS_DRAWN)]
    owed += [] if one.forfeits_draw else [Owed(Purpose.HAND, seat, CARDS_DRAWN)]
    state = replace(
        state,
        detectives=state.changing(seat, one._replace(hand=(), forfeits_draw=False)),
        trail=state.trail if neighbour else state.trail.advance(),
        turn=state.turn + 1,
        has_investigated=False,
        has_guessed=False,
    )
    return deck.owing(_receive(state, neighbour, cards), tuple(owed))


def _change_seat(state: DealtState, change: ChangeSeat) -> DealtState:
    seat, before = change.seat, state.detectives[change.seat]
    seating, (_name, computer) = state.seating.after(
        change, Occupant(state.names[seat], before.computer), state.turn
    )
    state = replace(state, seating=seating)
    if computer not in (None, *LEVELS):
        raise IllegalAction(_("Say for each seat whether a person or the computer plays it."))
    one = before._replace(computer=computer, personal=before.personal or computer is None)
    if one.personal == before.personal:
        return replace(state, detectives=state.changing(seat, one))
    # A computer's case stands on the screen, where the newcomer has seen it: it counts as knocked over.
    return _close_case(state, seat, one, solved=False)


def _require_turn(state: DealtState, seat: int) -> None:
    if seat != state.active:
        message = _("It is the turn of {name}. Anybody else must call Paws.")
        raise IllegalAction(message.format(name=state.names[state.active]))
    if state.chosen:
        raise IllegalAction(_("Show two cards first."))
