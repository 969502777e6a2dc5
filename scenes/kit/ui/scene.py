"""One screen or dialog on the manager's stack."""

from collections.abc import Sequence

from scenes.kit.render.screen import Screen
from scenes.kit.ui.bindings import Press
from scenes.kit.ui.debounce import Debounce
from scenes.kit.ui.focus import Focus
from scenes.kit.ui.inputs import Input, Typing
from scenes.kit.ui.widgets import Control, TextField


class Scene:
    """A screen or dialog: it lists its controls, takes input and paints itself."""

    overlay = False
    """Whether the scene below shows through. Only the top scene gets input."""
    veils = True
    """Whether an overlay darkens the scene below."""
    pauses = True
    """Whether time stands still for the scene below."""
    rises = True
    """Whether it rises into place. A table only fades in, since its cards bring the motion."""

    def __init__(self) -> None:
        self.focus = Focus()
        self.debounce = Debounce()

    @property
    def busy(self) -> bool:
        """Whether anything will change without input, scenery apart."""
        return self.focus.busy or self.debounce.active

    @property
    def needs_frame(self) -> bool:
        """If not, the loop waits for an event. Scenery may move while nothing is busy."""
        return self.busy

    @property
    def music(self) -> str:
        """The place whose music it plays. Without one, that of the scene below goes on."""
        return ""

    @property
    def text_field(self) -> TextField | None:
        """The text box that has the focus."""
        current = self.focus.current(self.controls())
        return current if isinstance(current, TextField) else None

    def controls(self) -> Sequence[Control]:
        return ()

    def handle(self, event: Input) -> None:
        if control := self.focus.handle(event, self.controls()):
            self.activate(control)

    def type(self, event: Typing) -> bool:
        """True if a text box used the event."""
        return self.focus.type(event, self.controls())

    def capture(self, press: Press) -> bool:
        """Is offered each key and button before it means anything. True if it was used."""
        return False

    def activate(self, control: Control) -> None:
        control.action()

    def update(self, seconds: float) -> None:
        self.debounce.update(seconds)
        self.focus.update(seconds)

    def paint(self, screen: Screen) -> None:
        self.focus.paint(screen, self.controls())

    def conceal(self) -> bool:
        """Hides what must not show under another scene, or fade into it. True if there was any."""
        return False

    def pad_lost(self) -> None:
        """The pad that was in use has been pulled out."""

    def shown(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def closed(self) -> None:
        """The scene has left the stack for good."""
