"""The players' profiles while the app runs: changed at once, and written as soon as the disk allows."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from msgspec import field

from companion.cast import robot_face
from companion.colours import COLOURS, SEAT_COLOURS
from companion.frozen import Frozen, replace
from companion.language import _
from companion.looks import FACES, Look, Wish, look_of, seat_looks
from companion.rules.common import IllegalAction, clean_name
from companion.rules.names import find_name
from companion.rules.strength import FOR_A_NEWCOMER
from companion.storage.database_file import Unavailable
from companion.storage.game_store import GameStore
from companion.storage.levels import read_level
from companion.storage.profiles import Profile, read_profiles, read_robots, write_profiles
from companion.table.player_events import ChooseLook, PlayerEvent, SetNumber

MOST_NUMBERS = 500  # For each player.
LONGEST_KEY = 60
LARGEST_NUMBER = 2**63 - 1


def knows(game: str) -> str:
    """The number in the profile of whoever has finished that game once, or has said that they know it."""
    return f"knows {game}"


def had_the_lesson(game: str) -> str:
    return f"lesson {game}"


class Roster(Frozen, dict=True):
    """Everybody's profile at one moment, as views show it."""

    profiles: Mapping[str, Profile] = field(default_factory=dict)
    robots: Mapping[str, str] = field(default_factory=dict)  # The computer's names, each with its level.

    @cached_property
    def wishes(self) -> Mapping[str, Wish]:
        return {name: profile.wish for name, profile in self.profiles.items() if profile.wish}

    def is_robot(self, name: str) -> bool:
        return name in self.robots and name not in self.wishes

    def look(self, name: str) -> Look:
        """For a player shown alone. During a game use `GameView.looks`, in which no two are alike."""
        return (
            Look(robot_face(self.robots[name], name)) if self.is_robot(name) else look_of(name, self.wishes)
        )

    def looks_together(self, names: Sequence[str]) -> dict[str, Look]:
        """For the players of one past game, among whom no two people have the same face."""
        if len(names) > len(SEAT_COLOURS):  # Only a later release can have stored such a game.
            return {name: self.look(name) for name in names}
        levels = [self.robots[name] if self.is_robot(name) else None for name in names]
        faces = (look.face for look in seat_looks(names, self.wishes, levels))
        return {name: replace(self.look(name), face=face) for name, face in zip(names, faces, strict=True)}

    def number(self, name: str, key: str, otherwise: int = 0) -> int:
        return self.profiles.get(name, Profile()).numbers.get(key, otherwise)


class Profiles:
    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._unsaved: dict[str, Profile] = {}  # Only what has changed: a new look, or single numbers.
        self._roster: Roster | None = None

    @property
    def roster(self) -> Roster:
        if self._roster is None:
            try:
                stored, robots = self._store.database.read(
                    lambda db: (read_profiles(db), read_robots(db, self._store.catalogue))
                )
            except Unavailable:
                stored, robots = {}, {}
            self._roster = Roster(stored | _updated(stored, self._unsaved), robots)
        return self._roster

    def strength_for(self, game: str, people: Sequence[str]) -> int:
        """For an `adaptive` robot. Among several people, it is a match for the weakest."""
        store = self._store
        try:
            levels = store.database.read(
                lambda db: [read_level(db, store.catalogue, game, one) for one in people]
            )
        except Unavailable:
            levels = []
        return min(levels, default=FOR_A_NEWCOMER)

    def reload(self) -> None:
        """For when the stored players have changed by other means."""
        self._roster = None

    def handle(self, event: PlayerEvent) -> None:
        match event:
            case ChooseLook(name, face, colour):
                self.choose_look(name, Look(face, colour))
            case SetNumber(name, key, value):
                self.set_number(name, key, value)

    def choose_look(self, name: str, look: Look) -> None:
        """If two players want the same face or colour, whoever chose last gets it."""
        if look.face not in FACES or look.colour not in (None, *COLOURS):
            raise IllegalAction(_("There is no such face or colour."))
        rank = 1 + max((wish.rank for wish in self.roster.wishes.values()), default=0)
        self._change({self._stored_name(name): Profile(Wish(look.face, look.colour, rank))})

    def keep_looks(self, looks: Mapping[str, Look]) -> None:
        """People who never chose keep the look that their first game gave them."""
        known = self.roster.wishes
        new = {name: look for name, look in looks.items() if look.face in FACES and name not in known}
        self._change({name: Profile(Wish(look.face, look.colour)) for name, look in new.items()})

    def set_number(self, name: str, key: str, value: int) -> None:
        """Merging two players keeps the higher value, so let a higher number mean more."""
        self.set_numbers(name, {key: value})

    def set_numbers(self, name: str, new: Mapping[str, int]) -> None:
        """In one write."""
        name = self._stored_name(name)
        numbers = self.roster.profiles.get(name, Profile()).numbers
        too_long = any(len(key) > LONGEST_KEY or abs(value) > LARGEST_NUMBER for key, value in new.items())
        if too_long or len({*numbers, *new}) > MOST_NUMBERS:
            raise IllegalAction(_("That is more than a player's profile can hold."))
        if changed := {key: int(value) for key, value in new.items() if numbers.get(key) != value}:
            self._change({name: Profile(numbers=changed)})

    def mark(self, names: Iterable[str], key: str) -> None:
        """Sets that number to 1 for each of them."""
        unmarked = [name for name in map(self._stored_name, names) if not self.roster.number(name, key)]
        self._change({name: Profile(numbers={key: 1}) for name in unmarked})

    def _save(self) -> None:
        self._store.write_players(lambda db: write_profiles(db, _updated(read_profiles(db), self._unsaved)))
        self._unsaved = {}

    def _stored_name(self, name: str) -> str:
        return find_name(name, list(self.roster.profiles)) or clean_name(name)

    def _change(self, changes: Mapping[str, Profile]) -> None:
        if changes:
            known = self.roster.profiles
            self._roster = replace(self.roster, profiles={**known, **_updated(known, changes)})
            self._unsaved |= _updated(self._unsaved, changes)
            self._store.backlog.write(self._save)


def _updated(profiles: Mapping[str, Profile], changes: Mapping[str, Profile]) -> dict[str, Profile]:
    """The changed profiles, each with whatever its change leaves alone."""
    updated = {}
    for name, change in changes.items():
        old = profiles.get(name, Profile())
        updated[name] = Profile(change.wish or old.wish, {**old.numbers, **change.numbers})
    return updated
