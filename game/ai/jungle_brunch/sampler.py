"""Decks, hands and face-down cards of Jungle Brunch that agree with what one seat has seen."""

from itertools import combinations, count
from math import exp
from random import Random

from game.ai.jungle_brunch.policy import Policy, Shown, Table
from game.ai.jungle_brunch.rollout import face_up
from game.ai.network import output
from game.rules.jungle_brunch.cards import Animal, may_pair
from game.rules.jungle_brunch.lunch import Lunch
from game.rules.jungle_brunch.state import JungleBrunchState
from game.rules.jungle_brunch.view import JungleBrunchView
from game.rules.seats import clockwise

_TEMPERATURE = 1.0
"""In points: a rival is taken to play a pair that is this much better e times as often."""
_PATIENCE = 4
"""Hands, after which the face-up card is taken as given, however odd a choice it was."""


class Sampler:
    """Fills in the cards that a seat cannot see, in keeping with its view and with good play."""

    def __init__(self, view: JungleBrunchView, policy: Policy) -> None:
        self._view = view
        self._unseen = [view.unseen(seat) for seat in range(view.players)]
        self._seen = seen = JungleBrunchState(view.players, view.ruleset)
        seen.actor, seen.scores, seen.phase = view.actor, list(view.scores), view.phase
        seen.round, seen.leader, seen.fierce_hunter = view.round, view.leader, view.fierce_hunter
        seen.plants, seen.food, seen.spent = list(view.plants), list(view.food), list(view.spent)
        seen.acting, seen.attackers = view.acting, list(view.attackers)
        if view.diners:
            seen.lunch = _lunch(view)
        self.table = Table(policy, seen)

    def guess(self, rng: Random) -> JungleBrunchState:
        view, world = self._view, self._seen.copy()
        world.plant_deck = tuple(rng.sample(view.unseen_plants, view.plants_left))
        for seat in clockwise(view.leader, view.players):
            cards = list(self._unseen[seat])
            rng.shuffle(cards)
            if pair := view.pairs[seat]:
                up, down = pair
                down = down or self._hidden(seat, up, cards, face_up(world), rng)
                world.pairs[seat] = (up, down)
            world.hands[seat] = [card or cards.pop() for card in view.hands[seat]]
            world.decks[seat] = tuple(cards)
        return world

    def _hidden(
        self, seat: int, up: Animal, cards: list[Animal], shown: Shown, rng: Random
    ) -> Animal:
        """Takes the face-down card out of `cards`, and leaves the rest of that hand at their end.

        It deals the seat hands until the policy would play `up` from one of them.
        """
        held = len(self._view.hands[seat]) + 1
        for tries in count(1):
            hand = [up, *cards[-held:]]
            pairs = [pair for pair in combinations(hand, 2) if may_pair(*pair)]
            if tries >= _PATIENCE:
                pairs = [pair for pair in pairs if pair[0] == up]
            if pairs:
                options = self.table.options(seat, hand, shown, pairs)
                odds = [exp(output(option) / _TEMPERATURE) for option in options]
                ((first, down),) = rng.choices(pairs, odds)
                if first == up:
                    break
            rng.shuffle(cards)
        del cards[cards.index(down, -held)]
        return down


def _lunch(view: JungleBrunchView) -> Lunch:
    lunch = Lunch(view.shown)
    lunch.herds = tuple(up.seat for up in lunch.matched_pairs())
    lunch.queue = view.queue
    for diner in map(view.diner, lunch.animals):
        lunch.fates[diner.place] = diner.fate
        if diner.strength is not None:
            lunch.strengths[diner.place] = diner.strength
        if diner.bat:
            lunch.bats[diner.place] = diner.bat
        if diner.meal:
            lunch.meals[diner.place] = diner.meal
        if diner.prey:
            lunch.catches += ((diner.place, diner.prey),)
    return lunch
