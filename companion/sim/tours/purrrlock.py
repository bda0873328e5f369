"""Tours of Purrrlock Holmes."""

from collections.abc import Iterator, Sequence

from companion.games.purrrlock.rules.game import GAME
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.view import CountedView, EnterToken
from companion.language import Text, _, pgettext
from companion.sim.tours.long_names import LONG_NAMES
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour
from companion.table.events import StartGame


def game_of(user: TouchUser) -> CountedView:
    game = user.sim.view.game
    assert isinstance(game, CountedView)
    return game


def start(user: TouchUser, names: Sequence[str], options: Options, level: Help = Help.NONE) -> None:
    players = tuple(Player(name, level) for name in names)
    user.sim.tap(StartGame(PURRRLOCK, Setup(players, options)))
    user.wait()


def skip(user: TouchUser, lines: str) -> None:
    """Get on quickly, by record lines with `;` between them and `@` for the active player."""
    for line in filter(str.strip, lines.split(";")):
        game = game_of(user)
        words = [game.table.names[game.table.active] if word == "@" else word for word in line.split()]
        user.sim.tap(GAME.read_action(game.table.setup, words))
    user.wait()


def go_on(user: TouchUser, *names: Text) -> None:
    """Close a scene if one is showing, and then tap."""
    if game_of(user).news:
        user.tap(_("Go on"))
    user.tap(*names)


def enter_tokens(user: TouchUser) -> None:
    while isinstance(prompt := game_of(user).prompt, EnterToken):
        user.tap(f"worth {prompt.place % 3 + 1}")


def keeping_score(user: TouchUser) -> Iterator[str]:
    user.tap(f"new {PURRRLOCK}")
    for name in ("Ada", "Ben", "Noor"):
        user.tap(_("New name"))
        user.type(name)
        user.tap(_("Done"))
    user.tap("notebook Noor")
    yield "purrrlock-help"
    user.tap("help nudge")
    yield "purrrlock-players"
    user.tap("notebook Noor", "help off", _("Options"))
    yield "purrrlock-options"
    user.tap(_("Paw Prints and the dog"))
    yield "purrrlock-own-box"
    user.tap("back", "back", _("Start"))
    yield "purrrlock-set-up"
    user.tap(pgettext("button: the cards are laid out", "Ready"), "token 5")
    yield "purrrlock-token"
    user.tap("worth 3", "token 6", "worth 1", "token 7", "worth 2")
    yield "purrrlock-turn"
    user.tap(pgettext("button: make a guess", "Guess"))
    yield "purrrlock-guess"
    user.tap("both right")
    yield "purrrlock-right"
    go_on(user)
    yield "purrrlock-after-right"
    user.tap(_("End turn"), pgettext("button: make a guess", "Guess"), "one wrong")
    yield "purrrlock-wrong"
    go_on(user, _("End turn"), _("End turn"))
    yield "purrrlock-furriarty-moves"
    go_on(user)
    user.tap("menu")
    yield "purrrlock-menu"
    user.tap(_("How to play"))
    for number in range(1, 7):
        yield f"purrrlock-lesson-{number}"
        user.tap("later" if number < 6 else "finish")
    skip(user, "guess @ one right; end-turn;" + "guess @ both right; end-turn;" * 2 + "paws Ben both right")
    go_on(user)
    yield "purrrlock-close-behind"
    skip(user, "guess @ one right")
    yield "purrrlock-catch"
    go_on(user, _("Sum"))
    yield "purrrlock-sum"
    user.tap("7")
    yield "purrrlock-enter-tokens"
    enter_tokens(user)
    yield "purrrlock-caught"


def five_long_names(user: TouchUser) -> Iterator[str]:
    start(user, LONG_NAMES, Options())
    yield "purrrlock-long-names-set-up"
    user.tap(pgettext("button: the cards are laid out", "Ready"), _("Paws!"), LONG_NAMES[3], "one wrong")
    yield "purrrlock-long-names-paws-wrong"
    go_on(user, _("Paws!"))
    yield "purrrlock-paws"
    user.tap("back", "menu", _("A case was knocked over"), LONG_NAMES[3])
    yield "purrrlock-knock"
    user.tap(LONG_NAMES[2])
    yield "purrrlock-knocked"
    skip(user, "end-turn;" * 3 + "guess @ both right")
    yield "purrrlock-long-names-right"
    skip(user, "end-turn; guess @ one wrong;" + "end-turn;" * 6)
    yield "purrrlock-long-names-moves"
    while not game_of(user).table.count_wanted:
        skip(user, "end-turn")
    go_on(user)
    yield "purrrlock-cards-running-out"
    user.tap(_("Cards left?"))
    yield "purrrlock-count"
    user.tap("back")
    skip(user, "end-turn;" * (20 - game_of(user).table.turn))
    yield "purrrlock-final-round"
    skip(user, "end-turn;" * 4)
    go_on(user, _("End turn"))
    yield "purrrlock-last-call"
    user.tap(pgettext("nobody calls Paws", "Nobody"))
    yield "purrrlock-escape"
    go_on(user)
    yield "purrrlock-escaped-tokens"
    enter_tokens(user)
    yield "purrrlock-escaped"
    user.tap(_("Home"), f"new {PURRRLOCK}")
    yield "purrrlock-long-names-players"


