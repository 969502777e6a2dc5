"""What a pair of animals is worth now, and what a seat's other cards are worth later, in points.

Two networks say so, from the seat's own cards, the plants and the face-up cards.
`build/train/jungle_brunch.py` fits them by self-play, and lists their tables. They take a strength
by its place within the species, and points as a share of the best plant's, so house rules fit too.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.ai.network import Network, Vector
from game.rules.jungle_brunch.cards import (
    BUFFALO,
    CUB,
    ELEPHANT,
    MENUS,
    MONKEY,
    PREY,
    WARTHOG,
    WARTHOG_MENU,
    Animal,
    Kind,
    Plant,
    Species,
)
from game.rules.jungle_brunch.state import JungleBrunchState

Shown = tuple[Animal, ...]

_SPECIES = {species: number for number, species in enumerate(Species)}
_EATERS = {ELEPHANT: 0, BUFFALO: 1, MONKEY: 2, WARTHOG: 3, CUB: 4}
_HERDS = {ELEPHANT: 5, BUFFALO: 6, MONKEY: 7}
_DISHES = 3
"""An animal is rated by its meal, and by what is left if one or two hidden ones eat first."""
_BEST_DISH = 6
_CROWDING = 8
"""The amount for a species that makes up all of one rival's cards."""
_MATCHES = list(combinations_with_replacement(_SPECIES.values(), 2))
_PAIRS = [
    [_MATCHES.index((min(one, other), max(one, other))) for other in _SPECIES.values()]
    for one in _SPECIES.values()
]


