"""Quick play for guessed worlds of Jalape-NO!: duck tricks, shed peppers, empty a colour.

Hands are open, which stands in for what a good player would have worked out about them.
"""

from collections.abc import Callable
from random import Random

from game.ai.jalape_no.rollout_weights import ROLLOUT_WEIGHTS, RolloutWeights
from game.rules.jalape_no.cards import COLOURS, PEPPER, PEPPER_POINTS, PEPPERS, Card, Colour
from game.rules.jalape_no.state import JalapeNoState
from game.rules.seats import clockwise

_TURNS = {seats: [clockwise(first, seats) for first in range(seats)] for seats in COLOURS}
_SURE_LOSS = (99, 0.0)
_NOISE = 0.7
"""In points: how far chance may sway a choice."""


class Rollout:
    """Rates and plays the cards of one world, which nothing else may change meanwhile."""

    def __init__(self, world: JalapeNoState) -> None:
        self._world = world
        self._turns = _TURNS[world.players]
        self._held = {colour: [0] * world.players for colour in COLOURS[world.players]}
        """By colour and seat, a bit for each rank in the hand."""
        for seat, hand in enumerate(world.hands):
            hand.sort()
            for card in hand:
                self._held[card.colour][seat] |= 1 << card.rank

    def play_out(self, rng: Random) -> None:
        world, held, random = self._world, self._held, rng.random
        while (seat := world.actor) >= 0:
            cards = world.playable()
            if len(cards) == 1:
                card = cards[0]
            else:
                ratings = self.ratings(cards, random)
                card = cards[ratings.index(max(ratings))]
            held[card.colour][seat] &= ~(1 << card.rank)
            world.play(card)

    def ratings(self, cards: list[Card], chance: Callable[[], float] = lambda: 0) -> list[float]:
        """How much the acting seat likes each playable card, swayed by `chance` from 0 to 1."""
        world, seat = self._world, self._world.actor
        weights = ROLLOUT_WEIGHTS[min(map(len, world.hands))]
        led = world.best.colour if world.trick else None
        plenty = weights.plenty if led else weights.led_plenty
        peppers, ratings, latest = world.peppers[seat], [], None
        for card in cards:
            colour, rank = card.colour, card.rank
            if rank == PEPPER:
                ratings.append(self._shedding(colour, led, weights) + _NOISE * chance())
                continue
            if colour is not latest:
                latest, held = colour, self._held[colour]
                mine = held[seat]
                others = sum(held) - mine
                count = others.bit_count()
                relief = weights.short / mine.bit_count() + (
                    count * plenty if count else weights.alone
                )
                if peppers and PEPPERS[colour] in peppers:
                    relief += weights.own_colour
                may_win = led is None or (colour is led and mine >> world.best.rank)
                ceiling, taking = self._trick(colour, weights) if may_win else _SURE_LOSS
            rating = relief + taking if rank > ceiling else relief
            if count:
                lower = count - (others >> rank).bit_count()
                rating += weights.high * lower / count if lower else weights.exit
            ratings.append(rating + _NOISE * chance())
        return ratings

    def _shedding(self, colour: Colour, led: Colour | None, weights: RolloutWeights) -> float:
        held = self._held[colour]
        mine = held[self._world.actor]
        if led:
            liking = weights.pepper if colour is led else weights.thrown_pepper
        elif sum(held) > mine:
            liking = weights.led_pepper
        else:
            return weights.pepper_back
        if weights.pepper_pile:
            liking += weights.pepper_pile * self._piled(colour)
        return liking + weights.pepper_hand * mine.bit_count()

    def _trick(self, colour: Colour, weights: RolloutWeights) -> tuple[int, float]:
        """The highest rank that is sure to lose this trick, and the liking for taking it."""
        world, held, pepper = self._world, self._held[colour], PEPPERS[colour]
        trick, peppers = world.trick, world.peppers
        ceiling = world.best.rank if trick else 0
        coming = trick
        for seat in self._turns[world.leader][len(trick) + 1 :]:
            owned = peppers[seat]
            if owned and pepper in owned:
                coming += (pepper,)
            elif ranks := held[seat]:
                lowest = (ranks & -ranks).bit_length() - 1
                if lowest > ceiling:
                    ceiling = lowest
            else:
                coming += owned[:1]
        mine = peppers[world.actor]
        liking = weights.take_with_pepper if mine else weights.take
        if pepper in mine or pepper in coming:
            liking += weights.take_hot_colour
        if weights.take_point:
            points = [PEPPER_POINTS + self._piled(c.colour) for c in coming if c.rank == PEPPER]
            liking += weights.take_point * sum(points)
        return ceiling, liking

    def _piled(self, colour: Colour) -> int:
        return [card.colour for card in self._world.piles[self._world.actor]].count(colour)
