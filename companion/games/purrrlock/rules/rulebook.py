"""The rules of Purrrlock Holmes, as `start` and `apply`. docs/purrrlock.md lists our rulings."""

from collections.abc import Sequence

from companion.frozen import replace
from companion.games.purrrlock.rules import evidence, referee
from companion.games.purrrlock.rules.actions import (
    Action,
    Amend,
    CardsLeft,
    Clue,
    CrossOut,
    EndTurn,
    Guess,
    Hide,
    Knock,
    RetractClue,
    RetractGuess,
    See,
    ShowSum,
    ShowToken,
    ShowTokens,
    UseNotebook,
    UseReferee,
)
from companion.games.purrrlock.rules.cards import DECK, Card, Claim
from companion.games.purrrlock.rules.notebook import Notebook, Sighting, Where
from companion.games.purrrlock.rules.piles import NEW_CASE, Piles, distinct, partly_shown
from companion.games.purrrlock.rules.state import MOST_OF_A_VALUE, Detective, Setup, State
from companion.games.purrrlock.rules.trail import LAYOUTS, LONGEST_TRAIL, TOKEN_VALUES, Trail, possible_sums
from companion.language import _, ngettext
from companion.rules.common import IllegalAction
from companion.rules.seating import ChangeSeat, Occupant


def start(setup: Setup) -> State:
    _check_setup(setup)
    piles = Piles.dealt_for(len(setup.players))
    return State(
        setup,
        detectives=tuple(Detective(player.help) for player in setup.players),
        trail=Trail.laid_for(len(setup.players)),
        counts=(piles,),
        unshuffled=piles.stock,
        referee=setup.options.referee,
    )


def apply(state: State, action: Action) -> State:
    if state.over and not isinstance(action, ShowToken | ShowTokens | ShowSum):
        raise IllegalAction(_("The game is over."))
    match action:
        case Clue(seat, card, lead):
            return evidence.add_clue(state, seat, card, lead)
        case Guess():
            return _guess(state, action)
        case Knock(seats):
            return _knock(state, seats)
        case EndTurn():
            return _end_turn(state)
        case CardsLeft(count, or_more):
            return _cards_left(state, count, or_more)
        case ShowToken(place, value):
            return _show_token(state, place, value)
        case ShowTokens(seat, values):
            return _show_tokens(state, seat, values)
        case ShowSum(seat, total):
            return _show_sum(state, seat, total)
        case UseReferee(on):
            return evidence.ask_anew(state, referee.switch(state, on))
        case UseNotebook(seat, level):
            return evidence.ask_anew(
                state, state.with_detective(seat, replace(state.detectives[seat], help=level))
            )
        case CrossOut(seat, cards, out):
            crossed = state.detectives[seat].crossed
            crossed = crossed.union(cards) if out else crossed.difference(cards)
            return state.with_detective(seat, replace(state.detectives[seat], crossed=crossed))
        case ChangeSeat():
            return _change_seat(state, action)
        case Hide(seat, card, sure):
            return referee.hide(state, seat, card, sure=sure)
        case Amend(seat, card, lead):
            return evidence.amend(state, seat, card, lead)
        case RetractClue(seat, card):
            return evidence.retract_clue(state, seat, card)
        case RetractGuess(seat, claim):
            return evidence.retract_guess(state, seat, claim)
        case See(card, face_up):
            if face_up:
                return evidence.show_everybody(state, Sighting(card, Where.TABLE))
            return evidence.retract_sighting(state, card)


def _check_setup(setup: Setup) -> None:
    if len(setup.players) not in LAYOUTS:
        raise IllegalAction(_("Purrrlock Holmes is for 2 to 5 players."))
    if len(set(setup.names)) < len(setup.names):
        raise IllegalAction(_("Two players have the same name."))
    check_token_mix(setup.options.token_mix)


def check_token_mix(mix: Sequence[int]) -> None:
    if len(mix) != len(TOKEN_VALUES) or not all(0 <= count <= MOST_OF_A_VALUE for count in mix):
        raise IllegalAction(_("Say how many Paw Prints are worth 1, 2 and 3."))
    if sum(mix) < LONGEST_TRAIL:
        raise IllegalAction(_("The longest trail needs {count} Paw Prints.").format(count=LONGEST_TRAIL))


def _change_seat(state: State, change: ChangeSeat) -> State:
    if change.stand_in and change.stand_in.computer:
        raise IllegalAction("a computer player needs: option cards app")
    players = list(state.setup.players)
    seating, sitting = state.seating.after(change, Occupant(players[change.seat].name), state.turn)
    players[change.seat] = replace(players[change.seat], name=sitting.name)
    return replace(state, setup=replace(state.setup, players=tuple(players)), seating=seating)


def _guess(state: State, guess: Guess) -> State:
    _check_guess(state, guess)
    seat, claim, options = guess.seat, guess.claim, state.setup.options
    before = state.detectives[seat]
    detective = replace(
        before,
        cases=before.cases + guess.right,
        guesses=before.guesses + 1,
        called_paws=before.called_paws or guess.paws,
        forfeits_draw=before.forfeits_draw or (not guess.right and (options.paws_penalty or not guess.paws)),
    )
    state = replace(state.with_detective(seat, detective), has_guessed=state.has_guessed or not guess.paws)
    if guess.right:
        return _solve(state, guess)
    notebook = detective.notebook
    if isinstance(claim, Claim) and claim not in notebook.wrong_guesses:
        return state.with_notebook(seat, replace(notebook, wrong_guesses=(*notebook.wrong_guesses, claim)))
    return state


