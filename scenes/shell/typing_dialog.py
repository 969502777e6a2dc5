"""A dialog in which something is typed."""

from abc import ABC, abstractmethod

from game.text import Words
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input
from scenes.shell.dialog import Dialog


class TypingDialog(Dialog, ABC):
    """Finishes on Enter in its text box. The box's own action would run on a click too."""

    refusal: Words = ""
    """Why what was typed cannot be used."""

    @abstractmethod
    def finish(self) -> None: ...

    def handle(self, event: Input) -> None:
        if event is Action.CONFIRM and self.text_field:
            self.finish()
        else:
            super().handle(event)
