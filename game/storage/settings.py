"""What the player has chosen, remembered between runs."""

from copy import deepcopy
from enum import StrEnum
from functools import partial
from typing import Annotated, Any

import msgspec

from game.files import words
from game.files.documents import encode_document, read_document
from game.play.seating import Seat, clean_name
from game.storage.folder import Folder
from game.storage.salvage import salvage
from game.storage.writer import Writer
from game.text import series

FORMAT = 1
_LARGER_TEXT = 1.2
_NAME = "settings.json"
_MOST_NAMED = 4

_Side = Annotated[int, msgspec.Meta(ge=1, le=16384)]


class Speed(StrEnum):
    """How fast a table plays."""

    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class GameSettings(msgspec.Struct, kw_only=True):
    """What is remembered for one game."""

    seats: tuple[Seat, ...] = ()
    options: dict[str, bool] = {}
    had_lesson: bool = False
    preferences: dict[str, str] = {}
    """The game's own settings, such as when to be asked about Jerk cards."""

    def __post_init__(self) -> None:
        # The file may have been edited, and a font raises on what is not printable.
        self.seats = tuple(
            Seat(clean_name(seat.name), seat.level, seat.face) for seat in self.seats
        )
        self.preferences = {key: word.strip().lower() for key, word in self.preferences.items()}


class Settings(msgspec.Struct, kw_only=True):
    """All that the settings file holds."""

    format: int = FORMAT
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    full_screen: bool = False
    larger_text: bool = False
    window: tuple[_Side, _Side] = (1280, 720)
    maximised: bool = False
    games: dict[str, GameSettings] = {}

    @property
    def text_scale(self) -> float:
        return _LARGER_TEXT if self.larger_text else 1

    def of(self, game: str) -> GameSettings:
        return self.games.setdefault(game, GameSettings())


class SettingsFile:
    """Loads and saves the settings. It writes only its own changes, so another copy's stay."""

    def __init__(self, folder: Folder) -> None:
        self.settings = load_settings(folder)
        self._folder = folder
        self._stored = deepcopy(self.settings)
        self._writer: Writer[str] = Writer()

    @property
    def busy(self) -> bool:
        """Whether a first try is under way."""
        return self._writer.busy and not self._writer.failure

    def keep(self) -> None:
        """Saves the settings in the background."""
        self._writer.submit(_NAME, partial(self._store, deepcopy(self.settings)))

    def finish_writing(self) -> None:
        self._writer.finish()

    def close(self) -> None:
        self._writer.close()

    def _store(self, settings: Settings) -> None:
        for game in settings.games:
            self._stored.of(game)  # Looking at a game's settings adds them, but changes nothing.
        before, after = msgspec.to_builtins(self._stored), msgspec.to_builtins(settings)
        with self._folder.lock():
            content = _read(self._folder)
            if content is None and self._folder.has(_NAME):
                return  # It is unreadable or too new, and the player has been told.
            merged = _merge(before, after, content or after)
            try:
                self._folder.replace(_NAME, encode_document(merged, indent=2))
            except OSError as error:
                self._folder.notice(words.SETTINGS_NOT_SAVED.format(cause=error.strerror))
                raise
        self._stored = settings


def load_settings(folder: Folder) -> Settings:
    return msgspec.convert(_read(folder) or {}, Settings)


def name_bad_settings(folder: Folder, paths: list[str]) -> None:
    names = [repr(path[:60]) for path in paths[:_MOST_NAMED]]
    names[-1] += "…" * (len(paths) > _MOST_NAMED)
    folder.notice(words.BAD_SETTINGS.format(names=series(names), file=_NAME))


def _read(folder: Folder) -> dict[str, Any] | None:
    """The file's content, less its bad values."""

    def mend(content: dict[str, Any]) -> dict[str, Any]:
        if isinstance(found := content.get("format"), int) and found > FORMAT:
            return content
        sound, bad = salvage(content, Settings)
        if bad:
            name_bad_settings(folder, bad)
        return sound | {"format": FORMAT}

    return folder.read(_NAME, lambda path: read_document(path, dict[str, Any], FORMAT, mend))


def _merge(before: dict[str, Any], after: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """Their content, with whatever has changed from `before` to `after`."""
    merged = {key: value for key, value in theirs.items() if key in after or key not in before}
    for key, value in after.items():
        if isinstance(value, dict):
            merged[key] = _merge(before.get(key, {}), value, theirs.get(key, {}))
        elif value != before.get(key):
            merged[key] = value
    return merged
