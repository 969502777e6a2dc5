"""The ways from one screen to another, as the screens know them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from game.play.record import Record
from game.rules import Event, Ruleset
from game.storage.saves import Save
from game.text import Words
from scenes.shell.reading import Reader


class Sequel(NamedTuple):
    """The way on from a finished game that is part of something larger."""

    label: Words
    icon: str
    go: Callable[[], object]


class Routes(Protocol):
    """Screens lead to one another in circles, so they go through this and import no other."""

    def to_home(self) -> None: ...

    def to_seats(self, game: str) -> None: ...

    def to_table(self, record: Record) -> None: ...

    def to_record(self, record: Record) -> None:
        """Continues the save that the record is, or else plays on from it as a game of its own."""

    def to_saved_game(self, save: Save) -> None:
        """A save that is damaged or gone is reported, and leaves the player at home."""

    def to_latest_game(self, game: str) -> None:
        """Its latest save as of now, since another window may have played meanwhile."""

    def sequel(self, record: Record) -> Sequel | None:
        """What follows this finished game in place of a rematch, if anything does."""

    def to_night(self) -> None:
        """The standings or the podium of the night that is under way, or else a new one's seats."""

    def to_unfinished(self, game: str) -> None: ...

    def to_lesson(self, game: str) -> None: ...

    def to_rules(self, game: str, at_table: Ruleset | None = None) -> None: ...

    def to_night_rules(self, game: str, ruleset: Ruleset) -> None:
        """With the way to the lesson. Skipping that leads back to the night."""

    def to_phones(self) -> None:
        """Shows the code to join with. The first time, it explains and asks before it listens."""

    def to_house_rules(self, game: str) -> None:
        """A dialog, which changes the game's `options` in the settings."""

    def to_languages(self) -> None: ...

    def to_settings(self) -> None: ...

    def to_history(self) -> None: ...

    def to_scoreboard(self) -> None: ...

    def to_trail(self) -> None: ...

    def to_goals(self, record: Record, seen: Sequence[Event], scores: Sequence[int]) -> None:
        """Shows how far a set table's goals have come, by what everybody has seen."""

    def to_people(self) -> None: ...

    def to_review(self, record: Record, seat: int | None = None) -> None:
        """The seat's review, or else the one person's. With no such seat, the playback."""

    def reader(self) -> Reader:
        """Starts reading aloud."""

    def leave(self) -> None:
        """Quits as soon as every step is saved, or the player agrees to lose some."""

    def prepare_tables(self) -> None:
        """Loads the tables' code and maps. It runs in the background while a game is chosen."""
