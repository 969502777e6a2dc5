"""What the player has chosen, remembered between runs."""

from enum import StrEnum
from typing import Annotated

import msgspec

from game.documents import encode_document, read_document
from game.seating import Seat, clean_name
from game.storage.folder import Folder

FORMAT = 1
_NAME = "settings.json"

_Side = Annotated[int, msgspec.Meta(ge=1, le=16384)]


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class GameSettings(msgspec.Struct, kw_only=True):
    seats: tuple[Seat, ...] = ()
    options: dict[str, bool] = {}
    had_lesson: bool = False
    preferences: dict[str, str] = {}
    """The game's own settings, such as when to be asked about Jerk cards."""

    def __post_init__(self) -> None:
        # The file may have been edited, and a font raises on what is not printable.
        self.seats = tuple(Seat(clean_name(seat.name), seat.level) for seat in self.seats)


class Settings(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    full_screen: bool = False
    larger_text: bool = False
    window: tuple[_Side, _Side] = (1280, 720)
    maximised: bool = False
    games: dict[str, GameSettings] = {}

    def of(self, game: str) -> GameSettings:
        return self.games.setdefault(game, GameSettings())


def load_settings(folder: Folder) -> Settings:
    return folder.read(_NAME, lambda path: read_document(path, Settings, FORMAT)) or Settings()


def save_settings(folder: Folder, settings: Settings) -> None:
    folder.write(_NAME, encode_document(settings, indent=2))
