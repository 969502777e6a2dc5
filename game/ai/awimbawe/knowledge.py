"""Awimbawé as the search sees it: one round deep."""

from collections.abc import Sequence
from random import Random
from types import MappingProxyType

from game.ai.awimbawe.worlds import Worlds
from game.ai.knowledge import Effort, Knowledge
from game.ai.levels import Level
from game.rules import CHANCE, Step
from game.rules.awimbawe.state import AwimbaweState
from game.rules.awimbawe.view import AwimbaweView, Phase


class AwimbaweKnowledge(Knowledge[AwimbaweView, AwimbaweState]):
    efforts = MappingProxyType(
        {
            Level.EASY: Effort(10),
            Level.MEDIUM: Effort(40),
            Level.HARD: Effort(200),
            Level.EXPERT: Effort(2000),
        }
    )
    trust = 0.1
    curiosity = 0.7

    def __init__(self, view: AwimbaweView) -> None:
        super().__init__(view)
        self._worlds = Worlds(view)

    def guess(self, rng: Random) -> AwimbaweState:
        return self._worlds.guess(rng)

    def instinct(self, rng: Random) -> dict[Step, float]:
        return dict.fromkeys(self.guess(rng).legal(), 0.0)

    def branches(self, world: AwimbaweState) -> Sequence[Step]:
        return world.legal()

    def play_out(self, world: AwimbaweState, rng: Random) -> None:
        while world.phase is not Phase.DEAL:
            world.advance(world.draw(rng) if world.actor == CHANCE else rng.choice(world.legal()))

    def payoffs(self, world: AwimbaweState) -> Sequence[float]:
        return (0.0, 1.0) if world.round_loser == 0 else (1.0, 0.0)

    def chance(self, world: AwimbaweState) -> float:
        if world.winners:
            return float(self.seat in world.winners)
        return 0.5 + 0.25 * (world.scores[self.seat] - world.scores[1 - self.seat])
