"""Where the computer acts at a table without being a rival: the steps that need no asking."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from game.rules import Step, View

ViewT = TypeVar("ViewT", bound=View)


class Autoplay(Generic[ViewT]):
    """Says which steps are taken for a person, and how long a computer may think."""

    even_pace: ClassVar[bool] = False
    """Whether computers take equally long over every step, since haste would tell their cards."""

    def think_seconds(self, players: int) -> float:
        return 0.8

    def step_for(
        self, view: ViewT, legal: Sequence[Step], preferences: Mapping[str, str], shared: bool
    ) -> Step | None:
        """The step to take for the person whose view this is, or None to ask them.

        At a `shared` screen the others see whether they are asked, so it must tell no secret.
        """
        return None
