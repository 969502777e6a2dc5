"""Views and events as JSON. Every object carries a tag, under "type", that says what it is.

msgspec cannot do this alone: it writes named tuples as bare arrays, and so cannot tell an animal
from a plant. Tags are never saved, so they may change from one release to the next.
"""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec

from game.rules import Event, Game, View


def tag_of(kind: type) -> str:
    """Unique within one game. Lessons name events by it too."""
    return kind.__name__


def encode(value: View | Event) -> bytes:
    return msgspec.json.encode(_tagged(value))


def decode(game: Game, data: bytes) -> View | Event:
    """Reads back what `encode` wrote of this game."""
    value: View | Event = _object(msgspec.json.decode(data), [game.view_type, *game.event_types])
    return value


def _tagged(value: Any) -> object:
    if is_dataclass(value) or hasattr(value, "_fields"):
        kind: Any = type(value)
        content = {name: _tagged(getattr(value, name)) for name in _field_types(kind)}
        return {"type": tag_of(kind), **content}
    return [_tagged(each) for each in value] if isinstance(value, tuple) else value


def _object(content: dict[str, Any], kinds: Sequence[Any]) -> Any:
    tag = content.pop("type")
    for kind in kinds:
        if tag_of(kind) == tag:
            types = _field_types(kind)
            return kind(**{name: _value(each, types[name]) for name, each in content.items()})
    raise msgspec.ValidationError(f"Unknown type tag {tag!r}")


def _value(content: object, hint: Any) -> object:
    if isinstance(content, dict):
        return _object(content, get_args(hint) or [hint])
    if isinstance(content, list):
        return tuple(_value(each, get_args(hint)[0]) for each in content)
    return msgspec.convert(content, hint)


@cache
def _field_types(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    return {name: hints[name] for name in names}
