"""Reads a record's file, with as much checking as the caller has time for."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.files.documents import DocumentError, read_document
from game.play import words
from game.play.record import FORMAT, Record, game_called
from game.rules import GAMES, RulesError


def open_record(path: str | Path) -> Record:
    """A record whose every step is legal. Raises DocumentError, which names the file."""
    try:
        return read_sound_record(Path(path))
    except DocumentError as error:
        name = str(path) if str(path).isprintable() else repr(str(path))
        raise DocumentError(words.IN_FILE.format(file=name, cause=error.message)) from error


def read_sound_record(path: Path) -> Record:
    """Raises DocumentError unless every step is legal."""
    record = read_record(path)
    record.end()
    return record


def read_record(path: Path) -> Record:
    """A record in clean notation, with its steps unchecked. Raises DocumentError."""
    record = skim_record(path)
    steps = tuple(_notation(record.game, text) for text in record.steps)
    outcomes = tuple(_notation(record.game, text) for text in record.details.outcomes)
    return replace(record, steps=steps).with_details(outcomes=outcomes)


def skim_record(path: Path) -> Record:
    """A record of a known game, with its steps as they were typed. It imports no game's rules."""
    record = read_document(path, Record, FORMAT, _mend)
    options = {name.strip().lower(): chosen for name, chosen in record.options.items()}
    clear = len(options) == len(record.options)
    return replace(record, options=options) if clear else record


def _notation(game: str, text: str) -> str:
    """Text that is no step stays as it is, for the replay to refuse with its number."""
    with suppress(RulesError):
        return str(GAMES[game].parse(text))
    return text


def _mend(content: dict[str, Any]) -> dict[str, Any]:
    """The game is looked up first, because the record of an unknown one may have any shape."""
    name = content.get("game")
    if isinstance(name, str) and content.get("format") in range(1, FORMAT + 1):
        content["game"] = game_called(name).key
    return _mend_dates(content)


def _mend_dates(content: dict[str, Any]) -> dict[str, Any]:
    """A game does not depend on its dates, so one that cannot be read is left out."""
    if isinstance(details := content.get("wildtable"), dict):
        for key in ("started", "finished"):
            try:
                details[key] = datetime.fromisoformat(details[key].strip().upper())
            except (KeyError, AttributeError, ValueError):
                details[key] = None
    return content
