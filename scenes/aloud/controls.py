"""Puts a control into words: what it belongs to, its label, its role and its state."""

from collections.abc import Iterable

from game.text import Words, series
from scenes.aloud import words
from scenes.kit.ui import signs
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control, Look, Role, TextField


def describe(control: Control, written: Iterable[str] = ()) -> Words:
    """`written` are the words that are painted on it, which may say more than its label."""
    label = str(control.label).rstrip(".")
    note = str(control.note) if isinstance(control, Button) else ""
    if isinstance(control, TextField):
        return series(filter(None, [label, words.ROLES["TEXT_BOX"], control.text]))
    others = [each for each in written if each not in (str(control.label), note)]
    repeated = all(each in label for each in others)
    more = [each.rstrip(".") for each in (note, *([] if repeated else others))]
    role = words.ROLES.get(control.role.name, "")
    key = key_among(control.shortcuts) if control.enabled else ""
    return series(filter(None, [control.group, label, role, _state(control), *more, key]))


def key_among(shortcuts: Iterable[Action]) -> Words:
    """As in "press P". Nothing if the device in use has none of them."""
    press = signs.shortcut_among(shortcuts)
    return words.SHORTCUT.format(key=signs.sign_for(press)) if press else ""


def typed(before: str, after: str) -> Words:
    """What has changed in a text box."""
    start = _shared(before, after)
    end = _shared(before[start:][::-1], after[start:][::-1])
    gone, new = before[start : len(before) - end], after[start : len(after) - end]
    if new:
        return new.strip() or words.SPACE
    return words.DELETED.format(letters=gone.strip() or words.SPACE) if gone else ""


def _shared(one: str, other: str) -> int:
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _state(control: Control) -> Words:
    look = control.look if isinstance(control, Button) else None
    if not control.enabled:
        return words.DISABLED
    if control.role is Role.TICK_BOX:
        return words.TICKED if look is Look.CHOSEN else words.NOT_TICKED
    chosen = look is Look.CHOSEN or (control.role is Role.TAB and look is Look.PRIMARY)
    return words.CHOSEN if chosen else ""
