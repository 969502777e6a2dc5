"""What a seat knows in Jalape-NO!"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.rules.jalape_no.cards import DECKS, Card, Colour, points
from game.rules.jalape_no.ruleset import JalapeNoRuleset
from game.rules.seats import clockwise
from game.rules.state import View


class Phase(Enum):
    """What is awaited."""

    DEAL = auto()
    FIRST = auto()
    PLAY = auto()


class Laid(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    """A finished trick."""

    leader: int
    cards: tuple[Card, ...]
    winner: int

    @property
    def laid(self) -> tuple[Laid, ...]:
        return tuple(map(Laid, clockwise(self.leader, len(self.cards)), self.cards))


@dataclass(frozen=True, slots=True, kw_only=True)
class JalapeNoView(View):
    """The table as one viewer sees and remembers it."""

    ruleset: JalapeNoRuleset
    phase: Phase
    round: int
    opener: int
    """Who led this round's first trick."""
    leader: int
    hands: tuple[tuple[Card | None, ...], ...]
    """Sorted, and without the peppers."""
    peppers: tuple[tuple[Card, ...], ...]
    piles: tuple[tuple[Card, ...], ...]
    trick: tuple[Laid, ...]
    to_play: tuple[int, ...]
    """The seats that have yet to play to this trick."""
    led: Colour | None
    winning: Laid | None
    tricks: tuple[Trick, ...]
    """This round's finished tricks."""
    sheet: tuple[tuple[int, ...], ...]
    """The points of each finished round, by seat."""

    @property
    def last_trick(self) -> Trick | None:
        return self.tricks[-1] if self.tricks else None

    @property
    def voids(self) -> tuple[frozenset[Colour], ...]:
        """By seat: the colours that it did not follow, and so cannot have in hand."""
        found: list[set[Colour]] = [set() for _ in self.hands]
        tricks = [(trick.cards[0].colour, trick.laid) for trick in self.tricks]
        for led, trick in [*tricks, (self.led, self.trick)]:
            for seat, card in trick:
                if led and card.colour is not led:
                    found[seat].add(led)
        return tuple(map(frozenset, found))

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that lie in hands which the viewer cannot see."""
        seen = {card for cards in (*self.hands, *self.peppers, *self.piles) for card in cards}
        seen.update(laid.card for laid in self.trick)
        return tuple(card for card in DECKS[self.players] if card not in seen)

    @property
    def points_on_show(self) -> tuple[int, ...]:
        """By seat: what its peppers and pile would cost if the round ended now."""
        return tuple(map(points, self.peppers, self.piles))

    def points_with_hand(self, seat: int) -> int:
        """The same, with those of the seat's hand cards that the viewer can see."""
        return points(self.peppers[seat], [*self.piles[seat], *filter(None, self.hands[seat])])

    @property
    def ends_round(self) -> bool:
        """Whether this trick is sure to be the round's last."""
        return self.phase is Phase.PLAY and (
            not all(self.hands) or any(not self.peppers[seat] for seat in self._on_last_card())
        )

    @property
    def may_end_round(self) -> bool:
        """Whether it can be the last: a seat on its last hand card may yet play a pepper."""
        return self.ends_round or (self.phase is Phase.PLAY and bool(self._on_last_card()))

    def _on_last_card(self) -> list[int]:
        return [seat for seat in self.to_play if len(self.hands[seat]) == 1]
