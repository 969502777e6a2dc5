"""How a character's habit tips its choice between steps."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, NamedTuple, TypeVar

from game.ai.levels import Habit
from game.rules import Step, View

ViewT = TypeVar("ViewT", bound=View)


class Weight(NamedTuple):
    """What a character adds to a step that suits its habit, by how it comes to its choice."""

    impulse: float
    """To the step's rating on impulse, which is how Easy mostly plays."""
    prior: float
    """To its rating by common sense, which is how Medium mostly plays."""
    payoff: float
    """To its chance to win in a search."""


class Habits(ABC, Generic[ViewT]):
    """Says what is bold and what is vengeful in one decision of a game."""

    weights: ClassVar[Mapping[Habit, Weight]]
    """Set so that each habit costs about as many wins as the others."""

    def __init__(self, view: ViewT) -> None:
        self.view = view

    @abstractmethod
    def boldness(self, step: Step) -> float:
        """From -1 for a step that plays safe, to 1 for one that takes a risk."""

    @abstractmethod
    def spite(self, step: Step) -> float:
        """1 for a strike at the rival who last hurt the seat, and -1 for sparing that rival."""

    def suits(self, habit: Habit, step: Step) -> float:
        """From -1 to 1."""
        if habit is Habit.VENGEFUL:
            return self.spite(step)
        return self.boldness(step) if habit is Habit.BOLD else -self.boldness(step)
