"""The rules that are the same with either model of the cards. docs/purrrlock.md lists our rulings."""

from typing import TypeVar

from companion.cast import ROBOT_LEVELS
from companion.frozen import annotations, replace
from companion.games.purrrlock.rules.actions import (
    AskGuess,
    AskLead,
    CardlessAction,
    Clue,
    CrossOut,
    Guess,
    UseNotebook,
)
from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.state import (
    MOST_OF_A_VALUE,
    TWO_TO_FIVE,
    Options,
    Player,
    Setup,
    State,
)
from companion.games.purrrlock.rules.trail import LAYOUTS, LONGEST_TRAIL, TOKEN_VALUES
from companion.language import Text, _, ngettext
from companion.rules.common import IllegalAction
from companion.rules.options import Option
from companion.rules.seating import ChangeSeat

StateT = TypeVar("StateT", bound=State)


def check_setup(setup: Setup) -> None:
    check_names(setup.names)
    check_options(setup.options)
    for player in setup.players:
        _check_computer(player.computer, setup.options)


def check_names(names: tuple[str, ...]) -> None:
    if len(names) not in LAYOUTS:
        raise IllegalAction(TWO_TO_FIVE)
    if len(set(names)) < len(names):
        raise IllegalAction(_("Two players have the same name."))


def check_options(options: Options) -> None:
    check_token_mix(options.token_mix)
    for field, usual in options.lacking.items():
        if getattr(options, field) != usual:
            name = annotations(Options, Option)[field].name
            if options.dealt:
                raise IllegalAction(f"a game that the app deals has no option {name}")
            raise IllegalAction(f"option {name} needs: option cards app")


def check_token_mix(mix: tuple[int, ...]) -> None:
    if len(mix) != len(TOKEN_VALUES) or not all(0 <= count <= MOST_OF_A_VALUE for count in mix):
        raise IllegalAction(_("Say how many Paw Prints are worth 1, 2 and 3."))
    if sum(mix) < LONGEST_TRAIL:
        raise IllegalAction(
            ngettext(
                "The longest trail needs {count} Paw Print.",
                "The longest trail needs {count} Paw Prints.",
                LONGEST_TRAIL,
            ).format(count=LONGEST_TRAIL)
        )


def _check_computer(level: str | None, options: Options) -> None:
    if level and not options.dealt:
        raise IllegalAction("a computer player needs: option cards app")
    if level not in (None, *ROBOT_LEVELS):
        raise IllegalAction(_("Say for each seat whether a person or the computer plays it."))


def refuse(objection: Text | None) -> None:
    if objection:
        raise IllegalAction(objection)


def apply(state: StateT, action: CardlessAction) -> StateT:
    player = state.players[action.seat]
    match action:
        case UseNotebook(seat, level):
            return _with_player(state, seat, replace(player, help=level))
        case CrossOut(seat, cards, out):
            crossed = state.detectives[seat].crossed
            return state.changing(seat, crossed=crossed.union(cards) if out else crossed.difference(cards))
        case ChangeSeat(seat):
            seating, (name, computer) = state.seating.after(action, player.occupant, state.turn)
            _check_computer(computer, state.options)
            strength = player.strength if action.strength is None else action.strength
            sitting = Player(name, player.help, computer, strength)
            return _with_player(replace(state, seating=seating), seat, sitting)


def _with_player(state: StateT, seat: int, player: Player) -> StateT:
    players = (*state.players[:seat], player, *state.players[seat + 1 :])
    return replace(state, setup=replace(state.setup, players=players))


def answered(state: State, question: AskLead | AskGuess) -> Clue | Guess:
    one = state.detectives[question.seat]
    if not (one.refereed and one.case):
        raise IllegalAction(_("The referee does not know this case yet."))
    if isinstance(question, AskLead):
        return Clue(question.seat, question.card, question.card.leads_to(one.case))
    return Guess(question.seat, question.claim, question.claim.fits(one.case), question.paws)


def count_guess(state: StateT, guess: Guess) -> StateT:
    """Takes the tokens for a right guess, or notes a wrong one. Each model then moves the cards."""
    seat, claim, one = guess.seat, guess.claim, state.detectives[guess.seat]
    refuse(state.objection_to_guess(seat, paws=guess.paws))
    if not claim.details:
        raise IllegalAction(_("A guess names the Suspect, the Hour or both."))
    state = state.changing(seat, guesses=one.guesses + 1, called_paws=one.called_paws or guess.paws)
    state = replace(state, has_guessed=state.has_guessed or not guess.paws)
    if guess.right:
        return replace(state.changing(seat, cases=one.cases + 1), trail=state.trail.take(seat, claim.details))
    if state.options.paws_penalty or not guess.paws:
        state = state.changing(seat, forfeits_draw=True)
    if isinstance(claim, Claim) and claim not in one.wrong_guesses:
        state = state.changing(seat, wrong_guesses=(*one.wrong_guesses, claim))
    return state


def next_turn(state: StateT) -> StateT:
    """Furriarty moves after each round. Each model passes and draws the cards."""
    trail = state.trail.advance() if state.next_seat == 0 else state.trail
    state = state.changing(state.active, forfeits_draw=False)
    return replace(state, trail=trail, turn=state.turn + 1, has_guessed=False)
