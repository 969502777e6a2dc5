"""Quick play for guessed worlds of Jalape-NO!, in which no seat looks into another's hand.

A network rates each card, in points, by the seat's own hand and what has been played.
`build/train/jalape_no.py` fits it by self-play, and lists its tables.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from game.ai.network import Network, Vector, output
from game.rules.jalape_no.cards import COLOURS, PEPPER, PEPPER_POINTS, PEPPERS, Card, Colour
from game.rules.jalape_no.state import JalapeNoState
from game.rules.seats import clockwise

LEADS, DUCKS, OVERTAKES, DISCARDS = range(4)
"""What a card does to the trick. For a pepper, `WITH_PEPPER` is added."""
WITH_PEPPER = 4

_TURNS = {seats: [clockwise(first, seats) for first in range(seats)] for seats in COLOURS}
_NOISE = 0.4
"""In points: how far chance may sway a choice."""
_REMEMBERED = 2048


class _Holding(NamedTuple):
    """What a seat's cards of one colour add to the hidden layer."""

    hand: Vector
    """Whichever card is rated."""
    cards: dict[int, Vector]
    """By the rank that is rated."""


class Policy:
    """The network, and what it has lately made of single colours."""

    def __init__(self, net: Network) -> None:
        self.net = net
        self.holding = lru_cache(_REMEMBERED)(partial(_holding, net))


