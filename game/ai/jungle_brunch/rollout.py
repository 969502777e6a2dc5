"""Quick play for guessed worlds of Jungle Brunch, in which no seat sees a hidden card."""

from collections.abc import Sequence
from itertools import combinations
from operator import attrgetter
from random import Random

from game.ai.jungle_brunch.policy import Shown, Table
from game.ai.network import output
from game.rules import Step
from game.rules.jungle_brunch import serving
from game.rules.jungle_brunch.cards import CUB, Animal, may_pair
from game.rules.jungle_brunch.diners import Fate, Place
from game.rules.jungle_brunch.state import JungleBrunchState
from game.rules.jungle_brunch.steps import BATS, EATS, HUNTS
from game.rules.jungle_brunch.view import Phase

_NOISE = 2.5
"""In points: how far chance may sway the choice of a pair."""
_POINTS = attrgetter("points")


def play_pair(world: JungleBrunchState, table: Table, rng: Random) -> None:
    hand, random = world.hands[world.actor], rng.random
    pairs = pairs_of(hand, rng)
    options = table.options(world.actor, hand, face_up(world), pairs)
    ratings = [output(option) + _NOISE * random() for option in options]
    serving.play(world, *pairs[ratings.index(max(ratings))])


def serve_lunch(world: JungleBrunchState) -> None:
    while acting := world.acting:
        if world.phase is Phase.EAT:
            serving.eat(world, max(world.lunch.edible(acting, world.plants), key=_POINTS))
        else:
            ratings = lunch_ratings(world, acting)
            world.advance(max(ratings, key=ratings.__getitem__))


def pairs_of(hand: Sequence[Animal], rng: Random) -> list[tuple[Animal, Animal]]:
    """Every pair that may be played. Chance says which of its cards would lie face up."""
    cards = sorted(hand, key=lambda _: rng.random())
    if any(card.species is CUB for card in cards):
        return [pair for pair in combinations(cards, 2) if may_pair(*pair)]
    return list(combinations(cards, 2))


def face_up(world: JungleBrunchState) -> Shown:
    return tuple([pair[0] for pair in world.pairs if pair])


def lunch_ratings(world: JungleBrunchState, acting: Place) -> dict[Step, float]:
    """The richest plant, a rival's richest prey, and for a bat a rival's strongest animal."""
    lunch = world.lunch
    if world.phase is Phase.EAT:
        return {EATS[plant]: plant.points for plant in lunch.edible(acting, world.plants)}
    if world.phase is Phase.HUNT:
        return {
            HUNTS[prey]: (lunch.animals[prey].points + 2 * (lunch.fates[prey] is Fate.WAITING))
            * (1 if prey.seat != acting.seat else -1)
            for prey in lunch.prey(acting, world.players)
        }
    return {
        BATS[host]: lunch.strengths.get(host, 0) / 4 * (1 if host.seat != acting.seat else -1)
        for host in lunch.hosts()
    }
