"""LumberJerks as the search sees it: to the end of the turn, over every face of the die."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import Random
from types import MappingProxyType

from game.ai.levels import Level
from game.ai.lumberjerks import estimate
from game.ai.lumberjerks.rollout import rating
from game.ai.lumberjerks.sampler import Sampler
from game.ai.model import Effort, SearchModel, Verdict
from game.ai.standings import shared_win
from game.rules import CHANCE, NOBODY, Step
from game.rules.lumberjerks.cards import JERKS
from game.rules.lumberjerks.odds import FACES, SHOO_FACE
from game.rules.lumberjerks.state import LumberJerksState
from game.rules.lumberjerks.steps import SKIP, Play
from game.rules.lumberjerks.turn import AIMED, ROLL, ROLLED, roll
from game.rules.lumberjerks.view import LumberJerksView

_WASTE = 3.0
"""What is taken off the prior of a card that would do nothing."""
_SECRET_SIMULATIONS = 12
"""When a seat is asked for a Jerk card, any delay would give away that it holds one."""


class LumberJerksModel(SearchModel[LumberJerksView, LumberJerksState]):
    """Guesses, rates and simulates for one decision of LumberJerks."""

    efforts = MappingProxyType(
        {
            Level.EASY: Effort(0, memory=0, haste=0.96),
            Level.MEDIUM: Effort(0, memory=0, haste=0.8),
            Level.HARD: Effort(0, memory=0, haste=0.35),
            Level.EXPERT: Effort(300),
        }
    )
    prior_weight = 0.005

    def __init__(self, view: LumberJerksView) -> None:
        super().__init__(view)
        self._sampler = Sampler(view)

    @classmethod
    def recall(cls, view: LumberJerksView, memory: int, rng: Random) -> LumberJerksView:
        """It forgets all that it could know of the other hands."""
        return replace(view, loot=(), sure_jerks=(0,) * view.players, unshuffled=())

    def effort(self, level: Level) -> Effort:
        usual = self.efforts[level]
        if self.view.phase in (ROLL, ROLLED, AIMED):
            return usual._replace(simulations=min(usual.simulations, _SECRET_SIMULATIONS))
        return usual

    def guess(self, rng: Random) -> LumberJerksState:
        return self._sampler.guess(rng)

    def priors(self, rng: Random) -> dict[Step, float]:
        world = self.guess(rng)
        wasted = self.view.is_wasted
        return {step: rating(world, step) - _WASTE * wasted(step) for step in world.legal()}

    def impulses(self, rng: Random) -> dict[Step, float]:
        """Any card that does something, at anybody, but it forgets its Jerk cards."""
        return {step: self._urge(step) for step in self.guess(rng).legal()}

    def sensible(self, priors: Mapping[Step, float], rng: Random) -> list[Step]:
        """No card is thrown away, unless the turn can end in no other way."""
        ordinary = [step for step in priors if not (isinstance(step, Play) and step.card in JERKS)]
        forced = ordinary if all(map(self.view.is_wasted, ordinary)) else []
        return [step for step in priors if step in forced or not self.view.is_wasted(step)]

    def simulate(self, world: LumberJerksState, rng: Random) -> Verdict:
        chances = self._expect(world, rng)
        return Verdict(chances, chances[self.seat])

    def _urge(self, step: Step) -> float:
        if not isinstance(step, Play):
            return -float(step == SKIP)
        return -_WASTE if step.card in JERKS else 1 - _WASTE / 2 * self.view.is_wasted(step)

    def _expect(self, world: LumberJerksState, rng: Random) -> list[float]:
        """Each seat's chance to win, with the rest of this turn played by the rollout policy."""
        while world.actor != NOBODY:
            if world.chopper != self.view.chopper:
                return estimate.chances(world)
            if world.actor != CHANCE:
                world.advance(max(world.legal(), key=partial(rating, world)))
            elif world.phase is ROLL:
                return self._over_faces(world, rng)
            else:
                world.advance(world.draw(rng))
        return shared_win(world)

    def _over_faces(self, world: LumberJerksState, rng: Random) -> list[float]:
        swing, hippy = world.swing, world.hippies[world.chopper]
        alike: dict[tuple[int, bool], list[int]] = {}
        for die in FACES:
            alike.setdefault((swing.chops(die), hippy and die == SHOO_FACE), []).append(die)
        means = [0.0] * world.players
        for faces in alike.values():
            after = world.copy()
            roll(after, faces[0])
            for seat, chance in enumerate(self._expect(after, rng)):
                means[seat] += chance * len(faces) / len(FACES)
        return means
