"""What every game's narrator does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from game.narration import words
from game.rules import Event, Step, View
from game.rules.events import GameEnded, StarterChosen
from game.text import Message, listed

ViewT = TypeVar("ViewT", bound=View)


class Narrator(ABC, Generic[ViewT]):
    """Speaks of seats by name, never as "you", since several people may share the screen."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def tell(self, event: Event) -> Message | None:
        """The log's line for an event that was filtered for its reader, if it deserves one."""
        match event:
            case StarterChosen(seat):
                return words.STARTER.format(name=self.names[seat])
            case GameEnded((winner,)):
                return words.WINNER.format(name=self.names[winner])
            case GameEnded(winners):
                return words.SHARED_WIN.format(names=listed([self.names[w] for w in winners]))
        return self._tell(event)

    @abstractmethod
    def prompt(self, view: ViewT) -> Message:
        """What the view's actor, a seat, must do now."""

    @abstractmethod
    def suggest(self, step: Step, view: ViewT) -> Message:
        """One of the actor's legal steps, as advice: "Play the desert hyena." """

    @abstractmethod
    def _tell(self, event: Event) -> Message | None:
        """The line for one of the game's own events."""
