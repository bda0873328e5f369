"""The pages around a game: choosing a name, waiting, setting a game up, and this phone's own page."""

from collections.abc import Iterator

from companion.frozen import replace
from companion.language import LANGUAGES, LanguageName, Refusal, Text, Wording, _, pgettext
from companion.rules.common import clean_name
from companion.rules.names import MOST_CHARACTERS, find_name
from companion.storage.phones import Phone
from companion.table.commands import NOT_YOURS
from companion.table.table import Table
from companion.table.view import View
from companion.ui.artwork import artwork
from companion.ui.player_tiles import known_people, typed_person
from companion.ui.portraits import portrait
from companion.web.blocks import (
    Action,
    Banner,
    Block,
    Button,
    Buttons,
    Form,
    Item,
    Items,
    Paragraph,
    Picture,
    Section,
    TextField,
)
from companion.web.game import Company, PhoneGames
from companion.web.registration import Games

# Actions. A game's own have no slash.
TAKE_NAME, WATCH, SET_LANGUAGE, START = "phone/name", "phone/watch", "phone/language", "start/"
REMATCH = "phone/rematch"
# Places.
OWN_PAGE, SET_UP, RESULT = "phone", "start/", "result"

MOST_NAMES_OFFERED = 8
MOST_GUESTS = 4


def wording_of(phone: Phone, view: View) -> Wording:
    return replace(view.settings.wording, language=phone.language)


def has_joined(phone: Phone, view: View) -> bool:
    """The phone of a player who was deleted has no name, and plays its game to the end."""
    return bool(phone.name or phone.watches or view.phones.chair_of(phone))


def may_start(phone: Phone, view: View) -> bool:
    return bool(phone.name) and not view.phones.playing


def company(phone: Phone, view: View, typed: str = "") -> Company:
    phones, occupants = view.phones, view.game.occupants if view.game else ()
    guests = tuple(name for name in phones.guests.get(phone.number, ()) if not find_name(name, phones.here))
    others = tuple(name for name in known_people(view) if name not in (*phones.here, *guests))
    names = phones.as_called_now([one.name for one in occupants])
    return Company(
        phones.here,
        guests,
        others,
        tuple(one._replace(name=name) for one, name in zip(occupants, names, strict=True)),
        frozenset(name for name in (*others, *names) if phones.just_played and not phones.named(name)),
        view.roster,
        View(view.settings, view.game, latest=view.latest),
        typed_person(view, clean_name(typed), ()) if typed.strip() else "",
    )


def add_guest(table: Table, phone: Phone, typed: str) -> None:
    """On the table's thread."""
    view = table.view
    if not may_start(phone, view):
        raise Refusal(NOT_YOURS)
    guests = view.phones.guests.get(phone.number, ())
    name = typed_person(view, clean_name(typed), [*view.phones.here, *guests])
    table.phones.report(guests={**view.phones.guests, phone.number: (*guests, name)[-MOST_GUESTS:]})


def known_spelling(phone: Phone, view: View, name: str) -> str:
    """Refuses a robot's name. The phone's own name counts for nothing, so that its capitals can be mended."""
    playing = view.game.occupants if view.game else ()
    robots, people = ([one.name for one in playing if bool(one.computer) is robot] for robot in (True, False))
    others = replace(view.phones, phones=tuple(one for one in view.phones.phones if one != phone))
    return find_name(name, people) or typed_person(replace(view, phones=others), name, robots)


def asking_blocks(name: str) -> Iterator[Block]:
    detail = _("This phone is asking for the seat of {name}.").format(name=name)
    yield Banner(_("Tap Allow on the table's screen."), detail, Picture(artwork("finger")))
    yield _watch_button()


def waiting_banner() -> Banner:
    return Banner(_("Waiting for a game"), _("It will appear here."), Picture(artwork("lens")))


def lobby_blocks(phone: Phone, view: View, registered: Games, games: PhoneGames) -> Iterator[Block]:
    """Between games: how to start the next one, and who is here for it."""
    people, phones = company(phone, view), view.phones
    if may_start(phone, view):
        all_here = all(one.computer or one.name in people.with_phones for one in people.last)
        if phones.chair_of(phone) and (phones.just_played or all_here):
            yield Button(
                _("Rematch"), Action(REMATCH, then=""), picture=Picture(artwork("play")), style="primary"
            )
        for name in (name for name, game in games.items() if game.can_be_set_up):
            label = _("New game of {game}").format(game=registered[name].title)
            picture = Picture(artwork(registered[name].emblem))
            yield Button(label, place=SET_UP + name, picture=picture, style="primary")
    else:
        yield Button(_("Take a name to play"), place=OWN_PAGE, picture=Picture(artwork("name-tag")))
    yield from _turned_down(phone, view)
    items = [
        Item(
            name,
            _("Here, and may start a game") if name in phones.here else _("Asleep or away"),
            Picture(portrait(view.roster.look(name))),
            current=name == phone.name,
        )
        for name in sorted(phones.names, key=lambda name: name not in phones.here)
    ]
    if items:
        yield Section(_("With a phone"), [Items(items)])


def own_blocks(phone: Phone, view: View) -> Iterator[Block]:
    chair = view.phones.chair_of(phone) if view.phones.playing else None
    if name := chair.name if chair else phone.name:
        yield Banner(name, _("This phone is yours."), Picture(portrait(view.roster.look(name))))
    else:
        detail = _("Take your own seat: this phone will show its secrets.") if view.phones.playing else ""
        yield Banner(_("Who are you?"), detail)
    if chair:
        yield Paragraph(_("You can change your name here once this game is over."), quiet=True)
    else:
        yield from _turned_down(phone, view)
        yield from _names_to_take(phone, view)
    yield language_blocks(phone)


def _names_to_take(phone: Phone, view: View) -> Iterator[Block]:
    """During a game these are its seats, less those whose phones are here."""
    phones, game = view.phones, view.game
    taken = [phones.chair_of(one) for one in phones.phones if one.number in phones.connected]
    free = [chair for chair in phones.chairs if phones.playing and chair not in taken]
    others = () if phone.name else company(phone, view).others[:MOST_NAMES_OFFERED]
    offered = {chair.name: game.looks[chair.held.seat] for chair in free if game} or {
        name: view.roster.look(name) for name in others
    }
    if offered:
        buttons = [
            Button(name, Action(TAKE_NAME, {"name": name}, then=""), picture=Picture(portrait(look)))
            for name, look in offered.items()
        ]
        yield Buttons(buttons, columns=2, large=True)
    label: Text = _("Another name") if offered or phone.name else _("Your name")
    field = TextField("name", label, MOST_CHARACTERS)
    yield Form(
        Action(TAKE_NAME, then=""),
        [field],
        _("Change my name") if phone.name else pgettext("button: join the game", "Join"),
    )
    if not has_joined(phone, view):
        yield _watch_button()


def _watch_button() -> Button:
    return Button(_("Just watch"), Action(WATCH, then=""), picture=Picture(artwork("eye")))


def _turned_down(phone: Phone, view: View) -> Iterator[Block]:
    if phone.number in view.phones.turned_down:
        yield Paragraph(_("The table did not give this phone that seat."))


def language_blocks(phone: Phone) -> Block:
    buttons = [
        Button(
            LanguageName(code),
            Action(SET_LANGUAGE, {"language": code}),
            style="chosen" if code == phone.language else "plain",
        )
        for code in LANGUAGES
    ]
    return Section(_("Language"), [Buttons(buttons, columns=2)])
