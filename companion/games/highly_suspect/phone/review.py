"""A moment of a review on a phone."""

from collections.abc import Iterator

from companion.games.highly_suspect.phone.board import board_block
from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.session.review import ParkMoment
from companion.grid import SIDES, side_name
from companion.language import _, ngettext
from companion.ui.artwork import artwork, die, document, placed
from companion.ui.portraits import portrait, reward_card
from companion.web.blocks import Block, Paragraph, Picture
from companion.web.game import Seen
from companion.web.play_blocks import Instruction, Part, Player, Players


def moment_blocks(moment: ParkMoment, seen: Seen) -> Iterator[Block]:
    looks = moment.detectives(seen.wording)
    yield Players(
        [
            Player(
                player.name,
                Picture(portrait(looks[player.detectives[0]])),
                [Picture(reward_card(None))] * count,
                ngettext("{count} card", "{count} cards", count).format(count=count),
                current=seat == moment.seat,
            )
            for seat, (player, count) in enumerate(zip(moment.setup.players, moment.cards, strict=True))
        ]
    )
    if moment.board:
        faces = {CROOK: artwork("crook")} | {one: portrait(look) for one, look in looks.items()}
        colours = {one: look.colour for one, look in looks.items()}
        yield board_block(moment.board, seen.view.settings.board_turn, faces, colours)
    else:
        yield Paragraph(_("Only the score was kept."), quiet=True)
    parts = [Part(Picture(die(moment.rolled, moment.used)), 0.8)] if moment.rolled else []
    for side in moment.missed:
        arrow = document(placed(artwork("arrow"), 0, 0, 100, 90 * SIDES.index(side)))
        parts.append(Part(Picture(arrow, side_name(side)), follows_board=True))
    if parts:
        yield Instruction(parts)
