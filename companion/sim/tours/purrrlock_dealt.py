"""Tours of Purrrlock Holmes as the app deals it."""

from collections.abc import Callable, Iterator, Sequence

from companion.games.purrrlock.rules.actions import Investigate
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.events import GoOn
from companion.games.purrrlock.session.news import FurriartyMoved, NewCase, Verdict
from companion.games.purrrlock.session.view import DealtView
from companion.language import _, pgettext
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.table.events import StartGame


def game_of(user: TouchUser) -> DealtView:
    game = user.sim.view.game
    assert isinstance(game, DealtView)
    return game


def start(user: TouchUser, players: Sequence[Player]) -> None:
    user.sim.tap(StartGame(PURRRLOCK, Setup(tuple(players), Options(dealt=True))))
    user.wait()


def hand(user: TouchUser) -> list[str]:
    table = game_of(user).table
    return [str(card) for card in table.detectives[table.active].hand]


def play_until(user: TouchUser, reached: Callable[[DealtView], object]) -> None:
    """People show their first two cards and never guess."""
    sim = user.sim
    while not reached(game := game_of(user)):
        table = game.table
        show = Investigate(table.active, table.detectives[table.active].hand[: table.to_show])
        if table.over and not game.news:
            raise LookupError("the game ended first")
        if game.news or not (game.allows(show) or game.allows(GoOn())):
            sim.wait(1)
        else:
            sim.tap(show if game.allows(show) else GoOn())
    user.wait()


def one_child(user: TouchUser) -> Iterator[str]:
    user.tap(f"new {PURRRLOCK}", _("New name"))
    user.type("Ada")
    user.tap(_("Done"), _("Computer"), _("Computer"), "level Domino", "level Pogo")
    yield "dealt-players"
    user.tap(_("Start"))
    yield "dealt-first-turn"
    first, second, *_rest = hand(user)
    user.tap(first)
    yield "dealt-picked"
    user.tap(second)
    yield "dealt-answer"
    user.wait(6)
    yield "dealt-guess-or-end"
    user.tap(_("Notebook"))
    yield "dealt-notebook"
    user.tap(_("Which tells most?"))
    yield "dealt-telling"
    user.tap("back", "back", _("End turn"))
    user.wait(2.5)
    yield "dealt-robot"
    user.tap(_("Paws!"), "toad")
    yield "dealt-paws"
    user.tap(_("That’s my guess"))
    yield "dealt-paws-verdict"
    play_until(user, lambda game: isinstance(game.news, FurriartyMoved))
    yield "dealt-furriarty-moves"
    play_until(user, lambda game: _is_sure(game) and game.may_guess(0) and not game.news)
    yield "dealt-sure"
    user.tap(pgettext("button: make a guess", "Guess"))
    yield "dealt-guess"
    user.tap(_("That’s my guess"))
    yield "dealt-right"
    play_until(user, lambda game: isinstance(game.news, NewCase))
    yield "dealt-new-case"
    play_until(user, lambda game: game.table.over and isinstance(game.news, Verdict))
    yield "dealt-catch"
    user.tap(_("Go on"))
    yield "dealt-result"
    user.tap(_("Review"), "later", "later")
    yield "dealt-review"


def _is_sure(game: DealtView) -> bool:
    return game.notes[0] is not None and len(game.notes[0].notebook.candidates) == 1


def five_at_one_screen(user: TouchUser) -> Iterator[str]:
    levels = (Help.NUDGE, Help.NONE, Help.OWN, Help.NONE, Help.FULL)
    start(user, list(map(Player, LONG_NAMES, levels, [None, None, None, "easy", None])))
    yield "dealt-long-names"
    user.tap(_("Notebook"), pgettext("button: ask what to cross out", "Nudge"))
    yield "dealt-nudge"
    user.tap(_("Clues"))
    yield "dealt-clues"
    user.tap("back", "back", _("Paws!"))
    yield "dealt-who-calls"
    user.tap("back", "menu")
    yield "dealt-menu"
    user.tap("back")
    play_until(user, lambda game: game.table.turn == 6 and not game.news)
    yield "dealt-no-notebook"
    play_until(user, lambda game: game.table.last_turn and not game.news)
    yield "dealt-last-turn"
    play_until(user, lambda game: game.last_call)
    yield "dealt-last-call"
    user.tap(pgettext("nobody calls Paws", "Nobody"), _("Go on"))
    yield "dealt-long-names-result"
    user.tap(_("Home"), f"new {PURRRLOCK}")
    user.tap("easier trail")
    yield "dealt-long-names-players"
    user.tap(_("Options"))
    yield "dealt-options"
    user.tap("back", _("Start"))
    yield "dealt-house-rule"


def many_clues(user: TouchUser) -> Iterator[str]:
    start(user, [Player("Ada", Help.OWN), Player("Ben", Help.FULL)])
    play_until(user, lambda game: game.table.turn == 1 and not game.table.to_show and not game.news)
    yield "dealt-few-left"
    play_until(user, lambda game: game.table.round == 7 and game.answer)
    yield "dealt-many-clues"


TOURS = [Tour(one_child), Tour(five_at_one_screen), Tour(many_clues)]
