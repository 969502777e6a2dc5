"""What the menus know about a game without opening its table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any

from game.rules import GAMES, Game

if TYPE_CHECKING:
    from scenes.table.table import Table


@dataclass(frozen=True)
class Preference:
    """One of a game's own settings."""

    key: str
    label: str
    choices: Mapping[str, str]
    """Each stored value with its label. The first is the default."""

    def value(self, stored: Mapping[str, str]) -> str:
        return (
            stored[self.key] if stored.get(self.key) in self.choices else next(iter(self.choices))
        )


@dataclass(frozen=True, kw_only=True)
class GameListing:
    key: str
    blurb: str
    credit: str
    usual_players: int
    note: str = ""
    """A line for the seats screen."""
    starter_question: str = ""
    """Lets people choose who starts. Without it, or left open, chance does."""
    option_labels: Mapping[str, str] = field(default_factory=dict)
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

    @property
    def table(self) -> "type[Table[Any]]":
        # Imported on demand, so that four tables do not slow the launch.
        table: type[Table[Any]] = import_module(f"scenes.games.{self.folder}.table").TABLE
        return table
