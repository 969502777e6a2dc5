"""Quick play for guessed worlds of Jalape-NO!: duck tricks, shed peppers, throw high cards.

A seat goes by its own hand and by the cards that are still out, never by who holds those.
"""

from dataclasses import dataclass
from random import Random

from game.rules.jalape_no.cards import HAND_SIZE, PEPPER, PEPPER_POINTS, PEPPERS, Card, Colour
from game.rules.jalape_no.state import JalapeNoState


@dataclass(frozen=True)
class Taste:
    """What things are worth, roughly in points."""

    lead_high: float = -1.37
    """Leading a card, by the part of its colour's outstanding cards that it beats."""
    lead_winner: float = 0.16
    """Leading a card that nothing can beat."""
    lead_alone: float = 1.72
    """Leading a colour that nobody else holds."""
    lead_loser: float = -0.29
    """Leading a card that every outstanding one beats."""
    lead_short: float = 5.1
    lead_plenty: float = 5.1
    """Leading a colour of which many cards are out, so that few seats can throw peppers."""
    lead_own_colour: float = -0.25
    """Leading high in the colour of one's own pepper."""
    lead_piled: float = -0.11
    """Leading high in a colour, for each such card in one's pile."""
    lead_early: float = 1.99
    """Leading high while the hand is full."""
    lead_pepper: tuple[float, ...] = (3.12, 2.04, -4.27, -2.14)
    """Leading a pepper: as such, for each point it costs, early, and with many of it out."""
    follow_high: float = 2.98
    follow_pepper: tuple[float, ...] = (1.25, 0.47, 0.47, -2.27)
    take: float = -3.77
    """Taking a trick."""
    take_early: float = 0.0
    take_points: float = -1.99
    """The same, for each point that the trick adds."""
    take_open: float = -8.78
    """The same, while seats that may add peppers are still to play."""
    overtaken: float = 1.08
    """How much of that is spared, by the part of the outstanding cards that beat the card."""
    throw_high: float = 4.13
    throw_short: float = 3.08
    throw_own_colour: float = -2.27
    throw_burning: float = -0.94
    """Throwing a card to the owner of its pepper."""
    throw_alone: float = -1.39
    throw_pepper: tuple[float, ...] = (1.19, 3.63, 1.4, 1.78)


class Habits:
    """Follows one world through its round, so every card must be played through `play`."""

    def __init__(self, world: JalapeNoState, taste: Taste) -> None:
        self._world = world
        self._taste = taste
        self._out = dict.fromkeys(Colour, 0)
        """By colour, a bit for each rank that is in some hand."""
        self._held = [self._out.copy() for _ in world.hands]
        for held, hand in zip(self._held, world.hands, strict=True):
            for colour, rank in hand:
                held[colour] |= 1 << rank
                self._out[colour] |= 1 << rank

    def play_out(self, noise: float, rng: Random) -> None:
        world, random = self._world, rng.random
        while world.actor >= 0:
            cards = world.playable()
            best, highest = cards[0], -1e9
            if len(cards) > 1:
                for card, rating in zip(cards, self.ratings(cards), strict=True):
                    rating += noise * random()
                    if rating > highest:
                        best, highest = card, rating
            self.play(best)

    def play(self, card: Card) -> None:
        colour, rank = card
        self._held[self._world.actor][colour] &= ~(1 << rank)
        self._out[colour] &= ~(1 << rank)
        self._world.play(card)

    def ratings(self, cards: list[Card]) -> list[float]:
        """How much the acting seat likes each of its playable cards."""
        world = self._world
        if not world.trick:
            return self._leads(cards)
        if cards[0].colour is world.best.colour:
            return self._follows(cards)
        return self._throws(cards)

    def _leads(self, cards: list[Card]) -> list[float]:
        world, taste, seat = self._world, self._taste, self._world.actor
        held, peppers, out = self._held[seat], world.peppers[seat], self._out
        piled = [card.colour for card in world.piles[seat]]
        high = taste.lead_high + taste.lead_early * len(world.hands[seat]) / HAND_SIZE
        ratings = []
        for colour, rank in cards:
            others = out[colour] ^ held[colour]
            count = others.bit_count()
            if not count:
                ratings.append(taste.lead_alone)
                continue
            if rank == PEPPER:
                ratings.append(self._shedding(colour, taste.lead_pepper))
                continue
            higher = (others >> rank).bit_count()
            slope = high + taste.lead_piled * piled.count(colour)
            if peppers and PEPPERS[colour] in peppers:
                slope += taste.lead_own_colour
            rating = slope * (1 - higher / count) + taste.lead_short / held[colour].bit_count()
            if not higher:
                rating += taste.lead_winner
            elif higher == count:
                rating += taste.lead_loser
            ratings.append(rating + taste.lead_plenty * count / HAND_SIZE)
        return ratings

    def _follows(self, cards: list[Card]) -> list[float]:
        world, taste, seat = self._world, self._taste, self._world.actor
        colour, best = world.best
        others = self._out[colour] ^ self._held[seat][colour]
        count = others.bit_count() + 1
        last = len(world.trick) == world.players - 1
        taking = None
        ratings = []
        for _, rank in cards:
            if rank == PEPPER:
                ratings.append(self._shedding(colour, taste.follow_pepper))
                continue
            above = (others >> rank).bit_count() / count
            rating = taste.follow_high * (1 - above) + rank / 100
            if rank > best:
                taking = taking or self._taking()
                if last:
                    rating += taking
                else:
                    rating += (taking + taste.take_open) * (1 - taste.overtaken * above)
            ratings.append(rating)
        return ratings

    def _throws(self, cards: list[Card]) -> list[float]:
        world, taste, seat = self._world, self._taste, self._world.actor
        held, mine, takers = self._held[seat], world.peppers[seat], world.peppers[world.winner]
        ratings = []
        for colour, rank in cards:
            if rank == PEPPER:
                ratings.append(self._shedding(colour, taste.throw_pepper))
                continue
            others = self._out[colour] ^ held[colour]
            rating = taste.throw_short / held[colour].bit_count() + rank / 100
            if others:
                rating += taste.throw_high * (1 - (others >> rank).bit_count() / others.bit_count())
            else:
                rating += taste.throw_alone
            if PEPPERS[colour] in mine:
                rating += taste.throw_own_colour
            elif PEPPERS[colour] in takers:
                rating += taste.throw_burning
            ratings.append(rating)
        return ratings

    def _taking(self) -> float:
        """What the acting seat makes of winning the trick as it lies."""
        world, taste, seat = self._world, self._taste, self._world.actor
        peppers, points = world.peppers[seat], 0
        for colour, rank in world.trick:
            if rank == PEPPER:
                points += self._cost(colour)
            elif peppers and PEPPERS[colour] in peppers:
                points += 1
        early = len(world.hands[seat]) / HAND_SIZE
        return taste.take + taste.take_early * early + taste.take_points * points

    def _shedding(self, colour: Colour, weights: tuple[float, ...]) -> float:
        base, per_point, early, plenty = weights
        hand = len(self._world.hands[self._world.actor])
        out = self._out[colour].bit_count()
        return base + per_point * self._cost(colour) + (early * hand + plenty * out) / HAND_SIZE

    def _cost(self, colour: Colour) -> int:
        """What this colour's pepper would cost the acting seat."""
        pile = self._world.piles[self._world.actor]
        return PEPPER_POINTS + [card.colour for card in pile].count(colour)
