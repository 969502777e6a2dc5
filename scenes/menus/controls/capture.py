"""Waits for the key or the button that an action is to get."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold
from scenes.kit.ui.actions import Action
from scenes.kit.ui.bindings import Keymap, LockOutError, Press, name_of
from scenes.kit.ui.inputs import Chord, Key, PadButton
from scenes.kit.ui.signs import last_device, sign_for
from scenes.kit.ui.widgets import Button, Control
from scenes.menus.controls import words
from scenes.shell.app import App
from scenes.shell.confirm import ConfirmDialog
from scenes.shell.dialog import Dialog

_ESCAPE = Key(pygame.K_ESCAPE)
_MODIFIERS = (*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_MODE)


class CaptureDialog(Dialog):
    """Takes the next press of one device. The other device, and the mouse, can only cancel."""

    def __init__(self, app: App, action: Action, on_pad: bool) -> None:
        super().__init__(app, words.ACTIONS[action], 700, 340)
        self._action, self._on_pad = action, on_pad
        self._keymap = app.bindings.of(on_pad)
        self.note = (words.PRESS_BUTTON if on_pad else words.PRESS_KEY).format(action=self.heading)
        self.refusal: Words = ""
        """Why the last press cannot be used."""
        self._foot, rest = self.body.cut_bottom(54, 8)
        self._note_box, rest = rest.cut_top(84)
        self._refusal_box, self._keep_box = rest.cut_top(54)

    def controls(self) -> Sequence[Control]:
        box = Box.around(self._foot.center, 220, self._foot.h)
        pressable = last_device().is_pad != self._on_pad
        return [Button(box, self.close, label=words.CANCEL, default=pressable)]

    def capture(self, press: Press) -> bool:
        if isinstance(press, PadButton) != self._on_pad:
            return False
        if isinstance(press, PadButton):
            self._try(press)
        elif self._asks_for_voice(press):
            return False
        elif press == _ESCAPE and self._action is not Action.BACK:
            self.close()
        elif press.code in _MODIFIERS:
            pass  # It may be on its way to Shift+Tab.
        elif isinstance(press, Chord) or not name_of(press):
            self._refuse(words.NOT_THIS_KEY)
        else:
            self._try(press if press in self._keymap.fixed else Key(press.code))
        return True

    def paint_body(self, screen: Screen) -> None:
        screen.text(self.note, self._note_box, bold(24, theme.INK))
        screen.text(self.refusal, self._refusal_box, bold(19, theme.RED))
        keep = words.TO_KEEP.format(sign=sign_for(self._way_out))
        screen.text(keep, self._keep_box, body(19, theme.SOFT_INK))

    def _asks_for_voice(self, key: Key | Chord) -> bool:
        """Somebody who cannot see has no other way to learn that this is waiting for a key."""
        silent = not self.app.settings.read_aloud
        return silent and self.app.bindings.action_for(key) is Action.READ_ALOUD

    @property
    def _way_out(self) -> Press | None:
        """What changes nothing. An action with no button can be left so with the D-pad."""
        own = self._keymap.press_for(self._action)
        if self._on_pad:
            return own or PadButton.DOWN
        return own if self._action is Action.BACK else _ESCAPE

    def _try(self, press: Press) -> None:
        if press == self._way_out:
            self.close()
            return
        try:
            changed = self._keymap.bound(self._action, press)
        except LockOutError as error:
            name = words.ACTIONS[error.action]
            self._refuse(words.NEEDED.format(sign=sign_for(press), action=name))
            return
        rival = self._keymap.action_for(press)
        if rival and rival is not self._action:
            self._ask(press, rival, changed)
        else:
            self._adopt(changed)
            self.close()

    def _ask(self, press: Press, rival: Action, changed: Keymap) -> None:
        sign, other = sign_for(press), changed.press_for(rival)
        note = words.SWAP_NOTE if other else words.LOSS_NOTE
        note = note.format(sign=sign, action=words.ACTIONS[rival], other=sign_for(other))
        texts = words.TAKEN.format(sign=sign), note, words.LEAVE, words.TAKE
        self.app.scenes.replace(ConfirmDialog(self.app, *texts, partial(self._adopt, changed)))

    def _adopt(self, keymap: Keymap) -> None:
        self.app.rebind(self.app.bindings.having(keymap, self._on_pad))

    def _refuse(self, why: Words) -> None:
        self.refusal = why
        self.app.sounds.play("refusal")
