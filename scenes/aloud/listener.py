"""What the reader asks about the scene on top, whatever kind it is."""

from collections.abc import Sequence
from typing import Protocol

from game.text import Words
from scenes.kit.geometry import Point
from scenes.kit.ui.widgets import Control


class Listener(Protocol):
    """Follows one scene, and says what there is to hear in it."""

    @property
    def is_secret(self) -> bool:
        """Whether one person is looking at cards that the others in the room may not know."""

    def news(self, stirred: bool) -> Sequence[Words]:
        """What has come up since the last call. `stirred` says that there has been input."""

    def again(self) -> Sequence[Words]:
        """The last things that it had to say, as far as they still hold."""

    def overview(self) -> Sequence[Words]:
        """All that is on show."""

    def describe(self, control: Control) -> Words: ...

    def at(self, point: Point) -> Words:
        """What the pointer rests on."""
