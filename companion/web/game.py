"""What a game supplies so that it can be played on phones. Its registration names it as `phones`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from companion.frozen import Frozen
from companion.language import Wording, _, pgettext
from companion.rules.names import MOST_CHARACTERS
from companion.rules.seating import Occupant
from companion.table.events import StartGame
from companion.table.history.view import Moment
from companion.table.profiles import Roster
from companion.table.readers import Reader, Seat
from companion.table.view import View
from companion.ui.portraits import portrait
from companion.web.arguments import Arguments, BadArguments
from companion.web.blocks import Action, Banner, Block, Button, Buttons, Picture, TextField
from companion.web.moves import button_for
from companion.web.play_blocks import result_blocks

ADD_GUEST = "phone/guest"
GUEST_FIELD = TextField(
    "name",
    _("Another name"),
    MOST_CHARACTERS,
    required=False,
    button=Button(pgettext("button: add a player", "Add"), Action(ADD_GUEST)),
)


class Seen(Frozen):
    """All that one phone's page of a game may be made from."""

    view: View  # As `Table.view_for` gives it for this reader.
    reader: Reader
    wording: Wording
    place: str = ""  # Where the phone has gone, such as "notebook". Any text may arrive here.

    @property
    def seat(self) -> int | None:
        return self.reader.number if isinstance(self.reader, Seat) else None


class Company(Frozen):
    """Who could play the next game."""

    with_phones: tuple[str, ...]  # Whose phone is here now.
    guests: tuple[str, ...]  # Typed on this phone for this game.
    others: tuple[str, ...]  # People whose phone is away, or who have played lately.
    last: tuple[Occupant, ...]  # Of the game that has just ended, in their order round the table.
    stayed: frozenset[str]  # People without a phone who are taken to be here if they played last.
    roster: Roster
    view: View  # For its settings, `last_setup` and the game that has just ended.
    typed: str = ""  # A guest whose name was still in its field at the start.


class PhoneGame:
    """It keeps no state: its methods are called on two threads, for every phone.

    As it is, it shows the view's sentence and offers. A game with a board or cards overrides `blocks`.
    """

    can_be_set_up = False  # Whether phones are offered `setup_blocks`.
    stock: Sequence[str] = ()  # Pictures that every phone loads ahead, so that no move waits for them.

    def blocks(self, seen: Seen) -> Iterable[Block]:
        """The page at `seen.place`, or the main one for a place that is unknown or no longer open."""
        game = seen.view.game
        assert game is not None
        if seen.view.result or game.given_up:
            return result_blocks(seen.view)
        picture = Picture(portrait(game.acting_look)) if game.acting_look else None
        return [
            Banner(game.sentence, game.detail, picture, game.colour, yours=bool(game.offers)),
            Buttons([button_for(game, offer) for offer in game.offers]),
        ]

    def puzzle_blocks(self, seen: Seen) -> Iterable[Block]:
        """For a game that has puzzles. `seen.view.game` is the one that this phone has to itself."""
        return self.blocks(seen)

    def moment_blocks(self, moment: Moment, seen: Seen) -> Iterable[Block]:
        """What a review shows below that moment's words."""
        return ()

    def tabs(self, seen: Seen) -> Iterable[Button]:
        """Places of this game beside the main one, such as a notebook."""
        return ()

    def setup_blocks(self, company: Company, action: str) -> Iterable[Block]:
        """A form that sends the action of this name. It may hold `GUEST_FIELD`."""
        return ()

    def start(self, arguments: Arguments, company: Company) -> StartGame[Any]:
        """What that form asks for. Raises a `Refusal`."""
        raise BadArguments


PhoneGames = Mapping[str, PhoneGame]
