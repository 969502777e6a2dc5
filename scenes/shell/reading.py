"""What the window knows of reading aloud. `scenes/aloud/` does the work, once it is turned on."""

from typing import Protocol

from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, PadButton, Typing


class Reader(Protocol):
    """Speaks for whatever scene is on top."""

    @property
    def speaking(self) -> bool:
        """Whether the game should wait."""

    @property
    def busy(self) -> bool:
        """Whether it needs time to pass."""

    def notice(self, event: Input | Typing | PadButton) -> None:
        """Is told of input just before the scene is."""

    def answer(self, action: Action) -> None:
        """Says the hand, the table or the scores, or the last thing again."""

    def update(self, seconds: float) -> None:
        """Called in every frame, after the scenes."""

    def close(self) -> None: ...
