"""Looks to the end of the trick in one guessed world, where both sides choose what is best."""

from collections.abc import Sequence
from random import Random

from game.ai.awimbawe.value_net import ValueNet
from game.rules import CHANCE, Step
from game.rules.awimbawe.cards import PILES, TRICKS
from game.rules.awimbawe.state import AwimbaweState
from game.rules.awimbawe.steps import BLOCK_HAND, BLOCKS, Push
from game.rules.awimbawe.view import Phase
from game.rules.steps import PASS

DEAL, PLAY, RHINOCEROS, SNAKE = Phase.DEAL, Phase.PLAY, Phase.RHINOCEROS, Phase.SNAKE
_ENDGAME = 2 * (TRICKS - 2)
"""With this many cards played, the round is searched to its end."""


class TrickSolver:
    """Searches to the end of the trick. All values are seat 0's chance to win the round."""

    def __init__(self, value_net: ValueNet) -> None:
        self._value_net = value_net

    def value(self, world: AwimbaweState, rng: Random, low: float = -1, high: float = 2) -> float:
        """Exact if between `low` and `high`, and else beyond the bound that it passes.

        Like `best`, it uses the world up.
        """
        if world.phase is DEAL:
            return float(world.round_loser == 1)
        if world.phase is PLAY and not world.trick and len(world.played) < _ENDGAME:
            chance = self._value_net.chance(world)
            return 1 - chance if world.actor else chance
        return self.best(world, rng, low, high)[0]

    def best(
        self, world: AwimbaweState, rng: Random, low: float = -1, high: float = 2
    ) -> tuple[float, Step]:
        """The step that the actor should take, and its value, by alpha-beta search."""
        steps = (world.draw(rng),) if world.actor == CHANCE else plausible(world)
        actor, best, last = world.actor, steps[0], steps[-1]
        for step in steps:
            after = world if step is last else world.copy()
            after.advance(step)
            value = self.value(after, rng, low, high)
            if len(steps) == 1:
                return value, step
            if actor == 0 and value > low:
                low, best = value, step
            elif actor == 1 and value < high:
                high, best = value, step
            if low >= high:
                break
        return high if actor else low, best


def plausible(world: AwimbaweState) -> Sequence[Step]:
    """The legal steps, but of a snake's or rhinoceros's many uses only the likeliest.

    That is against the rival's best pile top: of the land just led if it has yet to answer.
    """
    phase = world.phase
    if phase is not SNAKE and phase is not RHINOCEROS:
        return world.legal()
    rival = world.sides[1 - world.actor]
    led = world.trick[0].card.suit if len(world.trick) == 1 else None
    free, piles = rival.available(), rival.piles
    tops = [
        (pile[-1].suit is led, pile[-1].rank, index)
        for index, pile in enumerate(piles)
        if pile and pile[-1] in free
    ]
    if not tops:
        return (BLOCK_HAND if phase is SNAKE else PASS,)
    *_, source = max(tops)
    if phase is SNAKE:
        return (BLOCKS[source],)
    others = (pile for pile in range(PILES) if pile != source)
    return (Push(source, max(others, key=lambda pile: len(piles[pile]))),)
