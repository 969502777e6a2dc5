"""Keeps the sound values of a document that also holds bad ones."""

from typing import Any, get_args, get_origin

import msgspec

_BAD = object()


def salvage(content: dict[str, Any], shape: type) -> tuple[dict[str, Any], list[str]]:
    """What fits a struct whose fields all have defaults, and the paths of what was left out."""
    bad: list[str] = []
    return _sound(content, shape, (), bad), bad


def _sound(value: Any, shape: Any, path: tuple[str, ...], bad: list[str]) -> Any:
    if _fits(value, shape):
        return value
    if isinstance(value, str) and _fits(word := value.strip().lower(), shape):
        return word
    origin, arguments = get_origin(shape), get_args(shape)
    if isinstance(value, list) and origin is tuple and arguments[-1] is ...:
        items = (_sound(v, arguments[0], (*path, str(i)), bad) for i, v in enumerate(value))
        return [item for item in items if item is not _BAD]
    if isinstance(value, dict) and (shapes := _member_shapes(value, shape)):
        members = {k: _sound(v, shapes.get(k, Any), (*path, k), bad) for k, v in value.items()}
        return {key: member for key, member in members.items() if member is not _BAD}
    bad.append(".".join(path))
    return _BAD


def _member_shapes(value: dict[str, Any], shape: Any) -> dict[str, Any]:
    if get_origin(shape) is dict:
        return dict.fromkeys(value, get_args(shape)[1])
    if isinstance(shape, type) and issubclass(shape, msgspec.Struct):
        return {field.encode_name: field.type for field in msgspec.structs.fields(shape)}
    return {}


def _fits(value: object, shape: Any) -> bool:
    try:
        msgspec.convert(value, shape)
    except ValueError:
        return False
    return True
