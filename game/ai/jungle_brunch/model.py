"""Jungle Brunch as the search sees it: this round, then points, cards kept and the lead."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from types import MappingProxyType

from game.ai.jungle_brunch.rollout import Rollout, lunch_ratings
from game.ai.jungle_brunch.sampler import Sampler
from game.ai.levels import Level
from game.ai.model import Effort, SearchModel, Verdict
from game.ai.standings import shared_win, win_chances, with_margins
from game.rules import NOBODY, Step
from game.rules.jungle_brunch.cards import ANIMAL_DECK
from game.rules.jungle_brunch.state import JungleBrunchState
from game.rules.jungle_brunch.steps import PLAYS, Play
from game.rules.jungle_brunch.view import JungleBrunchView

_WORTH_BY_NAME = {
    "E7": 1.5,
    "E8": 1.6,
    "E9": 1.8,
    "E10": 2.2,
    "T6": 1.1,
    "T7": 1.5,
    "T8": 1.7,
    "B3": 1.2,
    "B4": 1.5,
    "B5": 1.7,
    "B6": 1.9,
    "M1": 1.0,
    "M2": 1.1,
    "M3": 1.5,
    "snake": 0.5,
    "vulture": 0.6,
    "warthog": 4.0,
    "bat": 0.2,
    "cub": 1.4,
}
"""The points that a card brings, on average, when it is kept for a later round.

Under house rules a card counts as the standard one of the same rank in its species.
"""
_PLANTS_EATEN = 1.0
"""By each seat in a round."""
_PACK_LEADER = -0.3
"""In points. The Pack Leader wins ties, but has to play before it has seen any card."""
_SPREAD = 2.2
"""The points that make the odds of winning e times better, with one round to play."""
_POINT = 0.005
"""What a point adds to a payoff, so that a settled game is still played well."""
_LUNCH_SIMULATIONS = 60
"""Once the cards are revealed, little is left to chance."""


class JungleBrunchModel(SearchModel[JungleBrunchView, JungleBrunchState]):
    """Guesses, rates and simulates for one decision of Jungle Brunch."""

    efforts = MappingProxyType(
        {
            Level.EASY: Effort(0, temperature=5.0),
            Level.MEDIUM: Effort(0, temperature=2.2),
            Level.HARD: Effort(24, temperature=1.0),
            Level.EXPERT: Effort(2400, temperature=1.0),
        }
    )
    prior_weight = 0.002

    def __init__(self, view: JungleBrunchView) -> None:
        super().__init__(view)
        self._sampler = Sampler(view)
        ranked = zip(view.ruleset.animals, ANIMAL_DECK, strict=True)
        self._worth = {animal: _WORTH_BY_NAME[str(standard)] for animal, standard in ranked}
        self._rollout = Rollout(view.plants)

    def effort(self, level: Level) -> Effort:
        usual = self.efforts[level]
        if self.view.acting is None:
            return usual
        if usual.simulations:
            return Effort(min(usual.simulations, _LUNCH_SIMULATIONS))
        return Effort(0)

    def guess(self, rng: Random) -> JungleBrunchState:
        return self._sampler.guess(rng)

    def priors(self, rng: Random) -> dict[Step, float]:
        world = self.guess(rng)
        if world.acting:
            return lunch_ratings(world, world.acting)
        plays = [step for step in world.legal() if isinstance(step, Play)]
        return {play: self._rollout.rating(world, play.up, play.down) for play in plays}

    def sensible(self, steps: Sequence[Step], rng: Random) -> Sequence[Step]:
        """Chance says which card of a pair is hidden, so the face-up one gives nothing away.

        Only between equal strengths does it change the lunch, and there the search decides.
        """
        kept = list(steps)
        for step in steps:
            if isinstance(step, Play) and step.up.strength < step.down.strength:
                kept.remove(rng.choice([step, PLAYS[step.down][step.up]]))
        return kept

    def simulate(self, world: JungleBrunchState, rng: Random) -> Verdict:
        while world.round == self.view.round and world.actor != NOBODY:
            self._rollout.play(world, rng)
        chances, prospects = self._standing(world)
        return Verdict(with_margins(chances, prospects, _POINT), chances[self.seat])

    def _standing(self, world: JungleBrunchState) -> tuple[list[float], Sequence[float]]:
        """Each seat's chance to win, and the points that it can expect to end with."""
        seats = range(world.players)
        if world.winners:
            return shared_win(world), world.scores
        plants_last = 1 + int(self.view.plants_left / (_PLANTS_EATEN * world.players))
        rounds = min(world.ruleset.rounds - self.view.round, plants_last)
        prospects = []
        for seat in seats:
            cards = [*world.hands[seat], *world.decks[seat][: 2 * rounds - 2]]
            best = sorted(map(self._worth.__getitem__, cards))[-2 * rounds :]
            prospects.append(world.scores[seat] + sum(best))
        prospects[world.leader] += _PACK_LEADER
        return win_chances(prospects, _SPREAD * sqrt(rounds)), prospects
