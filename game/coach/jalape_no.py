"""Reasons in Jalape-NO!: who takes the trick, and where the peppers go."""

from collections.abc import Iterable, Iterator
from random import Random

from game.coach import words
from game.coach.reasoner import Reasoner, Trial
from game.narration.jalape_no.narrator import card_name
from game.rules import Event, Step
from game.rules.jalape_no import events
from game.rules.jalape_no.cards import PEPPERS, Card, points
from game.rules.jalape_no.state import JalapeNoState
from game.rules.jalape_no.steps import Play
from game.rules.jalape_no.view import JalapeNoView
from game.text import Message

_TRICK, _POINT = 0.4, 0.06
"""Weights, where a pepper that is taken counts 1."""


class JalapeNoReasoner(Reasoner[JalapeNoView, JalapeNoState]):
    """Compares the cards of one decision of Jalape-NO!"""

    for_points = True

    @property
    def round(self) -> int:
        return self.view.round

    def name(self, step: Step) -> Message:
        return words.THE_CARD.format(card=card_name(_card(step)))

    def plain_facts(self, better: Step, worse: Step) -> Iterator[Message]:
        card, other, view = _card(better), _card(worse), self.view
        if card.is_pepper and (view.trick or self._rivals_ranks(card)):
            if not other.is_pepper:
                yield words.SHEDS_PEPPER
            elif points([card], view.piles[self.seat]) > points([other], view.piles[self.seat]):
                yield words.HOTTER_PEPPER
        if not view.trick:
            if self._rivals_ranks(card) and not self._rivals_ranks(other):
                yield words.NOBODY_FOLLOWS
            elif self._is_lowest(card) and not self._is_lowest(other):
                yield words.LOWEST_LEFT
        elif self._overtakes(card):
            if card.rank > other.rank and self._is_free(card):
                yield words.TAKES_SAFELY
        elif self._overtakes(other):
            yield from self._dangers(other)
        elif card.colour is other.colour and card.rank > other.rank and not other.is_pepper:
            yield words.SHEDS_HIGHER

    def lesser_facts(self, better: Step, worse: Step) -> Iterator[Message]:
        card, other, view = _card(better), _card(worse), self.view
        ducks = view.winning is not None and not self._overtakes(card)
        if ducks and self._overtakes(other):
            yield words.DUCKS
        if self._is_last(card) and not self._is_last(other) and self._rivals_ranks(card):
            yield words.LAST_OF_COLOUR
        if ducks and view.winning and card.colour is not other.colour:
            pepper, taker = PEPPERS[card.colour], view.winning.seat
            if pepper in view.peppers[taker]:
                rival = self.names[taker]
                yield words.FEEDS_RIVALS_PEPPER.format(name=rival, card=card_name(pepper))
        if card.rank > other.rank and _mostly(n < card.rank for n in self._rivals_ranks(card)):
            yield words.SHEDS_HIGH_CARD
        between = any(card.rank < rank < other.rank for rank in self._rivals_ranks(card))
        if between and card.colour is other.colour and not ducks and view.to_play[1:]:
            yield words.STAYS_LOW
        low = not other.is_pepper and _mostly(n > other.rank for n in self._rivals_ranks(other))
        if card.rank > other.rank and low:
            yield words.KEEPS_LOW_CARD

    def trial(self, world: JalapeNoState, step: Step, rng: Random) -> Trial:
        """To the end of the round."""
        world.advance(step)
        self.model.simulate(world, rng)
        _, cards, winner = world.tricks[len(self.view.tricks)]
        taken, cost = winner == self.seat, world.sheet[-1][self.seat]
        outcomes = {
            words.FEWER_PEPPERS: -float(taken and any(card.is_pepper for card in cards)),
            words.FEWER_TRICKS: -_TRICK * taken,
            words.FEWER_POINTS: -_POINT * cost,
        }
        return Trial(outcomes, -cost)

    def harm(self, event: Event) -> float:
        match event:
            case events.PeppersWon(self.seat):
                return 4
            case events.PepperLaidOut(self.seat) | events.RoundScored():
                return 3
            case events.TrickDecided(self.seat):
                return 2
            case events.TrickDecided():
                return 1
        return 0

    def _dangers(self, card: Card) -> Iterator[Message]:
        """Of playing a card that would be winning the trick."""
        view, pepper = self.view, PEPPERS[card.colour]
        beaten = view.to_play[1:] and any(rank > card.rank for rank in self._rivals_ranks(card))
        if any(laid.card.is_pepper for laid in view.trick):
            yield words.COULD_TAKE_PEPPER if beaten else words.WOULD_TAKE_PEPPER
        for seat in view.to_play[1:]:
            if pepper in view.peppers[seat]:
                yield words.PEPPER_MAY_COME.format(name=self.names[seat], card=card_name(pepper))
        if pepper in view.peppers[self.seat]:
            yield words.FEEDS_OWN_PEPPER.format(card=card_name(pepper))

    def _overtakes(self, card: Card) -> bool:
        winning = self.view.winning
        return bool(winning and card.colour is winning.card.colour and card > winning.card)

    def _is_free(self, card: Card) -> bool:
        """Whether the card ends a trick that adds nothing to the seat's points."""
        view = self.view
        cards = [card, *(laid.card for laid in view.trick)]
        hot = any(c.is_pepper or PEPPERS[c.colour] in view.peppers[self.seat] for c in cards)
        return not view.to_play[1:] and not hot

    def _is_lowest(self, card: Card) -> bool:
        return min(self._rivals_ranks(card), default=0) > card.rank

    def _is_last(self, card: Card) -> bool:
        """Whether it leaves the seat a hand without its colour, and no pepper of it."""
        hand = [each for each in self.view.hands[self.seat] if each]
        alone = [each for each in hand if each.colour is card.colour] == [card]
        return alone and len(hand) > 1 and PEPPERS[card.colour] not in self.view.peppers[self.seat]

    def _rivals_ranks(self, card: Card) -> list[int]:
        """Of the cards of its colour in the other hands."""
        return [each.rank for each in self.view.unseen if each.colour is card.colour]


def _mostly(truths: Iterable[bool]) -> bool:
    return sum(1 if each else -1 for each in truths) > 0


def _card(step: Step) -> Card:
    assert isinstance(step, Play)
    return step.card
