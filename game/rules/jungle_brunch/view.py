"""What a seat knows in Jungle Brunch."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.rules.jungle_brunch.cards import Animal, Food, Plant
from game.rules.jungle_brunch.diners import BESIDE, PLACES, Diner, Place
from game.rules.jungle_brunch.ruleset import JungleBrunchRuleset
from game.rules.seats import clockwise
from game.rules.state import View


class Phase(Enum):
    """What is awaited."""

    DECK = auto()
    PLANTS = auto()
    FIRST = auto()
    PLAY = auto()
    BAT = auto()
    EAT = auto()
    HUNT = auto()


class Pair(NamedTuple):
    up: Animal
    down: Animal | None


@dataclass(frozen=True, slots=True, kw_only=True)
class JungleBrunchView(View):
    """The table as one viewer sees and remembers it."""

    ruleset: JungleBrunchRuleset
    phase: Phase
    round: int
    leader: int
    """Who has the Pack Leader card."""
    fierce_hunter: int | None
    plants: tuple[Plant, ...]
    """On the table, sorted by kind and then by points, with abundance cards last."""
    unseen_plants: tuple[Plant, ...]
    """What the plant deck still holds, sorted."""
    hands: tuple[tuple[Animal | None, ...], ...]
    """Sorted."""
    pairs: tuple[Pair | None, ...]
    """What each seat has played in this round."""
    diners: tuple[tuple[Diner, ...], ...]
    """By seat, the face-up card first. Empty until the cards are revealed."""
    queue: tuple[Place, ...]
    """The feeding order, once it is fixed. A herd stands in it as its face-up card."""
    lineup: tuple[Place, ...]
    """Every revealed animal: bats, snakes, runaways with their cubs, then the feeding order.

    Until that order is fixed, it is the one that would hold now.
    """
    acting: Place | None
    """The bat that is landing, or the animal that is feeding."""
    food: tuple[tuple[Food, ...], ...]
    spent: tuple[tuple[Animal, ...], ...]
    """By seat: the animals that it played in earlier rounds, two by two."""
    attackers: tuple[int | None, ...]
    """By seat: the rival that last caught one of its animals, or put a bat on one."""

    @property
    def plants_left(self) -> int:
        return len(self.unseen_plants)

    @property
    def shown(self) -> dict[Place, Animal]:
        """The played cards that the viewer can see, in turn."""
        return {
            place: animal
            for seat in clockwise(self.leader, self.players)
            for place, animal in zip(PLACES[seat], self.pairs[seat] or (), strict=False)
            if animal
        }

    def front(self, place: Place) -> Place:
        """Where the animal stands in the queue: its own place, or in a herd the face-up card's."""
        return Place(place.seat, False) if self.diner(place).herd else place

    def diner(self, place: Place) -> Diner:
        return self.diners[place.seat][place.down]

    def partner(self, diner: Diner) -> Diner:
        """The other card of its pair."""
        return self.diner(BESIDE[diner.place])

    def unseen(self, seat: int) -> tuple[Animal, ...]:
        """The seat's animals that may lie in its deck, its hidden hand or its face-down place."""
        seen = Counter((*self.spent[seat], *self.hands[seat], *(self.pairs[seat] or ())))
        deck = Counter[Animal | None](self.ruleset.animals)
        return tuple(filter(None, (deck - seen).elements()))
