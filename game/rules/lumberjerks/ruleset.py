"""What house rules can change in LumberJerks.

The numbers here are the standard ones, on which records rely: they may never change.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from game.rules.lumberjerks.cards import (
    AGAIN,
    BEAR,
    FOX,
    GROW,
    HIPPY,
    JERKS,
    OWL,
    REPELLENT,
    SQUIRREL,
    WILDLIFE,
    Card,
    in_order,
)
from game.rules.options import Option, Options, Ruleset

_PENALTIES = {SQUIRREL: 1, OWL: 1, FOX: 2, BEAR: 3}
_COPIES = {AGAIN: 24, GROW: 16, SQUIRREL: 9, OWL: 9, FOX: 9, BEAR: 3, HIPPY: 2}

BOXED_WILDLIFE: Final = sum(_COPIES[card] for card in WILDLIFE)
"""How many wildlife cards the published game has."""
PENALTY_OPTIONS: Final = {card: f"{card}-penalty" for card in WILDLIFE}
COPIES_OPTIONS: Final = {
    **{card: f"{card}-count" for card in WILDLIFE},
    **{card: str(card) for card in in_order(JERKS)},
}
"""A Jerk card's is a switch, since there is one of each or none."""
CARD_OPTIONS: Final = {
    **{name: Option(_PENALTIES[card], range(1, 7)) for card, name in PENALTY_OPTIONS.items()},
    **{
        name: Option(True) if card in JERKS else Option(_COPIES[card], range(31))
        for card, name in COPIES_OPTIONS.items()
    },
}


@dataclass(frozen=True, kw_only=True)
class LumberJerksRuleset(Ruleset):
    """The rules of one table of LumberJerks."""

    hippies: bool
    penalties: tuple[int, ...]
    """What each of the WILDLIFE takes off a roll."""
    deck: tuple[Card, ...]
    """Sorted."""

    @cached_property
    def penalty_of(self) -> dict[Card, int]:
        return dict(zip(WILDLIFE, self.penalties, strict=True))

    def penalty(self, wildlife: Iterable[Card]) -> int:
        return sum(map(self.penalty_of.__getitem__, wildlife))

    def numbers(self) -> dict[str, int]:
        return {str(card): penalty for card, penalty in self.penalty_of.items()}


def settle(values: Options) -> LumberJerksRuleset:
    copies = _COPIES | {card: values[name] for card, name in COPIES_OPTIONS.items()}
    if not values["hippies"]:
        copies |= {HIPPY: 0, REPELLENT: 0}
    return LumberJerksRuleset(
        hippies=bool(values["hippies"]),
        penalties=tuple(values[name] for name in PENALTY_OPTIONS.values()),
        deck=tuple(card for card in Card for _ in range(copies[card])),
    )
