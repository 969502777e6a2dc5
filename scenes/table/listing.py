"""What the menus know about a game without opening its table."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from game.play.seating import Seat
from game.rules import GAMES, Game, Options, Step
from game.storage.settings import GameSettings
from game.text import Message, Words

if TYPE_CHECKING:
    from scenes.kit.motion.pieces import Tip
    from scenes.kit.render.pictures import Picture
    from scenes.table.card_box import BoxPage
    from scenes.table.context import TableContext
    from scenes.table.phone_hand import PhoneHand
    from scenes.table.table import Table
    from scenes.table.teller import Teller

# What one decision takes, with its motion.
_PERSON_SECONDS, _HAND_OVER_SECONDS, _COMPUTER_SECONDS = 8, 4, 2.5
_ROUNDED_FROM = 10


class Preference(Struct, frozen=True):
    """One of a game's own settings."""

    key: str
    label: Words
    choices: Mapping[str, Words]
    """Each stored value with its label. The first is the default."""

    def value(self, stored: Mapping[str, str]) -> str:
        return (
            stored[self.key] if stored.get(self.key) in self.choices else next(iter(self.choices))
        )


class OptionWords(Struct, frozen=True):
    """How the menus put one of a game's options."""

    label: Words
    explanation: Words
    amount: Message | None = None
    """For a number: one of its values with the unit, such as "3 rounds". It takes `count`."""

    def value(self, count: int) -> Words:
        return self.amount.format(count=count) if self.amount else str(count)


class GameParts(NamedTuple):
    """The part of a game that is drawn, and is imported only when it is first needed."""

    table: "Callable[[TableContext[Any], Any], Table[Any]]"
    """Composes the table, with this view lying on it."""
    gallery: "Callable[[Any], list[tuple[Picture, Tip]]]"
    """The cards that the rules show under a ruleset, each with its rule."""
    specimen: "Callable[[str, Any], Picture]"
    """The picture that the rules' text means by this name, under a ruleset."""
    phone: "Callable[[TableContext[Any], Any, Sequence[Step]], PhoneHand]"
    """Describes a seat's own view to its phone, given the legal steps if it is being asked."""
    teller: "Callable[[Table[Any]], Teller[Any]]"
    """Puts a table into words, for reading aloud."""
    box: "Callable[[Options], list[BoxPage]]" = lambda _: []
    """The cards whose numbers house rules may change, under these options."""


class GameListing(Struct, frozen=True, kw_only=True):
    """One game on the screen's side: what the menus say of it, and how to load its table."""

    key: str
    load: Callable[[], GameParts]
    blurb: Words
    credit: Words
    usual_players: int
    moves: int = 30
    """About how many decisions one seat makes in a game of the standard length."""
    better_scores: int = 0
    """For a game that is played for points: 1 if more are better, and -1 if fewer are."""
    note: Words = ""
    """A line for the seats screen."""
    starter_question: Words = ""
    """Lets people choose who starts. Without it, or left open, chance does."""
    options: Mapping[str, OptionWords] = {}
    """By name, for each of the `rules.options`, which hold the values and the short one."""
    preferences: tuple[Preference, ...] = ()

    @property
    def rules(self) -> Game:
        return GAMES[self.key]

    @property
    def folder(self) -> str:
        """The name of the game's packages, art folder and map."""
        return self.rules.package

    @property
    def cover(self) -> str:
        return f"{self.folder}/cover"

    def minutes(self, seats: Sequence[Seat], options: Options) -> int:
        """A rough guess at how long a game takes, at the normal speed."""
        people = sum(seat.level is None for seat in seats)
        a_person = _PERSON_SECONDS + _HAND_OVER_SECONDS * (people > 1)
        minutes = self.moves * (people * a_person + (len(seats) - people) * _COMPUTER_SECONDS) / 60
        for name, option in self.rules.options.items():
            if option.short:
                minutes *= options.get(name, option.standard) / option.standard
        return max(1, round(minutes)) if minutes < _ROUNDED_FROM else 5 * round(minutes / 5)

    def unusable(self, stored: GameSettings) -> list[str]:
        """The paths in the settings file of the values that are sound, but not for this game."""
        names = [
            f"preferences.{each.key}"
            for each in self.preferences
            if stored.preferences.get(each.key) not in (None, *each.choices)
        ]
        names += [
            f"options.{name}"
            for name, value in stored.options.items()
            if (option := self.rules.option(name)) and not option.allows(value)
        ]
        if len(stored.seats) not in (0, *self.rules.players):
            names.append("seats")
        return [f"games.{self.key}.{name}" for name in names]
