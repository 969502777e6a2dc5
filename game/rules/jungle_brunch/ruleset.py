"""What house rules can change in Jungle Brunch."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, NamedTuple

from game.rules.jungle_brunch.cards import (
    ANIMAL_DECK,
    ANIMAL_ORDER,
    NUMBERS,
    PLANT_DECK,
    PLANT_ORDER,
    Animal,
    Plant,
)
from game.rules.options import Option, Options, Ruleset


@dataclass(frozen=True, kw_only=True)
class JungleBrunchRuleset(Ruleset):
    """The rules of one table of Jungle Brunch."""

    rounds: int
    """The game ends after this round at the latest."""
    animals: tuple[Animal, ...]
    """One seat's deck, sorted. Each stands where its standard card stands in ANIMAL_DECK."""
    plants: tuple[Plant, ...]
    """Sorted, and so in step with PLANT_DECK."""

    def numbers(self) -> dict[str, int]:
        numbers = {"count": self.rounds}
        values = [(str(animal.species), animal.strength) for animal in self.animals]
        values += [(plant.kind, plant.points) for plant in self.plants if plant.points]
        for name, value in values:
            numbers[f"{name}_least"] = min(value, numbers.get(f"{name}_least", value))
            numbers[f"{name}_most"] = max(value, numbers.get(f"{name}_most", value))
        return numbers


class Slot(NamedTuple):
    """One card of the box, with the options that set its numbers."""

    standard: Animal | Plant
    options: dict[str, str]
    """By the card's field: "points" may be set by "buffalo-3-points"."""


def _slots() -> Iterator[Slot]:
    counted: Counter[str] = Counter()
    cards: list[Animal | Plant] = [*ANIMAL_DECK, *PLANT_DECK]
    for card in cards:
        numbers = [field for field in ("strength", "points") if getattr(card, field, 0)]
        group = f"{card[0]}-abundance" if isinstance(card, Plant) and card.abundance else card[0]
        counted[group] += bool(numbers)
        yield Slot(card, {field: f"{group}-{counted[group]}-{field}" for field in numbers})


SLOTS: Final = tuple(_slots())
CARD_OPTIONS: Final = {
    name: Option(getattr(slot.standard, field), NUMBERS)
    for slot in SLOTS
    for field, name in slot.options.items()
}


def card_in(slot: Slot, values: Options) -> Animal | Plant:
    card = slot.standard
    points = values.get(slot.options.get("points", ""), card.points)
    if isinstance(card, Plant):
        return card._replace(points=points)
    return Animal(card.species, values.get(slot.options.get("strength", ""), card.strength), points)


def settle(values: Options) -> JungleBrunchRuleset:
    cards = [card_in(slot, values) for slot in SLOTS]
    return JungleBrunchRuleset(
        rounds=values["rounds"],
        animals=tuple(sorted((c for c in cards if isinstance(c, Animal)), key=ANIMAL_ORDER)),
        plants=tuple(sorted((c for c in cards if isinstance(c, Plant)), key=PLANT_ORDER)),
    )
