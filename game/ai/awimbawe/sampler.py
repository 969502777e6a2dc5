"""Deals of Awimbawé that agree with what one seat has seen."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import comb, prod
from random import Random
from typing import NamedTuple

from game.ai.awimbawe.tells import tells
from game.ai.beliefs import likeliest_first, odds_of
from game.rules.awimbawe.cards import DECK, SKY, Card, Suit
from game.rules.awimbawe.side import Side
from game.rules.awimbawe.state import AwimbaweState
from game.rules.awimbawe.view import AwimbaweView, Held


class Lack(NamedTuple):
    """The rival did not play these suits when it had to: any in its hand were blocked then."""

    suits: frozenset[Suit]
    blocks: int
    """The blocks that no card played since accounts for."""
    cards: int
    """The hand cards on which those blocks may have lain."""

    def likelihood(self, hand: Sequence[Card]) -> float:
        """The chance that the snake's blind picks hit all that `hand` holds of these suits."""
        held = sum(card.suit in self.suits for card in hand)
        return comb(self.blocks, held) / comb(self.cards, held)


class Sampler:
    """Fills in the cards that a seat cannot see, in keeping with its view and with the tells."""

    def __init__(self, view: AwimbaweView, weights: Mapping[str, float]) -> None:
        self._view, self._weights = view, weights
        self._rival = 1 - view.viewer
        self._unseen = unseen(view)
        lacks = list(_lacks(view, self._rival))
        void = {suit for lack in lacks if not lack.blocks for suit in lack.suits}
        self.holdable = [card for card in self._unseen if card.suit not in void]
        self._doubts = [lack for lack in lacks if lack.blocks]

    def guess(self, rng: Random) -> AwimbaweState:
        view, hand = self._view, self._rival_hand(rng)
        buried = [card for card in self._unseen if card not in hand]
        rng.shuffle(buried)
        world = AwimbaweState(view.players, view.ruleset)
        world.actor, world.scores = view.actor, list(view.scores)
        world.phase, world.round, world.round_loser = view.phase, view.round, view.round_loser
        world.trick, world.played = view.trick, view.played
        world.last_winner, world.next_leader = view.last_winner, view.next_leader
        world.sides = (self._side(0, hand, buried), self._side(1, hand, buried))
        return world

    @cached_property
    def _odds(self) -> dict[Card, float]:
        return {card: odds_of(tells(self._view, card), self._weights) for card in self.holdable}

    def _rival_hand(self, rng: Random) -> list[Card]:
        size = len(self._view.hands[self._rival])
        while True:
            hand = likeliest_first(self.holdable, self._odds.__getitem__, rng)[:size]
            if rng.random() < prod(doubt.likelihood(hand) for doubt in self._doubts):
                rng.shuffle(hand)  # A block lies on any of them alike.
                return hand

    def _side(self, seat: int, hand: list[Card], buried: list[Card]) -> Side:
        """Fills the seat's hidden places from `hand` and `buried`, and uses those cards up."""
        side = Side()

        def fill(places: Sequence[Held], hidden: list[Card]) -> list[Card]:
            cards = [held.card or hidden.pop() for held in places]
            for held, card in zip(places, cards, strict=True):
                if held.face_down:
                    side.face_down.add(card)
                if held.blocked:
                    side.blocked += (card,)
            return cards

        side.hand = fill(self._view.hands[seat], hand)
        side.piles = [fill(pile, buried) for pile in self._view.piles[seat]]
        side.taken = self._view.taken[seat]
        return side


def unseen(view: AwimbaweView) -> list[Card]:
    seen = {laid.card for laid in view.played + view.trick}.union(
        (held.card for held in view.hands[view.viewer] if held.card),
        (held.card for piles in view.piles for pile in piles for held in pile if held.card),
    )
    return [card for card in DECK if card not in seen]


def _lacks(view: AwimbaweView, rival: int) -> Iterator[Lack]:
    history = view.played + view.trick
    for index in range(1, len(history), 2):
        led, answer = history[index - 1].card, history[index]
        if answer.seat == rival and answer.card.suit is not led.suit:
            suits = frozenset({led.suit, SKY} - {answer.card.suit})
            since = [
                laid.card for laid in history[index + 1 :] if laid.seat == rival and laid.from_hand
            ]
            shown = sum(card.suit in suits for card in since)
            cards = len(view.hands[rival]) + len(since)
            yield Lack(suits, answer.hand_blocks - shown, cards - shown)
