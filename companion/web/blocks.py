"""What a phone's page is made of. Blocks say what things are, and the page decides how they look.

Any frozen dataclass that extends `Block` can be sent: its kind is its class's name, as in "banner".
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import field

from companion.frozen import Frozen
from companion.language import Text

Argument = str | int | bool | Sequence[str]
Style = Literal["plain", "primary", "chosen", "caution", "yes", "no"]


class Picture(Frozen):
    """Our own SVG, such as `artwork("paw")` or `portrait(look)`. It never holds a name."""

    svg: str
    alt: Text = ""  # Empty if the words beside it say the same.


class Action(Frozen):
    """What a control sends back. It names its meaning in full, never a place in a list."""

    name: str
    arguments: Mapping[str, Argument] = field(default_factory=dict)
    then: str | None = None  # The place to show once it is accepted.
    queues: Literal[True] | None = None  # Tapped while another is unanswered, it waits and is not dropped.
    repeats: Literal[True] | None = None  # A second tap means the same, so it is never held back.
    about: str | None = (
        None  # Tells a form from an earlier one with the same action. Only the phone reads it.
    )


class Block(Frozen):
    pass


class Banner(Block):
    """What to do now. A screen reader says it whenever it changes."""

    sentence: Text
    detail: Text = ""
    picture: Picture | None = None
    colour: str | None = None  # A key of `companion.colours.COLOURS`.
    yours: bool = False  # This phone's player must act. The phone buzzes as that begins.


class Paragraph(Block):
    text: Text
    quiet: bool = False


class Section(Block):
    heading: Text
    blocks: Sequence[Block]


class Button(Block):
    """It sends an action, opens a place or fetches a file. With none of them it is greyed out."""

    label: Text
    action: Action | None = None
    place: str | None = None
    file: str | None = None  # A path on this server.
    picture: Picture | None = None
    style: Style = "plain"
    picture_only: bool = False  # Then the label is for screen readers.


class Buttons(Block):
    buttons: Sequence[Button]
    columns: int = 1
    large: bool = False  # With the pictures above the words.


class Tabs(Block):
    """The places that can be reached from anywhere. The present one has the style "chosen"."""

    buttons: Sequence[Button]


class Item(Frozen):
    title: Text
    detail: Text = ""
    picture: Picture | None = None
    button: Button | Buttons | None = None
    current: bool = False  # Such as the player whose turn it is.


class Items(Block):
    """A list, such as the players or past games."""

    items: Sequence[Item]


class Option(Frozen):
    value: str
    label: Text
    picture: Picture | None = None
    chosen: bool = False  # At first.
    detail: Text = ""  # A smaller line below the label.


class Pick(Block):
    """A form's field. Its argument is a list of the chosen values, even if `most` is 1."""

    name: str
    label: Text
    options: Sequence[Option]
    least: int = 1
    most: int = 1
    columns: int = 2
    numbered: bool = False  # The order of choosing counts, and is shown.


class LastPick(Block):
    """A form's last field, in place of its button: a tap on an option sends the form."""

    name: str
    label: Text
    options: Sequence[Option]
    columns: int = 2


class TextField(Block):
    name: str
    label: Text
    longest: int
    required: bool = True
    button: Button | None = None  # Beside it. Its action is sent with this field alone.


class Form(Block):
    """Sends its action with one more argument for each field among its blocks.

    The phone keeps what is filled in for as long as the action stays the same, also on other pages.
    """

    action: Action
    blocks: Sequence[Block]
    submit: Text = ""  # The button's words. A form with a `LastPick` has none.
    picture: Picture | None = None
    only_if_begun: bool = False  # Something else is due first, but that takes no form from under a finger.
