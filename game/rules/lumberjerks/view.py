"""What a seat knows in LumberJerks."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.rules.lumberjerks.cards import AGAIN, GROW, HIPPY, SUPER_AXE, TREE, Card
from game.rules.lumberjerks.odds import Swing
from game.rules.lumberjerks.ruleset import LumberJerksRuleset
from game.rules.lumberjerks.steps import Play
from game.rules.state import View
from game.rules.steps import Step


class Phase(Enum):
    """What is awaited.

    In ROLL, ROLLED and AIMED a seat may be asked for a Jerk card. Only that seat's view names it
    as the actor. All the others read CHANCE, as they do when nobody is asked.
    """

    DEAL = auto()
    FIRST = auto()
    START = auto()
    """The chopper's Jerk cards, then its chop or skip."""
    ROLL = auto()
    """The other seats' Jerk cards, then the die."""
    ROLLED = auto()
    """Butterfingers."""
    SHOO = auto()
    SHUFFLE = auto()
    CARD = auto()
    """The chopper's Jerk cards, then its one other card."""
    AIMED = auto()
    """Back at Ya."""
    PICK = auto()


RESPONSE_PHASES = (Phase.ROLL, Phase.ROLLED, Phase.AIMED)


class Aim(NamedTuple):
    """The chopper's card on its way to a tree."""

    card: Card
    target: int


class Theft(NamedTuple):
    """Sticky Fingers, waiting for chance to pick."""

    thief: int
    victim: int
    resume: Phase


class Loot(NamedTuple):
    """A stolen card that its victim can be sure the thief still holds."""

    thief: int
    victim: int
    card: Card


@dataclass(frozen=True, slots=True, kw_only=True)
class LumberJerksView(View):
    """The table as one viewer sees and remembers it."""

    ruleset: LumberJerksRuleset
    phase: Phase
    chopper: int
    """Whose turn it is."""
    again: bool
    """Whether the chop under way is a Chop Again, which ends the turn."""
    super_axe: bool
    rubber_axe: bool
    die: int | None
    """The face that the die last showed."""
    hands: tuple[tuple[Card | None, ...], ...]
    """Sorted."""
    wildlife: tuple[tuple[Card, ...], ...]
    hippies: tuple[bool, ...]
    deck_size: int
    discards: tuple[Card, ...]
    """The latest last."""
    aim: Aim | None
    theft: Theft | None
    loot: tuple[Loot, ...]
    """What was stolen from the viewer."""
    sure_jerks: tuple[int, ...]
    """By seat: how many of its cards must be Jerk cards, because it ended a turn with `pass`."""
    unshuffled: tuple[Card, ...]
    """Cards that must be in someone's hand: they missed the last shuffle, and none was played."""
    attackers: tuple[int | None, ...]
    """By seat: the rival that last aimed a card at it."""

    @property
    def swing(self) -> Swing:
        """What bears on the chopper's next roll."""
        return Swing(
            self.ruleset.penalty(self.wildlife[self.chopper]), self.super_axe, self.rubber_axe
        )

    @property
    def needs(self) -> int | None:
        """The lowest face that would hit, or None if no face would."""
        return self.swing.needs()

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards in the deck and in hidden hands, `loot` among them."""
        seen = [card for cards in (*self.hands, *self.wildlife) for card in cards if card]
        seen += [*self.discards, *[HIPPY] * sum(self.hippies)]
        seen += [self.aim.card] if self.aim else []
        return tuple((Counter(self.ruleset.deck) - Counter(seen)).elements())

    def fells(self, die: int) -> bool:
        """Whether this face would bring the chopper's tree down."""
        return self.scores[self.chopper] + self.swing.chops(die) >= TREE

    def is_wasted(self, step: Step) -> bool:
        """Whether one of the actor's legal steps would spend a card to no effect."""
        if not isinstance(step, Play):
            return False
        if step.card is SUPER_AXE:
            no_roll_left = self.phase is Phase.CARD and AGAIN not in self.hands[self.actor]
            return no_roll_left or self.swing._replace(super_axe=True).needs() is None
        if step.card is AGAIN:
            return self.needs is None
        return step.card is GROW and step.target is not None and not self.scores[step.target]
