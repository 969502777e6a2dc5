"""Which keys and which of a pad's buttons ask for which action, and how that can be changed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import pygame

from scenes.kit.ui.actions import ARROWS, NUMBERS, Action
from scenes.kit.ui.inputs import Chord, Key, PadButton

Press = Key | Chord | PadButton

_FIXED_KEYS: dict[Press, Action] = {
    Key(pygame.K_RETURN): Action.CONFIRM,
    Key(pygame.K_ESCAPE): Action.BACK,
    Key(pygame.K_TAB): Action.NEXT,
    Key(pygame.K_TAB, shift=True): Action.PREVIOUS,
    Key(pygame.K_LEFT): Action.LEFT,
    Key(pygame.K_RIGHT): Action.RIGHT,
    Key(pygame.K_UP): Action.UP,
    Key(pygame.K_DOWN): Action.DOWN,
}
_CHORDS: dict[Press, Action] = {
    Chord(pygame.K_RETURN, alt=True): Action.FULL_SCREEN,
    Chord(pygame.K_z, command=True): Action.UNDO,
}
_KEYS: dict[Press, Action] = {
    **_FIXED_KEYS,
    Key(pygame.K_SPACE): Action.GO_ON,
    Key(pygame.K_PAGEUP): Action.PAGE_UP,
    Key(pygame.K_PAGEDOWN): Action.PAGE_DOWN,
    Key(pygame.K_HOME): Action.FIRST,
    Key(pygame.K_END): Action.LAST,
    Key(pygame.K_F11): Action.FULL_SCREEN,
    Key(pygame.K_q): Action.MUTE,
    Key(pygame.K_F2): Action.READ_ALOUD,
    Key(pygame.K_F3): Action.SAY_HAND,
    Key(pygame.K_F4): Action.SAY_TABLE,
    Key(pygame.K_F5): Action.SAY_SCORES,
    Key(pygame.K_F6): Action.SAY_AGAIN,
    Key(pygame.K_m): Action.MENU,
    Key(pygame.K_F1): Action.RULES,
    Key(pygame.K_l): Action.LOG,
    Key(pygame.K_t): Action.LAST_TRICK,
    Key(pygame.K_z): Action.ENLARGE,
    Key(pygame.K_o): Action.PHONES,
    Key(pygame.K_g): Action.GOALS,
    Key(pygame.K_h): Action.HINT,
    Key(pygame.K_w): Action.WHY_NOT,
    Key(pygame.K_u): Action.UNDO,
    Key(pygame.K_p): Action.PASS,
    Key(pygame.K_j): Action.ASK_ME,
    Key(pygame.K_v): Action.VIEWPOINT,
    Key(pygame.K_s): Action.SKIP,
    Key(pygame.K_r): Action.REMATCH,
    **{Key(pygame.K_1 + index): action for index, action in enumerate(NUMBERS)},
}
_FIXED_BUTTONS: dict[Press, Action] = {PadButton[action.name]: action for action in ARROWS}
_BUTTONS: dict[Press, Action] = {
    **_FIXED_BUTTONS,
    PadButton.A: Action.CONFIRM,
    PadButton.B: Action.BACK,
    PadButton.X: Action.GO_ON,
    PadButton.Y: Action.HINT,
    PadButton.LB: Action.PAGE_UP,
    PadButton.RB: Action.PAGE_DOWN,
    PadButton.LT: Action.ENLARGE,
    PadButton.RT: Action.ASK_ME,
    PadButton.SELECT: Action.UNDO,
    PadButton.START: Action.MENU,
    PadButton.RIGHT_STICK: Action.READ_ALOUD,
    PadButton.STICK_UP: Action.SAY_TABLE,
    PadButton.STICK_DOWN: Action.SAY_HAND,
    PadButton.STICK_LEFT: Action.SAY_AGAIN,
    PadButton.STICK_RIGHT: Action.SAY_SCORES,
}
_NEEDED = (Action.CONFIRM, Action.BACK)
"""With these and the arrows, all else can be reached."""
_NONE = "none"


class LockOutError(Exception):
    """A change would take from an action what nobody can do without."""

    def __init__(self, action: Action) -> None:
        self.action = action


@dataclass(frozen=True)
class Keymap:
    """Gives each action at most one key, or at most one button. A change makes another keymap."""

    defaults: Mapping[Press, Action]
    fixed: Mapping[Press, Action]
    """These keep their job, also after their action has been given something else."""
    named: Callable[[str], Press]
    """Reads a name in the settings file, or raises ValueError."""
    chosen: Mapping[Press, Action]

    def action_for(self, press: Press) -> Action | None:
        return self.fixed.get(press) or self.chosen.get(press)

    def press_for(self, action: Action) -> Press | None:
        return _first(self.chosen, action) or _first(self.fixed, action)

    def bound(self, action: Action, press: Press) -> "Keymap":
        """An action that had the press gets this one's old one in exchange, if that is free."""
        if self.fixed.get(press, action) is not action:
            raise LockOutError(self.fixed[press])
        chosen = {each: job for each, job in self.chosen.items() if job is not action}
        old, rival = _first(self.chosen, action), chosen.get(press)
        if rival and old and old not in self.fixed:
            chosen[old] = rival
        changed = replace(self, chosen=chosen | {press: action})
        if lost := changed._lacking:
            raise LockOutError(lost[0])
        return changed

    @property
    def stored(self) -> dict[str, str]:
        """What differs from the defaults, as the settings file holds it."""
        return {
            action.name.lower(): name_of(press) if press else _NONE
            for action in Action
            if (press := _first(self.chosen, action)) != _first(self.defaults, action)
        }

    def read(self, stored: Mapping[str, str]) -> "tuple[Keymap, list[str]]":
        """The defaults with the sound entries of a settings file, and the names of the others."""
        wishes: dict[str, tuple[Action, Press | None]] = {}
        for entry, name in stored.items():
            wish = self._wish(entry, name)
            if wish and not any(_clash(wish, earlier) for earlier in wishes.values()):
                wishes[entry] = wish
        while lost := (keymap := self._with(dict(wishes.values())))._lacking:
            culprit = lost[0], _first(self.defaults, lost[0])
            wishes = {entry: wish for entry, wish in wishes.items() if not _clash(wish, culprit)}
        return keymap, [entry for entry in stored if entry not in wishes]

    @property
    def _lacking(self) -> list[Action]:
        return [action for action in _NEEDED if not self.press_for(action)]

    def _wish(self, entry: str, name: str) -> tuple[Action, Press | None] | None:
        name = name.strip().lower()
        try:
            action = Action[entry.strip().upper()]
            press = None if name == _NONE else self.named(name)
        except (KeyError, ValueError):
            return None
        return None if press and self.fixed.get(press, action) is not action else (action, press)

    def _with(self, wishes: Mapping[Action, Press | None]) -> "Keymap":
        kept = {press: action for press, action in self.defaults.items() if action not in wishes}
        return replace(self, chosen=kept | {press: job for job, press in wishes.items() if press})