def _check_guess(state: State, guess: Guess) -> None:
    names = state.setup.names
    if guess.paws:
        if state.detectives[guess.seat].called_paws:
            raise IllegalAction(_("{name} has already called Paws.").format(name=names[guess.seat]))
    elif guess.seat != state.active:
        message = _("It is the turn of {name}. Anybody else must call Paws.")
        raise IllegalAction(message.format(name=names[state.active]))
    elif state.has_guessed:
        raise IllegalAction(_("{name} has already guessed in this turn.").format(name=names[guess.seat]))
    if not guess.claim.details:
        raise IllegalAction(_("A guess names the Suspect, the Hour or both."))
    if isinstance(guess.claim, Claim):
        referee.require_agreement(referee.is_right(state, guess.seat, guess.claim), guess.right)


def _solve(state: State, guess: Guess) -> State:
    state = replace(state, trail=state.trail.take(guess.seat, guess.claim.details))
    named = guess.claim.card if isinstance(guess.claim, Claim) else None
    if card := named or referee.uncover(state, guess.seat):
        sighting = Sighting(card, Where.SOLVED, guess.seat)
        state = evidence.show_everybody(replace(state, solved=(*state.solved, sighting)), sighting)
    return _draw_case(_discard_case(state, guess.seat, solved=True, midway=guess.paws), guess.seat)


def _knock(state: State, seats: Sequence[int]) -> State:
    if not seats or len(set(seats)) < len(seats):
        raise IllegalAction(_("Name each player whose case starts anew once."))
    for seat in seats:
        if card := referee.uncover(state, seat):
            state = replace(state, discards=(*state.discards, card))
            state = evidence.show_everybody(state, Sighting(card, Where.DISCARDS))
        state = _discard_case(state, seat, solved=False, midway=True)
    for seat in seats:
        state = _draw_case(state, seat)
    return state


def _discard_case(state: State, seat: int, *, solved: bool, midway: bool) -> State:
    detective, counts = state.detectives[seat], state.counts
    cards: tuple[Card, ...] = tuple(shown.card for shown in detective.notebook.evidence)
    if seat == state.active:
        counts = partly_shown(counts, seat, len(cards), midway=midway)
    return replace(
        state.with_detective(seat, replace(detective, notebook=Notebook(), hidden=None, crossed=frozenset())),
        counts=distinct(piles.discard_case(seat, solved=solved) for piles in counts),
        discards=state.discards + cards,
    )


def _draw_case(state: State, seat: int) -> State:
    counts = distinct(piles.draw_case(seat) for piles in state.counts)
    detective = replace(
        state.detectives[seat],
        notebook=evidence.fresh_notebook(state),
        asked_in=state.turn,
        clues_due=counts[0].evidence[seat],
    )
    state = state.with_detective(seat, detective)
    return replace(state, counts=counts, unshuffled=max(state.unshuffled - NEW_CASE, 0))


def _end_turn(state: State) -> State:
    if state.last_turn:
        return replace(state, escaped=True)
    seat, detective, clean_up = state.active, state.detectives[state.active], state.clean_ups[0]
    counts = (piles.end_turn(seat, forfeit=detective.forfeits_draw) for piles in state.counts_at_clean_up)
    return replace(
        state.with_detective(seat, replace(detective, forfeits_draw=False, clues_due=0)),
        trail=state.trail.advance() if state.ends_round else state.trail,
        counts=distinct(counts),
        unshuffled=max(state.unshuffled - clean_up.neighbour_draws - clean_up.draws, 0),
        turn=state.turn + 1,
        shown=0,
        has_guessed=False,
    )


def _cards_left(state: State, count: int, or_more: bool) -> State:
    most = len(DECK) if or_more else count
    if matching := tuple(piles for piles in state.counts if count <= piles.stock <= most):
        return replace(state, counts=matching)
    return replace(state, counts=(replace(state.counts[0], stock=count),), unshuffled=0)


def _show_token(state: State, place: int, value: int) -> State:
    trail = state.trail
    if not trail.face_up(place) and not (state.over and 0 <= place < len(trail.holders)):
        raise IllegalAction(_("That Paw Print lies face down."))
    return _with_values(state, {place: value})


def _show_tokens(state: State, seat: int, values: Sequence[int]) -> State:
    places = state.trail.places_of(seat)
    if not state.over:
        raise IllegalAction(_("Face-down Paw Prints stay secret until the game is over."))
    if len(values) != len(places):
        message = ngettext("{name} holds {count} Paw Print.", "{name} holds {count} Paw Prints.", len(places))
        raise IllegalAction(message.format(name=state.setup.names[seat], count=len(places)))
    return _with_values(state, dict(zip(places, values, strict=True)))


def _show_sum(state: State, seat: int, total: int) -> State:
    if not state.over:
        raise IllegalAction(_("Face-down Paw Prints stay secret until the game is over."))
    if total not in (sums := possible_sums(len(state.trail.places_of(seat)))):
        message = _("The Paw Prints of {name} are worth {least} to {most} together.")
        raise IllegalAction(message.format(name=state.setup.names[seat], least=sums[0], most=sums[-1]))
    return state.with_detective(seat, replace(state.detectives[seat], token_sum=total))


def _with_values(state: State, values: dict[int, int]) -> State:
    if not all(value in TOKEN_VALUES for value in values.values()):
        raise IllegalAction(_("A Paw Print is worth 1 to 3."))
    for seat in {holder for place, holder in enumerate(state.trail.holders) if place in values}:
        state = state.with_detective(seat, replace(state.detectives[seat], token_sum=None))
    return replace(state, trail=state.trail.with_values(values))
