"""One seat's cards in a round of Awimbawé."""

from collections.abc import Sequence

from game.rules.awimbawe.cards import DECK, HAND_SIZE, PILES, Card
from game.rules.awimbawe.view import Held


class Side:
    """One seat's hand, piles and won cards."""

    __slots__ = ("blocked", "face_down", "hand", "piles", "taken")

    def __init__(self, dealt: Sequence[Card] = ()) -> None:
        """`dealt` is the hand, then each pile's face-down card, then each pile's face-up one."""
        self.hand = list(dealt[:HAND_SIZE])
        self.face_down = set(dealt[HAND_SIZE : HAND_SIZE + PILES])
        self.piles = [list(dealt[HAND_SIZE + pile :: PILES]) for pile in range(PILES)]
        self.blocked: tuple[Card, ...] = ()
        self.taken: tuple[Card, ...] = ()

    def copy(self) -> "Side":
        twin = object.__new__(Side)
        twin.hand = self.hand[:]
        twin.face_down = self.face_down.copy()
        twin.piles = [pile[:] for pile in self.piles]
        twin.blocked = self.blocked
        twin.taken = self.taken
        return twin

    def available(self) -> list[Card]:
        """The hand and the face-up pile tops, less the blocked ones."""
        cards = self._in_reach()
        return [card for card in cards if card not in self.blocked] if self.blocked else cards

    def usable(self) -> list[Card]:
        """Our ruling: a seat left with blocked cards only plays as if they were not blocked."""
        return self.available() or self._in_reach()

    def free_hand(self) -> list[Card]:
        return [card for card in self.hand if card not in self.blocked]

    def hand_blocks(self) -> int:
        """How many hand cards a block keeps from being played."""
        if not self.blocked or not self.available():
            return 0
        return sum(card in self.hand for card in self.blocked)

    def give_up(self, card: Card) -> None:
        """Playing any card ends all of the seat's blocks."""
        self.blocked = ()
        if card in self.hand:
            self.hand.remove(card)
            return
        for pile in self.piles:
            if pile and pile[-1] == card:
                pile.pop()
                return

    def push(self, source: int, target: int) -> Card:
        card = self.piles[source].pop()
        self.piles[target].insert(0, card)
        return card

    def hand_seen(self, shown: bool) -> tuple[Held, ...]:
        if shown:
            cards = sorted(self.hand, key=DECK.index)
            return tuple(Held(card, card in self.blocked) for card in cards)
        blocks = sorted(card in self.blocked for card in self.hand)
        return tuple(Held(None, blocked) for blocked in blocks)

    def piles_seen(self, all_open: bool) -> tuple[tuple[Held, ...], ...]:
        def seen(card: Card) -> Held:
            down = card in self.face_down
            return Held(None if down and not all_open else card, card in self.blocked, down)

        return tuple(tuple(map(seen, pile)) for pile in self.piles)

    def _in_reach(self) -> list[Card]:
        down = self.face_down
        return self.hand + [pile[-1] for pile in self.piles if pile and pile[-1] not in down]
