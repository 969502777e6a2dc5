"""Hands and decks of LumberJerks that agree with what one seat has seen."""

from collections import Counter
from random import Random

from game.rules.lumberjerks.cards import JERKS
from game.rules.lumberjerks.state import LumberJerksState
from game.rules.lumberjerks.view import LumberJerksView


class Sampler:
    """Fills in the cards that a seat cannot see, at random and in keeping with its view."""

    def __init__(self, view: LumberJerksView) -> None:
        self._view = view
        self._seen = seen = LumberJerksState(view.players, view.ruleset)
        seen.actor, seen.scores, seen.phase = view.actor, list(view.scores), view.phase
        seen.chopper, seen.again, seen.die = view.chopper, view.again, view.die or 0
        seen.super_axe, seen.rubber_axe = view.super_axe, view.rubber_axe
        seen.wildlife, seen.hippies = list(view.wildlife), list(view.hippies)
        seen.aim, seen.theft, seen.loot = view.aim, view.theft, view.loot
        seen.discards, seen.sure_jerks = list(view.discards), list(view.sure_jerks)
        seen.hands = [[card for card in hand if card] for hand in view.hands]
        seen.unshuffled, seen.attackers = view.unshuffled, list(view.attackers)
        for thief, _, card in view.loot:
            seen.hands[thief].append(card)
        placed = Counter(card for hand in seen.hands for card in hand)
        held = Counter(view.unshuffled) - placed
        self._held = list(held.elements())
        """Sure to be in some hidden hand."""
        loot = Counter(loot.card for loot in view.loot)
        seen.deck = list((Counter(view.unseen) - loot - held).elements())

    def guess(self, rng: Random) -> LumberJerksState:
        while True:
            world = self._seen.copy()
            if self._place_known(world, rng):
                rng.shuffle(world.deck)
                for seat in self._gaps(world):
                    world.hands[seat].append(world.deck.pop())
                return world

    def _place_known(self, world: LumberJerksState, rng: Random) -> bool:
        """Deals the cards about which something is known. False if they came to lie wrongly."""
        seats = rng.sample(self._gaps(world), len(self._held))
        for seat, card in zip(seats, self._held, strict=True):
            world.hands[seat].append(card)
        for hand, places, sure in zip(world.hands, self._view.hands, world.sure_jerks, strict=True):
            while sure and sum(card in JERKS for card in hand) < sure:
                jerks = [card for card in world.deck if card in JERKS]
                if not jerks or len(hand) == len(places):
                    return False
                hand.append(rng.choice(jerks))
                world.deck.remove(hand[-1])
        return True

    def _gaps(self, world: LumberJerksState) -> list[int]:
        """Each seat, as often as its hand is short of a card."""
        return [
            seat
            for seat, places in enumerate(self._view.hands)
            for _ in range(len(places) - len(world.hands[seat]))
        ]
