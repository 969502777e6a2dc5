"""Where the server's threads and the table's thread meet."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from hmac import compare_digest
from itertools import count
from threading import Condition
from time import monotonic
from typing import NamedTuple

from game.phones import limits
from game.phones.requests import Request
from game.text import Language

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""None that looks like another."""
_CODE_LENGTH = 6
_MOST_WAITING = 8


class Attachment(NamedTuple):
    """A picture or a text that a sheet points to. It is made when the phone asks for it."""

    media_type: str
    make: Callable[[], bytes]


@dataclass
class _Line:
    """All that is kept for one phone."""

    number: int
    heard: float
    language: Language
    seated: bool = False
    sheet: bytes = b""
    version: int = 0
    attachments: Mapping[str, Attachment] = field(default_factory=dict)
    polls: int = 0


class Switchboard:
    """Knows each phone by its token, passes its requests in, and hands its own sheet out.

    A sheet is all that the page shows. Only the latest is kept, so a phone that was away simply
    gets the present.
    """

    def __init__(self, wake: Callable[[], object], clock: Callable[[], float] = monotonic) -> None:
        """`wake` is called on a server's thread when the table has something to do."""
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        self._wake = wake
        self._clock = clock
        self._changed = Condition()
        self._lines: dict[str, _Line] = {}
        self._numbers = count(1)
        self._inbox: list[tuple[int, Request]] = []
        self._closed = False

    # For the server.

    def fits(self, code: str) -> bool:
        """In any letter case, and with any spaces or dashes."""
        typed = "".join(filter(str.isalnum, code)).upper()
        return compare_digest(typed.encode(), self.code.encode())

    def admit(self, language: Language) -> str | None:
        """A new phone's token. If all lines are taken, one that never sat down makes room."""
        with self._changed:
            if len(self._lines) >= limits.MOST_PHONES:
                idle = [token for token, line in self._lines.items() if not line.seated]
                if not idle:
                    return None
                del self._lines[min(idle, key=lambda token: self._lines[token].heard)]
                self._changed.notify_all()
            token = secrets.token_hex(16)
            self._lines[token] = _Line(next(self._numbers), self._clock(), language)
        self._wake()
        return token

    def knows(self, token: str) -> bool:
        return token in self._lines

    def post(self, token: str, request: Request) -> bool:
        """False if the phone has too many requests waiting."""
        with self._changed:
            line = self._lines.get(token)
            if not line or sum(number == line.number for number, _ in self._inbox) >= _MOST_WAITING:
                return False
            self._inbox.append((line.number, request))
        self._wake()
        return True

    def await_sheet(self, token: str, known: int, seconds: float) -> tuple[int, bytes] | None:
        """The sheet and its version, once that differs from `known`.

        A phone's newer poll ends its older one, so that each holds one thread at most.
        """
        with self._changed:
            if not (line := self._lines.get(token)):
                return None
            line.heard, line.polls = self._clock(), line.polls + 1
            poll = line.polls
            self._changed.notify_all()

            def news() -> bool:
                return line.version not in (0, known)

            self._changed.wait_for(
                lambda: news() or self._closed or line.polls != poll or not self.knows(token),
                seconds,
            )
            return (line.version, line.sheet) if news() else None

    def attachment(self, token: str, name: str) -> Attachment | None:
        """Only one that the phone's own sheet points to."""
        line = self._lines.get(token)
        return line.attachments.get(name) if line else None

    # For the table.

    @property
    def phones(self) -> dict[int, Language]:
        """Each one's number, with the language of its browser."""
        with self._changed:
            return {line.number: line.language for line in self._lines.values()}

    @property
    def away(self) -> frozenset[int]:
        since = self._clock() - limits.AWAY_SECONDS
        with self._changed:
            return frozenset(line.number for line in self._lines.values() if line.heard < since)

    def take_requests(self) -> list[tuple[int, Request]]:
        with self._changed:
            taken, self._inbox = self._inbox, []
        return taken

    def publish(
        self, phone: int, sheet: bytes, attachments: Mapping[str, Attachment], seated: bool
    ) -> None:
        """The phone hears nothing unless the sheet has changed."""
        with self._changed:
            for line in self._lines.values():
                if line.number == phone and line.sheet != sheet:
                    line.sheet, line.attachments, line.seated = sheet, attachments, seated
                    line.version += 1
                    self._changed.notify_all()

    def hang_up(self, phone: int) -> None:
        """Its token is worth nothing from now on."""
        with self._changed:
            self._lines = {t: line for t, line in self._lines.items() if line.number != phone}
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