class Policy:
    """The networks, for one pair of decks."""

    def __init__(
        self, pairs: Network, future: Network, animals: Sequence[Animal], plants: Sequence[Plant]
    ) -> None:
        def by_card(table: Sequence[Sequence[Vector]]) -> dict[Animal, Vector]:
            return {card: table[_SPECIES[card.species]][_place(card, animals)] for card in animals}

        self.net, self._future = pairs, future
        self.played, self.shown = by_card(pairs["played"]), by_card(pairs["shown"])
        self.in_hand = by_card(pairs["hand"]).__getitem__
        self._kept, self._undrawn = by_card(future["hand"]), by_card(future["deck"])
        self.species = Counter(card.species for card in animals)
        self.best_plant = max(1, *(plant.points for plant in plants))

    def prospect(self, world: JungleBrunchState, seat: int) -> Vector:
        """Its `output` is what the seat can expect to gain on the others, as a round begins."""
        net, players = self._future, world.players
        return (
            sum(map(self._kept.__getitem__, world.hands[seat]))
            + sum(map(self._undrawn.__getitem__, world.decks[seat]))
            + net["rounds"][0][world.ruleset.rounds - world.round]
            + net["turn"][players - 2][(seat - world.leader) % players]
            + net["plants"][0][len(world.plant_deck) // (players + 1)]
        )


class Table:
    """The policy within one round, in any world. It caches what follows from the open cards."""

    def __init__(self, policy: Policy, world: JungleBrunchState) -> None:
        self._policy, self._players = policy, world.players
        self._seats = _seats(policy, world)
        # Not methods: a cycle would keep each decision's caches until the next full collection.
        self._meal = cache(partial(_meal, policy.net, _dishes(world.plants, policy.best_plant)))
        self._card = cache(partial(_card, policy, self._meal, world.players))

    def options(
        self, seat: int, hand: Sequence[Animal], shown: Shown, pairs: Sequence[Sequence[Animal]]
    ) -> list[Vector]:
        """The hidden layer for each pair, face-up card first, whose `output` is its rating."""
        policy, net, later = self._policy, self._policy.net, self._players - len(shown) - 1
        shared = self._seats[seat] + net["turn"][0][len(shown)] + net["turn"][1][later]
        shared += sum(map(policy.in_hand, hand)) + sum(map(policy.shown.__getitem__, shown))
        cards = {card: self._card(card, shown) for card in hand}
        options, together, face_up = [], net["pair"], net["face_up"]
        for up, down in pairs:
            one, other = cards[up], cards[down]
            option = shared + together[_PAIRS[one.species][other.species]][0]
            if one.species == other.species:
                option += one.played + other.played
                if up.species in _HERDS:
                    option += self._meal(
                        _HERDS[up.species], up.species, max(one.ahead, other.ahead)
                    )
            else:
                option += one.alone + other.alone
                if down.species is CUB:
                    option += self._meal(_EATERS[CUB], up.species, one.ahead + 1)
                elif up.species is CUB:
                    option += self._meal(_EATERS[CUB], down.species, other.ahead + 1)
            options.append(option + face_up[one.species][0] if later else option)
        return options


class _Card(NamedTuple):
    """An animal, in the light of the face-up cards."""

    species: int
    ahead: int
    """How many of those are sure to reach its food first."""
    played: Vector
    alone: Vector
    """The same, with what counts only outside a herd."""


def _card(
    policy: Policy,
    meal: Callable[[int, Species, int], Vector],
    players: int,
    card: Animal,
    shown: Shown,
) -> _Card:
    net, species = policy.net, _SPECIES[card.species]
    played = policy.played[card] + net["later"][species][players - len(shown) - 1]
    stronger = ahead = 0
    for other in shown:
        played += net["meets"][len(Species) * species + _SPECIES[other.species]][0]
        stronger += other.strength >= card.strength
        if card.species is WARTHOG:
            ahead += other.species in PREY
        else:
            ahead += other.species is card.species and other.strength >= card.strength
    alone = played + net["outranked"][species][stronger]
    if card.species in MENUS or card.species is WARTHOG:
        alone += meal(_EATERS[card.species], card.species, ahead)
    return _Card(species, ahead, played, alone)


def _meal(
    net: Network, dishes: dict[Species, list[int]], eater: int, menu: Species, ahead: int
) -> Vector:
    left = [*dishes[menu][ahead:], *[0] * _DISHES]
    return sum([net["meal"][_DISHES * eater + turn][left[turn]] for turn in range(_DISHES)])


def _dishes(plants: Sequence[Plant], best: int) -> dict[Species, list[int]]:
    """By species, how good its plants are, in the order in which they would be eaten."""
    return {
        species: [round(_BEST_DISH * plant.points / best) for plant in menu_of(species, plants)]
        for species in (*MENUS, WARTHOG)
    }


def menu_of(species: Species, plants: Sequence[Plant]) -> list[Plant]:
    """The plants that animals of this species would eat, one after another."""
    richest = sorted(plants, key=lambda plant: -plant.points)
    if species is WARTHOG:
        return [plant for plant in richest if plant.kind in WARTHOG_MENU]
    return [plant for kind in MENUS.get(species, ()) for plant in richest if plant.kind is kind]


def _seats(policy: Policy, world: JungleBrunchState) -> list[Vector]:
    """By seat: the round, the plants, and which animals it and its rivals have yet to play."""
    net, kinds = policy.net, [plant.kind for plant in world.plants]
    shared = net["rounds"][0][world.ruleset.rounds - world.round]
    shared += sum([net["plants"][number][kinds.count(kind)] for number, kind in enumerate(Kind)])
    vectors, cards = [shared] * world.players, policy.species.total() - len(world.spent[0])
    spent = [[card.species for card in each] for each in world.spent]
    for species, number in _SPECIES.items():
        left = [policy.species[species] - each.count(species) for each in spent]
        for seat, own in enumerate(left):
            crowding = round(_CROWDING * (sum(left) - own) / cards)
            vectors[seat] += net["left"][number][own] + net["rivals"][number][crowding]
    return vectors


def _place(card: Animal, deck: Sequence[Animal]) -> int:
    """How many lower strengths its species has."""
    return len({c.strength for c in deck if c.species is card.species and c < card})
