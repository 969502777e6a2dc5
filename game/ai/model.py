"""What the search needs to be told about a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, Generic, NamedTuple, TypeVar

from game.ai.levels import Level
from game.rules import State, Step, View

ViewT = TypeVar("ViewT", bound=View)
StateT = TypeVar("StateT", bound=State)


class Effort(NamedTuple):
    """How one level goes about a decision."""

    simulations: int
    """With none, the step is chosen from the priors alone."""
    memory: int | None = None
    """How many of the latest tricks or rounds it remembers exactly. None for all."""
    haste: float = 0.0
    """The share of its decisions that it takes on impulse, without looking ahead."""


class Verdict(NamedTuple):
    """What one simulation came to."""

    payoffs: Sequence[float]
    """By seat: mostly for winning, but for points too."""
    chance: float
    """That the searching seat wins the game."""


class SearchModel(ABC, Generic[ViewT, StateT]):
    """Tells the search about a game, for one decision. Built from the acting seat's view alone."""

    efforts: ClassVar[Mapping[Level, Effort]]
    prior_weight: float
    """The payoff, summed over all simulations, that outweighs one unit of a prior."""
    exploration: ClassVar[float] = 0.0
    """The tree's exploration constant."""
    patience: ClassVar[int] = 1
    """How often a step is simulated before the tree grows below it."""

    def __init__(self, view: ViewT) -> None:
        self.view = view
        self.seat = view.viewer

    @classmethod
    def recall(cls, view: ViewT, memory: int, rng: Random) -> ViewT:
        """The view as somebody believes it to be who has forgotten the older cards."""
        return view

    @abstractmethod
    def guess(self, rng: Random) -> StateT:
        """A world that agrees with all that the seat has seen, as often as it is likely."""

    @abstractmethod
    def priors(self, rng: Random) -> dict[Step, float]:
        """How good each legal step looks to common sense, without any search."""

    @abstractmethod
    def simulate(self, world: StateT, rng: Random) -> Verdict:
        """Plays the world on, quickly and sensibly, until it can be judged."""

    def impulses(self, rng: Random) -> dict[Step, float]:
        """How good each legal step looks to somebody who thinks of nothing that comes after it."""
        return self.priors(rng)

    def effort(self, level: Level) -> Effort:
        return self.efforts[level]

    def sensible(self, priors: Mapping[Step, float], rng: Random) -> list[Step]:
        """Those of the legal steps that deserve a search, given these ratings. Never none."""
        return list(priors)

    def branches(self, world: StateT) -> Sequence[Step]:
        """The steps over which the tree grows here. With none, the playout takes over."""
        return ()
