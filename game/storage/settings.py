"""What the player has chosen, remembered between runs."""

from enum import StrEnum
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.play.seating import Seat, clean_name
from game.storage import words
from game.storage.folder import Folder
from game.storage.shared_file import FileKind, SharedFile

FORMAT = 1
LARGER_TEXT = 1.35
_MOST_TALKS = 30
"""A game that is given up leaves its lines behind, so the oldest are dropped."""

_Side = Annotated[int, msgspec.Meta(ge=1, le=16384)]
_Volume = Annotated[int, msgspec.Meta(ge=0, le=100)]


class Speed(StrEnum):
    """How fast a table plays."""

    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class GameSettings(msgspec.Struct, kw_only=True, omit_defaults=True):
    """What is remembered for one game. Only looking at it changes nothing in the file."""

    seats: tuple[Seat, ...] = ()
    options: dict[str, bool | int] = {}
    """The house rules that are wished for. `Game.house_rules` picks those that fit a table."""
    had_lesson: bool = False
    first_game: str = ""
    """The id of the game that followed the lesson, in which Tuck speaks up."""
    lines_said: dict[str, tuple[str, ...]] = {}
    """By the id of an unfinished game: what its computers have said, in English."""
    preferences: dict[str, str] = {}
    """The game's own settings, such as when to be asked about Jerk cards."""

    def __post_init__(self) -> None:
        # The file may have been edited, and a font raises on what is not printable.
        self.seats = tuple(replace(seat, name=clean_name(seat.name)) for seat in self.seats)
        self.preferences = {key: word.strip().lower() for key, word in self.preferences.items()}

    def keep_lines(self, game_id: str, said: tuple[str, ...]) -> bool:
        """Replaces what was said in one game. False if that changes nothing."""
        if said == self.lines_said.get(game_id, ()):
            return False
        others = [each for each in self.lines_said.items() if each[0] != game_id]
        self.lines_said = dict(others[-_MOST_TALKS:]) | ({game_id: said} if said else {})
        return True


class Settings(msgspec.Struct, kw_only=True):
    """All that the settings file holds."""

    format: int = FORMAT
    language: str = ""
    """Its code. Until one is chosen, the system's."""
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    volume: _Volume = 70
    """Of the effects."""
    music_volume: _Volume | None = None
    """Files from before there was music have none. Read it as `music`."""
    muted: bool = False
    full_screen: bool = False
    larger_text: bool = False
    table_talk: bool = True
    read_aloud: bool = False
    window: tuple[_Side, _Side] = (1280, 720)
    maximised: bool = False
    keys: dict[str, str] = {}
    """The key of each action that has been given another, by their names."""
    buttons: dict[str, str] = {}
    """The same for a gamepad."""
    games: dict[str, GameSettings] = {}
    parties: tuple[tuple[Seat, ...], ...] = ()
    """For each number of people, the latest who sat down together."""

    @property
    def text_scale(self) -> float:
        return LARGER_TEXT if self.larger_text else 1

    @property
    def music(self) -> int:
        """The music's volume. Whoever had turned the only volume down gets no louder music."""
        return self.volume if self.music_volume is None else self.music_volume

    def set_effects_volume(self, volume: int) -> None:
        """Leaves the music as loud as it is."""
        self.music_volume, self.volume = self.music, volume

    @property
    def tables(self) -> list[tuple[Seat, ...]]:
        """All the seats that are remembered. Of two parties of one size, the later comes first."""
        return [*self.parties, *(game.seats for game in self.games.values())]

    def keep_party(self, seats: tuple[Seat, ...]) -> None:
        if party := tuple(seat for seat in seats if not seat.level):
            self.parties = (party, *(each for each in self.parties if len(each) != len(party)))

    def of(self, game: str) -> GameSettings:
        return self.games.setdefault(game, GameSettings())


_KIND = FileKind("settings.json", Settings, FORMAT, words.BAD_SETTINGS, words.SETTINGS_NOT_SAVED)


class SettingsFile:
    """Holds the settings, which are changed in place and then kept."""

    def __init__(self, folder: Folder) -> None:
        self._file = SharedFile(folder, _KIND)
        self.settings = self._file.load()

    @property
    def busy(self) -> bool:
        return self._file.busy

    def keep(self) -> None:
        self._file.keep(self.settings)

    def finish_writing(self) -> None:
        self._file.finish_writing()

    def close(self) -> None:
        self._file.close()


def name_bad_settings(folder: Folder, paths: list[str]) -> None:
    _KIND.name_bad_values(folder, paths)