def name_of(press: Press) -> str:
    """As in the settings file. Empty for a key that SDL has no name for."""
    if isinstance(press, PadButton):
        return press.value
    return pygame.key.name(press.code, use_compat=False).lower()


def _key_named(name: str) -> Key:
    if not name.isprintable():
        raise ValueError(name)
    return Key(pygame.key.key_code(name))


def _first(table: Mapping[Press, Action], action: Action) -> Press | None:
    return next((press for press, job in table.items() if job is action), None)


def _clash(one: tuple[Action, Press | None], other: tuple[Action, Press | None]) -> bool:
    return one[0] is other[0] or (one[1] is not None and one[1] == other[1])


class Bindings(NamedTuple):
    """The keyboard's keymap and that of every pad."""

    keys: Keymap = Keymap(_KEYS, _FIXED_KEYS | _CHORDS, _key_named, _KEYS)
    buttons: Keymap = Keymap(_BUTTONS, _FIXED_BUTTONS, PadButton, _BUTTONS)

    def of(self, on_pad: bool) -> Keymap:
        return self.buttons if on_pad else self.keys

    def having(self, keymap: Keymap, on_pad: bool) -> "Bindings":
        return self._replace(buttons=keymap) if on_pad else self._replace(keys=keymap)

    def action_for(self, press: Press) -> Action | None:
        """Shift changes nothing, unless the key is listed with it."""
        if isinstance(press, PadButton):
            return self.buttons.action_for(press)
        plain = self.keys.action_for(Key(press.code)) if isinstance(press, Key) else None
        return self.keys.action_for(press) or plain


def read_bindings(
    keys: Mapping[str, str], buttons: Mapping[str, str]
) -> tuple[Bindings, list[str]]:
    """From the settings, with the paths of the entries that cannot be used."""
    keymap, bad_keys = Bindings().keys.read(keys)
    padmap, bad_buttons = Bindings().buttons.read(buttons)
    paths = [*(f"keys.{each}" for each in bad_keys), *(f"buttons.{each}" for each in bad_buttons)]
    return Bindings(keymap, padmap), paths
