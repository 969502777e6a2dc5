"""What the coach needs to be told about a game, and how it picks one reason."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.ai.model import SearchModel
from game.ai.progress import checkpoint
from game.coach import words
from game.rules import Event, State, Step, View
from game.text import Message

ViewT = TypeVar("ViewT", bound=View)
StateT = TypeVar("StateT", bound=State)

EXPERT = "Tuck"
"""The character who gives advice."""
WORLDS = 40
_CERTAINTY = 3.0
"""In standard errors."""
_LEAST_GAP = 0.05
"""A smaller difference between two steps is not given as a reason."""


class Trial(NamedTuple):
    """What came of one step in one guessed world."""

    outcomes: Mapping[Message, float]
    """How well it did in each respect, by the sentence for doing better there. Missing is 0."""
    points: float = 0
    """What the seat gained by the end of the round, if the game is `for_points`."""


class Gap(NamedTuple):
    """How far one step came out ahead of another, over the same worlds."""

    mean: float = 0
    error: float = 0

    @classmethod
    def of(cls, differences: Sequence[float]) -> "Gap":
        return cls(fmean(differences), stdev(differences) / sqrt(len(differences)))

    def reaches(self, least: float) -> bool:
        """Whether it is this large, and too large to be luck."""
        return self.mean >= max(least, _CERTAINTY * self.error)


class Reasoner(ABC, Generic[ViewT, StateT]):
    """Compares the steps of one decision. Its sentences may name them `better` and `worse`."""

    for_points: ClassVar[bool] = False
    """Whether the game is played for points, which its trials then count."""

    def __init__(
        self, model: SearchModel[ViewT, Any], names: Sequence[str], seed: int, worlds: int = WORLDS
    ) -> None:
        self.model, self.view, self.seat, self.names = model, model.view, model.seat, names
        self._rng, self._count = Random(seed), worlds
        self._trials: dict[Step, list[Trial]] = {}

    @abstractmethod
    def plain_facts(self, better: Step, worse: Step) -> Iterator[Message]:
        """What the seat can see that speaks for one step over the other, the weightiest first."""

    @abstractmethod
    def harm(self, event: Event) -> float:
        """How well a later event would explain a fall in the seat's chances. 0 for not at all."""

    def lesser_facts(self, better: Step, worse: Step) -> Iterator[Message]:
        """Like `plain_facts`, but said only if the trials show no difference."""
        return iter(())

    def trial(self, world: StateT, step: Step, rng: Random) -> Trial:
        """Takes the step and plays on, as far as there is something to tell."""
        return Trial({})

    def name(self, step: Step) -> Message | None:
        """The step as a noun, if it has one."""
        return None

    @property
    def round(self) -> int:
        """0 in a game without rounds."""
        return 0

    def reason(self, better: Step, worse: Step) -> Message | None:
        """None if nothing can be pointed to."""
        sources = self.plain_facts, self.findings, self.lesser_facts
        found = next(chain.from_iterable(source(better, worse) for source in sources), None)
        return found and found.format(
            better=self.name(better) or words.EXPERTS_CHOICE.format(expert=EXPERT),
            worse=self.name(worse) or words.OTHER_MOVE,
        )

    def findings(self, better: Step, worse: Step) -> Iterator[Message]:
        """The respects in which one step clearly did better in the trials, the largest first."""
        gaps = self.gaps(better, worse)
        clear = [sentence for sentence, gap in gaps.items() if gap.reaches(_LEAST_GAP)]
        return iter(sorted(clear, key=lambda sentence: -gaps[sentence].mean))

    def gaps(self, better: Step, worse: Step) -> dict[Message, Gap]:
        pairs = [(one.outcomes, other.outcomes) for one, other in self._paired(better, worse)]
        respects = dict.fromkeys(each for one, other in pairs for each in (*one, *other))
        return {
            each: Gap.of([one.get(each, 0) - other.get(each, 0) for one, other in pairs])
            for each in respects
        }

    def points(self, better: Step, worse: Step) -> Gap:
        if not self.for_points or better == worse:
            return Gap()
        return Gap.of([one.points - other.points for one, other in self._paired(better, worse)])

    def _paired(self, one: Step, other: Step) -> Iterator[tuple[Trial, Trial]]:
        for step in (one, other):
            if step not in self._trials:
                checkpoint()
                trials = (self.trial(w.copy(), step, Random(luck)) for w, luck in self._worlds)
                self._trials[step] = list(trials)
        return zip(self._trials[one], self._trials[other], strict=True)

    @cached_property
    def _worlds(self) -> list[tuple[StateT, int]]:
        rng = self._rng
        return [(self.model.guess(rng), rng.getrandbits(32)) for _ in range(self._count)]
