"""What a phone may ask for, and the reader that lets nothing else through."""

from typing import Annotated

import msgspec

from game.phones.limits import BODY_BYTES

_Short = Annotated[str, msgspec.Meta(max_length=100)]


class BadRequestError(ValueError):
    """Bytes that are no request."""


class _Request(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    pass


class Join(_Request, frozen=True):
    code: _Short


class Pick(_Request, frozen=True):
    """I am the one whom my sheet lists under this key."""

    key: _Short


class Make(_Request, frozen=True):
    """I am a new person."""

    name: _Short
    face: _Short


class Move(_Request, frozen=True):
    step: _Short
    at: _Short
    """From the sheet that offered it, so that a late or doubled request does nothing."""


class Undo(_Request, frozen=True):
    at: _Short


class Hint(_Request, frozen=True):
    at: _Short


class Wait(_Request, frozen=True):
    """Keep this response window open until I have answered."""

    at: _Short


Request = Join | Pick | Make | Move | Undo | Hint | Wait
_DECODER: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


def read_request(body: bytes) -> Request:
    if len(body) > BODY_BYTES:
        raise BadRequestError("The request is too long.")
    try:
        return _DECODER.decode(body)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadRequestError("The request cannot be read.") from error
