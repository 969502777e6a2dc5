"""The games that have ended or were given up, and the index that makes them quick to list.

Who won is known only by replaying a record, so what a replay finds is kept in an index. The
records stay the truth: an index that is missing, damaged or stale costs time and nothing else.
"""

import os
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from math import inf
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game import __version__
from game.deeds import Deeds, count_deeds
from game.narration.refusals import refusal
from game.play.deals import deal_code
from game.play.record import Record, RecordError
from game.play.record_file import read_sound_record, skim_record
from game.play.seating import Seat
from game.rules import NOBODY, ONLOOKER, Event, RulesError
from game.storage import words
from game.storage.folder import Folder, is_document
from game.text import Words, sentences

FOLDER = "history"
# Each release has its own, because another may read the same files differently.
INDEX = f"cache/history-{__version__}.index"


class Stamp(NamedTuple):
    """One state of one file."""

    modified: int
    size: int
    name: bytes
    """Bytes, because a file's name need not be valid text."""

    @property
    def path(self) -> str:
        return f"{FOLDER}/{os.fsdecode(self.name)}"


class Entry(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """All that the history, the scoreboard and the trail need of one record."""

    stamp: Stamp
    game: str
    when: datetime
    seats: tuple[Seat, ...]
    """As they are stored, so a guest may have no name."""
    deal: str
    """The deal number, if the record has one."""
    helped: tuple[int, ...]
    """The seats that used a hint or undo."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    """Nobody, if the game was given up."""
    rolls: tuple[tuple[int, ...], ...]
    """By seat, how often each face came up. Empty in a game without a die."""
    started: datetime
    practice: bool
    deeds: tuple[Deeds, ...]
    """By seat. A computer's are left empty."""
    options: dict[str, bool | int] = {}
    """The house rules that differ from the standard."""
    challenge: str = ""


class History:
    """Lists past games: at once from the index, and the rest as `catch_up` reads their files."""

    def __init__(self, root: Path) -> None:
        # A folder of its own gathers the notices, which would otherwise come file by file.
        self._folder = Folder(root)
        indexed = _read_index(root / INDEX)
        stamps = self._list_files()
        self._list([indexed[stamp] for stamp in stamps if stamp in indexed])
        self._unread = sorted(stamp for stamp in stamps if stamp not in indexed)
        self._files = len(stamps)
        self._index_is_stale = len(self.entries) < len(indexed)

    @property
    def complete(self) -> bool:
        return not self._unread

    @property
    def progress(self) -> float:
        return 1 - len(self._unread) / max(1, self._files)

    @property
    def trouble(self) -> Words:
        """One sentence on the files that could not be used, if there were any."""
        notices = self._folder.notices
        return words.UNUSABLE.format(count=len(notices)) if len(notices) > 1 else sentences(notices)

    def hurry(self, game: str) -> None:
        """Lets the files that are named after this game be read before the others."""
        prefix = game.encode()
        self._unread.sort(key=lambda stamp: (stamp.name.startswith(prefix), stamp.modified))

    def catch_up(self, seconds: float = inf) -> None:
        """Reads files that the index lacks, newest first, until the time is up."""
        deadline, found = perf_counter() + seconds, []
        while self._unread:
            if entry := self._read(self._unread.pop()):
                found.append(entry)
            if perf_counter() >= deadline:
                break
        if found:
            self._list(self._indexed + found)
            self._index_is_stale = True
        if self.complete:
            self.keep_index()

    def keep_index(self) -> None:
        """A failed write needs no notice: the next visit reads the records again."""
        if self._index_is_stale:
            self._index_is_stale = False
            # Compression brings a checksum, so no damage to the index goes unseen.
            content = zlib.compress(msgspec.json.encode(self._indexed), 1)
            Folder(self._folder.root).write(INDEX, content)

    def record(self, entry: Entry) -> Record | None:
        """The entry's record, sound to its last step. If it no longer is, the entry goes."""
        record = self._folder.read(entry.stamp.path, read_sound_record)
        if record is None:
            self._list([each for each in self._indexed if each.stamp != entry.stamp])
        return record

    def _list(self, entries: list[Entry]) -> None:
        self._indexed = _newest_first(entries)
        self.entries = _with_repeats_as_practice(self._indexed)

    def _list_files(self) -> list[Stamp]:
        try:
            return _stamps(self._folder.root / FOLDER)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError:
            self._folder.notices.append(words.CANNOT_LIST)
            return []

    def _read(self, stamp: Stamp) -> Entry | None:
        return self._folder.read(stamp.path, lambda path: summarise(skim_record(path), stamp))


def _stamps(folder: Path) -> list[Stamp]:
    stamps = []
    with os.scandir(folder) as files:
        for file in files:
            # Another copy of the app may take a file away at any moment.
            with suppress(OSError):
                if is_document(file.name) and file.is_file():
                    status = file.stat()
                    stamps.append(Stamp(status.st_mtime_ns, status.st_size, os.fsencode(file.name)))
    return stamps


def _read_index(path: Path) -> dict[Stamp, Entry]:
    try:
        entries = msgspec.json.decode(zlib.decompress(path.read_bytes()), type=list[Entry])
    except (OSError, zlib.error, msgspec.DecodeError):
        return {}
    return {entry.stamp: entry for entry in entries}


def _newest_first(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.when, entry.stamp), reverse=True)


def _with_repeats_as_practice(entries: list[Entry]) -> list[Entry]:
    """Of the games with one deal, only the first to begin was played unseen.

    Older records do not say that they repeat a deal.
    """
    first: dict[tuple[str, str], Entry] = {}
    for entry in sorted(entries, key=lambda e: (e.started, e.practice, e.when, e.stamp)):
        first.setdefault((entry.game, entry.deal), entry)
    return [e if first[e.game, e.deal] is e else replace(e, practice=True) for e in entries]


def _zoned(time: datetime) -> datetime:
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def summarise(record: Record, stamp: Stamp) -> Entry:
    """Replays the record. Raises RecordError if a step is illegal."""
    from game.ai.catalogue import definition_of  # The home screen needs none of the computers.

    state, game, details = record.start(), record.rules, record.details
    die = game.die
    rolls = [dict.fromkeys(die.faces, 0) for _ in range(record.players)] if die else []
    seen: list[Event] = []
    try:
        for step in map(game.parse, record.steps):
            throw = die.throw(state, step) if die else None
            seen += (moment.event(ONLOOKER) for moment in state.apply(step))
            if throw:
                rolls[throw[0]][throw[1]] += 1
    except RulesError as error:
        raise RecordError(refusal(error)) from error
    deeds, people = count_deeds(definition_of(game.key).deeds, seen, state.scores), record.people
    when = details.finished or details.started
    when = when or datetime.fromtimestamp(stamp.modified // 10**9).astimezone()
    return Entry(
        stamp,
        record.game,
        _zoned(when),
        record.stored_seats,
        "" if details.seed is None else deal_code(details.seed),
        record.helped,
        tuple(state.scores),
        state.winners if state.actor == NOBODY else (),
        tuple(tuple(counts.values()) for counts in rolls),
        _zoned(details.started or when),
        details.practice or details.seed is None,
        tuple(own if seat in people else {} for seat, own in enumerate(deeds)),
        game.house_rules(record.options, record.players),
        details.challenge,
    )