def refereed(user: TouchUser) -> Iterator[str]:
    start(user, ("Ada", "Ben", "Noor"), Options(referee=True))
    user.tap(pgettext("button: the cards are laid out", "Ready"))
    yield "purrrlock-look-away"
    user.tap("crow 12")
    yield "purrrlock-hidden"
    user.tap("check", "rat 1")
    yield "purrrlock-lead"
    user.tap("toad 5", "dog 6", "check", "goose 7", "rat 9", "toad 2", "check", "crow 8", "dog 10")
    yield "purrrlock-dead-end"
    user.tap("crow 4", "goose 11")
    yield "purrrlock-clean-up"
    user.tap("crow 12")
    yield "purrrlock-ask-referee"
    user.tap(_("That’s my guess"))
    yield "purrrlock-referee-right"
    go_on(user, "menu", _("More"), _("The trail"))
    yield "purrrlock-trail"


def five_with_the_referee(user: TouchUser) -> Iterator[str]:
    start(user, LONG_NAMES, Options(referee=True, app_tokens=True), Help.FULL)
    user.tap(pgettext("button: the cards are laid out", "Ready"))
    yield "purrrlock-long-names-look-away"
    user.tap("crow 12", "check", "rat 1", "dog 4")
    skip(user, "end-turn;" * 5)
    go_on(user, "toad 3", "toad 9")
    yield "purrrlock-long-names-clean-up"
    user.tap(pgettext("button: make a guess", "Guess"), "crow", _("That’s my guess"))
    go_on(user, "rat 1")
    yield "purrrlock-hide-refused"
    user.tap("notice", "rat 12", "check", f"player {LONG_NAMES[0]}", _("Peek (others look away)"))
    yield "purrrlock-player"
    user.tap(_("Enter a clue"))
    yield "purrrlock-late-clue"
    user.tap("back", "back", "menu", _("Referee and notebooks"))
    yield "purrrlock-referee-and-notebooks"
    user.tap("back")
    skip(user, "paws @ both right;" + ("end-turn;" * 5 + "guess @ both right;") * 3)
    skip(user, "end-turn; guess @ both right;" * 3)
    go_on(user)
    yield "purrrlock-many-tokens"


def notebook(user: TouchUser) -> Iterator[str]:
    start(user, ("Ada", "Ben"), Options(), Help.FULL)
    user.tap(pgettext("button: the cards are laid out", "Ready"), "goose 4")
    yield "purrrlock-clue"
    user.tap("dead end")
    skip(user, "clue Ada rat 6 lead; clue Ben toad 7 lead; clue Ben dog 2 dead-end; clue Ada toad 8 lead")
    yield "purrrlock-notebook-turn"
    user.tap("undo", _("Notebook"))
    yield "purrrlock-notebook"
    user.tap("crow 5")
    yield "purrrlock-why"
    user.tap(_("Which tells most?"), "crow 11", "dog 8", "rat 12", "goose 3")
    yield "purrrlock-tells-most"
    user.tap("back", "crow 5")
    skip(user, "clue Ada toad 8 lead; clue Ada crow 11 lead")
    yield "purrrlock-notebook-certain"
    skip(user, "guess Ada 10 wrong; clue Ada dog 7 dead-end; clue Ada goose 1 lead")
    yield "purrrlock-no-card-left"
    user.tap(_("Correct an answer"))
    yield "purrrlock-doubtful"
    user.tap("clue toad 8")
    yield "purrrlock-amend"
    user.tap("back", "back", "menu", _("More"), _("Give this game up"))
    yield "purrrlock-given-up"


def crossing_out(user: TouchUser) -> Iterator[str]:
    start(user, ("Ada", "Ben"), Options(), Help.NUDGE)
    user.tap(
        pgettext("button: the cards are laid out", "Ready"),
        "goose 4",
        "dead end",
        "rat 6",
        "lead",
        _("Notebook"),
        "goose",
    )
    yield "purrrlock-crossing-out"
    user.tap(pgettext("button: ask what to cross out", "Nudge"))
    yield "purrrlock-nudge"
    user.tap("3", "4", "5")
    yield "purrrlock-followed-nudge"
    user.tap("6")
    yield "purrrlock-crossed-too-many"
    user.tap("back", pgettext("button: make a guess", "Guess"), "rat")
    yield "purrrlock-named-guess"


TOURS = [
    Tour(walk)
    for walk in (keeping_score, five_long_names, refereed, five_with_the_referee, notebook, crossing_out)
]
