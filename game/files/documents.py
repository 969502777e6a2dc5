"""Versioned JSON files as typed structs. One that cannot be read is refused in one line."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from game.files import words
from game.text import ExplainedError, Message

MAX_BYTES = 1_000_000

T = TypeVar("T")


class DocumentError(ExplainedError, ValueError):
    """A file that cannot be used. Its text names the cause in one line."""


class UnreadableError(DocumentError):
    """The system would not hand over the file, which may be sound."""


class NewerFormatError(DocumentError):
    """The file comes from a later release, and must be left as it is."""


class _Header(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


Mend = Callable[[dict[str, Any]], dict[str, Any]]
"""Puts right, or leaves out, the values that are not worth refusing a file for.

It may also refuse the file itself, before its shape is checked.
"""


def read_document(path: Path, shape: type[T], known_format: int, mend: Mend = dict) -> T:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableError(words.UNREADABLE.format(cause=error.strerror)) from error
    return decode_document(data, shape, known_format, mend)


def decode_document(data: bytes, shape: type[T], known_format: int, mend: Mend = dict) -> T:
    if len(data) > MAX_BYTES:
        raise DocumentError(words.TOO_LARGE)
    try:
        content = json.loads(data)
        if isinstance(content, dict):
            content = mend(content)
        # The format is read first, because a newer file may have another shape altogether.
        found = msgspec.convert(content, _Header).format
        if found <= known_format:
            return msgspec.convert(content, shape)
    except DocumentError:  # From `mend`, and it names its own cause.
        raise
    except json.JSONDecodeError as error:
        raise DocumentError(_syntax_fault(error)) from error
    except UnicodeError as error:
        raise DocumentError(words.NOT_TEXT) from error
    except RecursionError as error:
        raise DocumentError(words.TOO_DEEP) from error
    except ValueError as error:
        raise DocumentError(words.WRONG_SHAPE.format(cause=_one_line(error))) from error
    raise NewerFormatError(words.NEWER_FORMAT.format(format=_one_line(found), known=known_format))


def encode_document(document: object, indent: int | None = None) -> bytes:
    """Whatever was read can be written: half a surrogate pair stays the JSON escape it came as."""
    content, separators = msgspec.to_builtins(document), None if indent else (",", ":")
    text = json.dumps(content, ensure_ascii=False, indent=indent, separators=separators)
    return f"{text}\n".encode(errors="backslashreplace")


def _syntax_fault(error: json.JSONDecodeError) -> Message:
    if not error.doc.strip():
        return words.EMPTY
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return words.CUT_SHORT
    return words.NOT_JSON.format(cause=error.msg, line=error.lineno, column=error.colno)


def _one_line(cause: object) -> str:
    return " ".join(str(cause).split())[:120]
