"""Deals of Jalape-NO! that agree with what one seat has seen.

Dealing card by card around the known voids would favour some deals, and dealing afresh until they
hold can take millions of tries at a big table. So one fitting deal is found and then stirred, by
moves that are as likely as their undoing, which makes all fitting deals equally likely.
With the weights of tells, the moves favour the deals that explain what the rivals chose to play.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from math import prod
from random import Random

from game.ai.beliefs import likeliest_first, odds_of
from game.ai.jalape_no.tells import tells
from game.rules.jalape_no.cards import Card
from game.rules.jalape_no.state import JalapeNoState
from game.rules.jalape_no.view import JalapeNoView

_FIRST_STIRS = 8


class Sampler:
    """Fills in the cards that a seat cannot see, at random and in keeping with its view."""

    def __init__(self, view: JalapeNoView, weights: Mapping[str, float]) -> None:
        self._view, self._weights = view, weights
        self._voids = view.voids
        self._rivals = [seat for seat, hand in enumerate(view.hands) if None in hand]
        self._hands = [[card for card in hand if card] for hand in view.hands]
        self._stirs = _FIRST_STIRS
        for card in view.unseen:
            self._place(card, set())

    def guess(self, rng: Random) -> JalapeNoState:
        if len(self._rivals) == 2:
            self._redeal(self._rivals[0], self._rivals[1], rng)
        elif len(self._rivals) > 2:
            for _ in range(self._stirs):
                self._stir(rng)
            self._stirs = 1
        return self.any_world()

    def any_world(self) -> JalapeNoState:
        """One that fits the view, however unlikely."""
        view, world = self._view, JalapeNoState(self._view.players, self._view.ruleset)
        world.actor, world.scores, world.sheet = view.actor, list(view.scores), view.sheet
        world.phase, world.round = view.phase, view.round
        world.opener, world.leader, world.tricks = view.opener, view.leader, view.tricks
        world.hands = [hand[:] for hand in self._hands]
        world.peppers, world.piles = list(view.peppers), list(view.piles)
        world.trick = tuple(laid.card for laid in view.trick)
        if view.winning:
            world.winner, world.best = view.winning
        return world

    @cached_property
    def _odds(self) -> dict[tuple[int, Card], float]:
        told = tells(self._view).items()
        return defaultdict(lambda: 1.0, {key: odds_of(each, self._weights) for key, each in told})

    def _place(self, card: Card, asked: set[int]) -> bool:
        """Finds the card a hand, which if it is full must pass one of its own cards on."""
        seats = [s for s in self._rivals if s not in asked and card.colour not in self._voids[s]]
        for seat in seats:
            if len(self._hands[seat]) < len(self._view.hands[seat]):
                self._hands[seat].append(card)
                return True
        asked.update(seats)
        for seat in seats:
            for index, other in enumerate(self._hands[seat]):
                if self._place(other, asked):
                    self._hands[seat][index] = card
                    return True
        return False

    def _stir(self, rng: Random) -> None:
        seats = rng.sample(self._rivals, len(self._rivals))
        for index, seat in enumerate(seats):
            self._redeal(seat, seats[index - 1], rng)
        self._pass_round(seats[: rng.randint(3, len(seats))], rng)

    def _redeal(self, one: int, other: int, rng: Random) -> None:
        """Shuffles between two hands the cards that either of them may hold."""
        barred = self._voids[one] | self._voids[other]
        first, second = self._hands[one], self._hands[other]
        loose = [card for card in first + second if card.colour not in barred]
        odds = self._odds
        loose = likeliest_first(loose, lambda card: odds[other, card] / odds[one, card], rng)
        for hand in (first, second):
            hand[:] = [card if card.colour in barred else loose.pop() for card in hand]

    def _pass_round(self, seats: list[int], rng: Random) -> None:
        """Each seat hands one card on: some deals cannot be reached two hands at a time."""
        places = [(seat, rng.randrange(len(self._hands[seat]))) for seat in seats]
        cards = [self._hands[seat][index] for seat, index in places]
        moves = list(zip(places, [cards[-1], *cards[:-1]], strict=True))
        if any(card.colour in self._voids[seat] for (seat, _), card in moves):
            return
        before = prod(self._odds[each] for each in zip(seats, cards, strict=True))
        if rng.random() * before < prod(self._odds[seat, card] for (seat, _), card in moves):
            for (seat, index), card in moves:
                self._hands[seat][index] = card
