"""One screen or dialog on the manager's stack."""

from collections.abc import Sequence

from scenes.kit import timing
from scenes.kit.focus import Focus
from scenes.kit.inputs import Input, Key, Pressed
from scenes.kit.screen import Screen
from scenes.kit.widgets import Control


class Scene:
    overlay = False
    """Whether the scene below shows through. Only the top scene is updated or gets input."""
    rises = True
    """Whether it rises into place. A table only fades in, since its cards bring the motion."""

    def __init__(self) -> None:
        self.focus = Focus()
        self._deaf = 0.0

    @property
    def restless(self) -> bool:
        """Whether anything will change without input. If not, the loop waits for an event."""
        return self.focus.restless or self._deaf > 0

    def controls(self) -> Sequence[Control]:
        return ()

    def deafen(self) -> None:
        """Ignores clicks and confirming keys for an instant, so that one cannot count twice."""
        self._deaf = timing.DEAF

    def hears(self, event: Input) -> bool:
        acts = isinstance(event, Pressed) or (isinstance(event, Key) and event.confirms)
        return not (acts and self._deaf > 0)

    def handle(self, event: Input) -> None:
        if control := self.focus.handle(event, self.controls()):
            self.activate(control)

    def activate(self, control: Control) -> None:
        control.action()

    def update(self, seconds: float) -> None:
        self._deaf = max(0.0, self._deaf - seconds)
        self.focus.update(seconds)

    def paint(self, screen: Screen) -> None:
        self.focus.paint(screen, self.controls())

    def shown(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def closed(self) -> None:
        """The scene has left the stack for good."""
