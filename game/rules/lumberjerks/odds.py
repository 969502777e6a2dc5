"""What a roll chops, and the odds of it."""

from typing import Final, NamedTuple

FACES: Final = range(1, 7)
HIT: Final = 3
CRITICAL: Final = 6
SUPER_AXE_BONUS: Final = 2
SHOO_FACE: Final = 6


def cards_chopped(die: int, penalty: int, super_axe: bool, rubber_axe: bool) -> int:
    """0 for a miss, 1 for a hit, 2 for a critical chop."""
    result = die + SUPER_AXE_BONUS * super_axe - penalty
    if rubber_axe or result < HIT:
        return 0
    return 2 if result >= CRITICAL and not penalty else 1


class Swing(NamedTuple):
    """All that bears on a roll."""

    penalty: int = 0
    """What the wildlife takes off, as a positive number."""
    super_axe: bool = False
    rubber_axe: bool = False

    @property
    def bonus(self) -> int:
        return SUPER_AXE_BONUS * self.super_axe

    def result(self, die: int) -> int:
        return die + self.bonus - self.penalty

    def chops(self, die: int) -> int:
        return cards_chopped(die, *self)

    def needs(self, cards: int = 1) -> int | None:
        """The lowest face that chops this many cards, or None if no face does."""
        return next((die for die in FACES if self.chops(die) >= cards), None)

    @property
    def hits(self) -> int:
        """How many of the faces chop."""
        return sum(self.chops(die) > 0 for die in FACES)
