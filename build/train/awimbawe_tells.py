"""Fits what a rival's plays in Awimbawé tell of its hand, and writes the weights. Needs numpy.

It watches rounds in which each seat looks to the end of the trick in one guessed world.
"""

from math import log
from random import Random

from build.train.fitting import Sighting, fit_tells, main
from game.ai.awimbawe.model import trained_trick_solver
from game.ai.awimbawe.sampler import Sampler
from game.ai.awimbawe.tells import tells
from game.rules import CHANCE
from game.rules.awimbawe.ruleset import settle
from game.rules.awimbawe.state import AwimbaweState

ROUNDS = 100
"""In each generation."""
WATCHED = 0.25
"""The share of the positions."""


def train(generations: int) -> dict[str, float]:
    rng, sightings = Random(0), []
    for _ in range(generations * ROUNDS):
        world = AwimbaweState(2, settle({"wins": 1}))
        while not world.winners:
            if world.actor == CHANCE:
                world.advance(world.draw(rng))
                continue
            view, hand = world.view(world.actor), world.sides[1 - world.actor].hand
            sampler = Sampler(view, {})
            if hand and (buried := len(sampler.holdable) - len(hand)) and rng.random() < WATCHED:
                room = log(len(hand) / buried)
                for card in sampler.holdable:
                    told = tells(view, card)
                    held = card in hand
                    sightings.append(
                        Sighting(told, (), room) if held else Sighting((), told, -room)
                    )
            world.advance(trained_trick_solver().best(sampler.guess(rng), rng)[1])
    return fit_tells(sightings)


if __name__ == "__main__":
    main(train, __doc__, generations=25)