class Rollout:
    """Rates and plays the cards of one world, which nothing else may change meanwhile."""

    def __init__(self, world: JalapeNoState, policy: Policy) -> None:
        self._world, self._policy = world, policy
        self._turns = _TURNS[world.players]
        colours, seats = COLOURS[world.players], range(world.players)
        self._held = [dict.fromkeys(colours, 0) for _ in seats]
        """By seat and colour, a bit for each rank in the hand."""
        self._unplayed = dict.fromkeys(colours, 0)
        self._piled = [dict.fromkeys(colours, 0) for _ in seats]
        self._voids = dict.fromkeys(colours, 0)
        """By colour, a bit for each seat that was seen not to follow it."""
        for hand, held, pile, piled in zip(
            world.hands, self._held, world.piles, self._piled, strict=True
        ):
            for colour, rank in hand:
                held[colour] |= 1 << rank
                self._unplayed[colour] |= 1 << rank
            for colour, _ in pile:
                piled[colour] += 1
        for leader, cards, _ in (*world.tricks, (world.leader, world.trick, None)):
            for seat, (colour, _) in zip(self._turns[leader], cards, strict=False):
                if colour is not cards[0].colour:
                    self._voids[cards[0].colour] |= 1 << seat

    def play_out(self, rng: Random) -> None:
        world, random = self._world, rng.random
        while world.actor >= 0:
            cards = world.playable()
            if len(cards) == 1:
                self.play(cards[0])
            else:
                ratings = [output(each) + _NOISE * random() for each in self.options(cards)]
                self.play(cards[ratings.index(max(ratings))])

    def play(self, card: Card) -> None:
        world, (colour, rank) = self._world, card
        seat, trick = world.actor, world.trick
        if rank != PEPPER:
            self._held[seat][colour] ^= 1 << rank
            self._unplayed[colour] ^= 1 << rank
        if trick and colour is not trick[0].colour:
            self._voids[trick[0].colour] |= 1 << seat
        world.play(card)
        if not world.trick:
            piled = self._piled[world.leader]
            for colour, rank in (*trick, card):
                piled[colour] += rank != PEPPER

    def options(self, cards: Sequence[Card]) -> list[Vector]:
        """The hidden layer for each playable card, whose `output` is its rating."""
        world, net, seat = self._world, self._policy.net, self._world.actor
        trick, peppers, piled = world.trick, world.peppers[seat], self._piled[seat]
        later = self._turns[world.leader][len(trick) + 1 :]
        sizes = list(map(len, world.hands))
        left = min(sizes)
        shared = (
            net["players"][0][world.players]
            + net["left"][0][left]
            + net["spare"][0][sizes[seat] - left]
            + net["later"][0][len(later)]
            + net["ending"][0][self._ending(later) if left < 2 else 0]
        )
        holdings, holding = {}, self._policy.holding
        for colour, mine in self._held[seat].items():
            others = self._unplayed[colour] ^ mine
            each = holdings[colour] = holding(
                mine, others, piled[colour], PEPPERS[colour] in peppers
            )
            shared += each.hand
        if not trick:
            return self._leads(cards, holdings, later, shared, left)
        led, best = world.best
        at_stake = sum([PEPPER_POINTS + piled[colour] for colour, rank in trick if rank == PEPPER])
        shared += net["stake"][0][at_stake]
        others = self._unplayed[led] ^ self._held[seat][led]
        options, move, taking = [], net["move"], 0
        for colour, rank in cards:
            option = shared + holdings[colour].cards[rank]
            if rank == PEPPER:
                option += move[WITH_PEPPER + (DUCKS if colour is led else DISCARDS)][left]
                option += net["gift"][0][self._piled[world.winner][colour]]
            elif colour is not led:
                option += move[DISCARDS][left]
            elif rank < best:
                option += move[DUCKS][left]
            else:
                taking = taking or self._prospect(led, later) + net["stake"][1][at_stake]
                option += move[OVERTAKES][left] + taking
                if later:
                    option += net["beaten"][1][(others >> rank).bit_count()]
            options.append(option)
        return options

    def _leads(
        self,
        cards: Sequence[Card],
        holdings: dict[Colour, _Holding],
        later: Sequence[int],
        shared: Vector,
        left: int,
    ) -> list[Vector]:
        net, held = self._policy.net, self._held[self._world.actor]
        prospects: dict[Colour, Vector] = {}
        options, move, beaten = [], net["move"], net["beaten"][0]
        for colour, rank in cards:
            if colour not in prospects:
                prospects[colour] = shared + self._prospect(colour, later)
            options.append(
                prospects[colour]
                + holdings[colour].cards[rank]
                + move[LEADS + WITH_PEPPER * (rank == PEPPER)][left]
                + beaten[((self._unplayed[colour] ^ held[colour]) >> rank).bit_count()]
            )
        return options

    def _prospect(self, colour: Colour, later: Sequence[int]) -> Vector:
        """What the seats yet to play are known to be able to do, in a trick of this colour."""
        net, voids, pepper = self._policy.net, self._voids[colour], PEPPERS[colour]
        peppers, piled = self._world.peppers, self._piled[self._world.actor]
        threats, vector, followers = net["threat"], 0, 0
        for seat in later:
            void, owned = voids >> seat & 1, peppers[seat]
            if pepper in owned:
                vector += threats[2][piled[colour]]
            elif owned:
                vector += threats[void][max([piled[each.colour] for each in owned])]
            followers += not void
        return vector + net["followers"][0][followers]

    def _ending(self, later: Sequence[int]) -> int:
        """How surely a rival ends the round with this trick: 2 for certain, 1 if it likes."""
        hands, peppers = self._world.hands, self._world.peppers
        if not all(hands):
            return 2
        return max([2 - bool(peppers[seat]) for seat in later if len(hands[seat]) == 1], default=0)


def _holding(net: Network, mine: int, others: int, piled: int, owned: bool) -> _Holding:
    count, outstanding = mine.bit_count(), others.bit_count()
    ranks = [rank for rank in range(mine.bit_length()) if mine >> rank & 1]
    lower = [outstanding - (others >> rank).bit_count() for rank in ranks]
    heights = [5 * each // outstanding if outstanding else 6 for each in lower]
    hand = net["hand"][owned][count] + net["hand_pile"][2 * owned + bool(count)][piled]
    hand += sum([net["hand_height"][owned][height] for height in heights])
    if count:
        hand += net["hand_exit"][count > 1][heights[0]]
    if owned:
        hand += net["hand_out"][bool(count)][outstanding]
    colour = net["count"][owned][count] + net["pile"][owned][piled] + net["out"][0][outstanding]
    cards = {PEPPER: colour}
    for place, rank in enumerate(ranks):
        cards[rank] = (
            colour
            + net["height"][0][heights[place]]
            + net["lower"][0][lower[place]]
            + net["place"][0][place]
            + net["place"][1][count - 1 - place]
            + net["exit"][0][heights[0]]
        )
    return _Holding(hand, cards)
