"""A reason as something to be checked."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.rules import State, Step
from game.text import Message

StateT = TypeVar("StateT", bound=State)

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida")


@dataclass(frozen=True)
class Claim(Generic[StateT]):
    """What a sentence says of two steps in a position."""

    state: StateT
    better: Any
    worse: Any
    sentence: Message

    def __getitem__(self, placeholder: str) -> Any:
        return dict(self.sentence.values)[placeholder]

    @property
    def me(self) -> int:
        return self.state.actor

    @property
    def named(self) -> int:
        return NAMES.index(self["name"])

    @property
    def other_named(self) -> int:
        return NAMES.index(self["other"])

    def after(self, step: Step) -> StateT:
        state = self.state.copy()
        state.advance(step)
        return state


Checks = dict[Message, Callable[[Claim[StateT]], object]]
