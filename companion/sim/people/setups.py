"""Who plays, and with which options."""

from random import Random

from companion.frozen import replace
from companion.games.highly_suspect.rules import state as park_game
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.purrrlock.rules import state as card_game
from companion.games.purrrlock.rules.help import Help
from companion.sim.purrrlock.game import NAMES

DEALT_LEVELS = ("adaptive", "adaptive", "easy", "easy", "greedy", "greedy", "hard")


def random_setup(game: str, chance: Random, park: Park | None) -> park_game.Setup | card_game.Setup:
    def likely(odds: float) -> bool:
        return chance.random() < odds

    if game != HIGHLY_SUSPECT:
        notebooks = chance.choice((0, 0.5, 1))
        return card_game.Setup(
            tuple(
                card_game.Player(name, Help.FULL if likely(notebooks) else Help.NONE)
                for name in NAMES[: chance.randint(2, 5)]
            ),
            card_game.Options(paws_penalty=likely(0.7), referee=likely(0.3), app_tokens=likely(0.3)),
        )
    count = chance.randint(2, 4)
    computer = chance.randrange(count) if park and likely(0.15) else None
    players = tuple(
        park_game.Player(
            NAMES[seat],
            park_game.usual_detectives(seat, count),
            chance.choice(("adaptive", "easy", "greedy")) if seat == computer else None,
        )
        for seat in range(count)
    )
    options = park_game.Options(
        cards_to_end=4 if likely(0.1) else 3,
        all_pips=likely(0.15),
        per_detective=count == 2 and likely(0.15),
        app_die=likely(0.4),
        app_cards=likely(0.5),
    )
    if likely(0.1):
        players = tuple(replace(player, head_start=chance.randint(0, 3)) for player in players)
    return park_game.Setup(players, park, options)


def random_setup_on_screen(chance: Random) -> park_game.Setup:
    """In any of our parks. Most seats but the first are robots'."""
    setup = random_setup(HIGHLY_SUSPECT, chance, chance.choice(SHIPPED_PARKS).park)
    assert isinstance(setup, park_game.Setup)
    levels = [None, *(chance.choice((None, "adaptive", "easy", "greedy")) for _player in setup.players[1:])]
    players = tuple(replace(one, computer=level) for one, level in zip(setup.players, levels, strict=True))
    return replace(setup, players=players, options=replace(setup.options, app_board=True))


def random_dealt_setup(chance: Random) -> card_game.Setup:
    """Of people alone, of computer players alone, or mixed."""
    names, share = NAMES[: chance.randint(2, 5)], chance.choice((0, 0.3, 0.5, 0.8))
    helps, paws_penalty = [chance.choice(list(Help)) for _name in names], chance.random() < 0.7
    levels = [chance.choice(DEALT_LEVELS) if chance.random() < share else None for _name in names]
    options = card_game.Options(paws_penalty, dealt=True, easier_trail=chance.random() < 0.3)
    return card_game.Setup(tuple(map(card_game.Player, names, helps, levels)), options)
