"""The pair that a person is putting together, before they confirm it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.narration.refusals import sentence_of
from game.rules.jungle_brunch.cards import CUB, Animal, is_herd, may_pair
from game.rules.jungle_brunch.refusals import Why
from game.rules.jungle_brunch.steps import Play
from game.text import Words
from scenes.games.jungle_brunch import words


@dataclass
class Draft:
    """The animals that a person has put on their mat, but not yet sent to lunch."""

    cards: dict[bool, Animal] = field(default_factory=dict)
    """By whether the card lies face down, in the order in which they were put there."""

    @property
    def step(self) -> Play | None:
        return Play(self.cards[False], self.cards[True]) if len(self.cards) == 2 else None

    def put(self, animal: Animal, down: bool) -> None:
        """A card that lay there goes back to the hand."""
        self.remove(down)
        self.cards[down] = animal

    def remove(self, down: bool) -> None:
        self.cards.pop(down, None)

    def clear(self) -> None:
        self.cards.clear()

    def swap(self) -> None:
        self.cards = {not down: animal for down, animal in self.cards.items()}

    def take_back(self) -> bool:
        return bool(self.cards and self.cards.popitem())

    def rest_of(self, hand: Sequence[Animal | None]) -> list[Animal | None]:
        rest = list(hand)
        for animal in self.cards.values():
            rest.remove(animal)
        return rest

    def remark(self) -> Words:
        """What is missing, what is wrong, or what the pair makes. Nothing before the first card."""
        match list(self.cards.values()):
            case [one, other] if not may_pair(one, other):
                return sentence_of(Why.CUB_NEEDS_PARENT)
            case [one, other] if is_herd(one, other):
                return words.HERD_READY.format(strength=min(one.strength, other.strength))
            case [_, _]:
                return words.PAIR_READY
            case [one] if one.species is CUB:
                return words.NEEDS_PARENT
            case [_]:
                return words.NEEDS_UP if True in self.cards else words.NEEDS_DOWN
        return ""
