"""Hands and decks of LumberJerks that agree with what one seat has seen."""

from random import Random

from game.rules.lumberjerks.cards import JERKS
from game.rules.lumberjerks.state import LumberJerksState
from game.rules.lumberjerks.view import LumberJerksView


class Worlds:
    def __init__(self, view: LumberJerksView) -> None:
        self._view = view
        self._seen = seen = LumberJerksState(view.players, view.with_hippies)
        seen.actor, seen.scores, seen.phase = view.actor, list(view.scores), view.phase
        seen.chopper, seen.again, seen.die = view.chopper, view.again, view.die or 0
        seen.super_axe, seen.rubber_axe = view.super_axe, view.rubber_axe
        seen.wildlife, seen.hippies = list(view.wildlife), list(view.hippies)
        seen.aim, seen.theft, seen.loot = view.aim, view.theft, view.loot
        seen.discards, seen.sure_jerks = list(view.discards), list(view.sure_jerks)
        seen.hands = [[card for card in hand if card] for hand in view.hands]
        seen.deck = list(view.unseen)
        for thief, _, card in view.loot:
            seen.deck.remove(card)
            seen.hands[thief].append(card)

    def guess(self, rng: Random) -> LumberJerksState:
        world = self._seen.copy()
        deck = world.deck
        for hand, sure in zip(world.hands, world.sure_jerks, strict=True):
            while sum(card in JERKS for card in hand) < sure:
                hand.append(rng.choice([card for card in deck if card in JERKS]))
                deck.remove(hand[-1])
        rng.shuffle(deck)
        for hand, places in zip(world.hands, self._view.hands, strict=True):
            hand += [deck.pop() for _ in range(len(places) - len(hand))]
        return world
