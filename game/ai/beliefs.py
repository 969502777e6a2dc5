"""What a computer player believes about cards that it cannot see, rightly or wrongly."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from math import exp
from random import Random
from typing import TypeVar

T = TypeVar("T")

_BELIEVED = 0.8
"""The part of a tell that is believed, since not everybody plays as the computer does."""


def odds_of(tells: Iterable[str], weights: Mapping[str, float]) -> float:
    """How many times likelier these tells make it that a card is in a hand."""
    return exp(_BELIEVED * sum([weights.get(tell, 0.0) for tell in tells]))


def likeliest_first(cards: Iterable[T], odds: Callable[[T], float], rng: Random) -> list[T]:
    """Shuffled so that any number from the front are a hand drawn by the odds (Pareto sampling)."""
    random = rng.random
    return sorted(cards, key=lambda card: (luck := random()) / (1 - luck) / odds(card))


def mixed_up(
    forgotten: Sequence[T], unseen: Iterable[T], kind: Callable[[T], Hashable], rng: Random
) -> list[T]:
    """What somebody takes the forgotten cards to have been, who knows only the kind of each."""
    pools: dict[Hashable, list[T]] = defaultdict(list)
    for card in (*forgotten, *unseen):
        pools[kind(card)].append(card)
    for pool in pools.values():
        rng.shuffle(pool)
    return [pools[kind(card)].pop() for card in forgotten]
