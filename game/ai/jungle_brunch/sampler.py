"""Decks, hands and face-down cards of Jungle Brunch that agree with what one seat has seen."""

from random import Random

from game.rules.jungle_brunch.cards import may_pair
from game.rules.jungle_brunch.lunch import Lunch
from game.rules.jungle_brunch.state import JungleBrunchState
from game.rules.jungle_brunch.view import JungleBrunchView


class Sampler:
    """Fills in the cards that a seat cannot see, at random and in keeping with its view."""

    def __init__(self, view: JungleBrunchView) -> None:
        self._view = view
        self._unseen = [view.unseen(seat) for seat in range(view.players)]
        self._seen = seen = JungleBrunchState(view.players, view.ruleset)
        seen.actor, seen.scores, seen.phase = view.actor, list(view.scores), view.phase
        seen.round, seen.leader, seen.fierce_hunter = view.round, view.leader, view.fierce_hunter
        seen.plants, seen.food, seen.spent = list(view.plants), list(view.food), list(view.spent)
        seen.acting = view.acting
        if view.diners:
            seen.lunch = _lunch(view)

    def guess(self, rng: Random) -> JungleBrunchState:
        view, world = self._view, self._seen.copy()
        world.plant_deck = tuple(rng.sample(view.unseen_plants, view.plants_left))
        for seat, unseen in enumerate(self._unseen):
            cards = list(unseen)
            if pair := view.pairs[seat]:
                up, down = pair
                if down is None:
                    down = rng.choice([card for card in cards if may_pair(up, card)])
                    cards.remove(down)
                world.pairs[seat] = (up, down)
            rng.shuffle(cards)
            world.hands[seat] = [card or cards.pop() for card in view.hands[seat]]
            world.decks[seat] = tuple(cards)
        return world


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
