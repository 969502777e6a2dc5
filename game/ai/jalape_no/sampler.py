"""Deals of Jalape-NO! that agree with what one seat has seen.

Dealing card by card around the known voids would favour some deals, and dealing afresh until they
hold can take millions of tries at a big table. So one fitting deal is found and then stirred, by
moves that are as likely as their undoing, which makes all fitting deals equally likely.
"""

from random import Random

from game.rules.jalape_no.cards import Card
from game.rules.jalape_no.state import JalapeNoState
from game.rules.jalape_no.view import JalapeNoView

_FIRST_STIRS = 8


class Sampler:
    """Fills in the cards that a seat cannot see, at random and in keeping with its view."""

    def __init__(self, view: JalapeNoView) -> None:
        self._view = view
        self._voids = view.voids
        self._rivals = [seat for seat, hand in enumerate(view.hands) if None in hand]
        self._hands = [[card for card in hand if card] for hand in view.hands]
        self._stirs = _FIRST_STIRS
        for card in view.unseen:
            self._place(card, set())

    def guess(self, rng: Random) -> JalapeNoState:
        for _ in range(self._stirs if len(self._rivals) > 1 else 0):
            self._stir(rng)
        self._stirs = 1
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
        if len(seats) > 2:
            self._pass_round(seats[: rng.randint(3, len(seats))], rng)

    def _redeal(self, one: int, other: int, rng: Random) -> None:
        """Shuffles between two hands the cards that either of them may hold."""
        barred = self._voids[one] | self._voids[other]
        first, second = self._hands[one], self._hands[other]
        loose = [card for card in first + second if card.colour not in barred]
        rng.shuffle(loose)
        for hand in (first, second):
            hand[:] = [card if card.colour in barred else loose.pop() for card in hand]

    def _pass_round(self, seats: list[int], rng: Random) -> None:
        """Each seat hands one card on: some deals cannot be reached two hands at a time."""
        places = [(seat, rng.randrange(len(self._hands[seat]))) for seat in seats]
        cards = [self._hands[seat][index] for seat, index in places]
        moves = list(zip(places, [cards[-1], *cards[:-1]], strict=True))
        if all(card.colour not in self._voids[seat] for (seat, _), card in moves):
            for (seat, index), card in moves:
                self._hands[seat][index] = card
