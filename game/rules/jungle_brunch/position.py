"""Where every card of Jungle Brunch lies, and how much of that each viewer sees."""

from typing import Self

from game.rules.jungle_brunch.cards import ANIMAL_ORDER, PLANT_ORDER, Animal, Food, Plant
from game.rules.jungle_brunch.diners import PLACES, Diner, Place
from game.rules.jungle_brunch.lunch import Lunch
from game.rules.jungle_brunch.ruleset import JungleBrunchRuleset
from game.rules.jungle_brunch.view import JungleBrunchView, Pair, Phase
from game.rules.seats import sees
from game.rules.state import State

NO_LUNCH = Lunch({})
"""Stands in until the cards are revealed. It is never changed, so all states can share it."""


class Position(State):
    """Holds where every card lies, copies it, and cuts it down to a view."""

    __slots__ = (
        "acting",
        "attackers",
        "decks",
        "fierce_hunter",
        "food",
        "hands",
        "leader",
        "lunch",
        "pairs",
        "phase",
        "plant_deck",
        "plants",
        "round",
        "spent",
    )

    ruleset: JungleBrunchRuleset

    def __init__(self, players: int, ruleset: JungleBrunchRuleset) -> None:
        super().__init__(players, ruleset)
        self.phase = Phase.DECK
        self.round = self.leader = 0
        self.fierce_hunter: int | None = None
        self.decks: list[tuple[Animal, ...]] = [()] * players
        """Top card first, like the plant deck."""
        self.plant_deck: tuple[Plant, ...] = ()
        self.plants: list[Plant] = []
        self.hands: list[list[Animal]] = [[] for _ in range(players)]
        self.pairs: list[tuple[Animal, ...]] = [()] * players
        """By seat: nothing yet, or the face-up and the face-down card."""
        self.lunch = NO_LUNCH
        self.acting: Place | None = None
        self.food: list[tuple[Food, ...]] = [()] * players
        self.spent: list[tuple[Animal, ...]] = [()] * players
        self.attackers: list[int | None] = [None] * players

    def copy(self) -> Self:
        twin = self._blank_copy()
        twin.phase = self.phase
        twin.round = self.round
        twin.leader = self.leader
        twin.fierce_hunter = self.fierce_hunter
        twin.decks = self.decks[:]
        twin.plant_deck = self.plant_deck
        twin.plants = self.plants[:]
        twin.hands = [hand[:] for hand in self.hands]
        twin.pairs = self.pairs[:]
        twin.lunch = self.lunch.copy() if self.lunch.animals else NO_LUNCH
        twin.acting = self.acting
        twin.food = self.food[:]
        twin.spent = self.spent[:]
        twin.attackers = self.attackers[:]
        return twin

    def view(self, viewer: int) -> JungleBrunchView:
        revealed = bool(self.lunch.animals)
        return JungleBrunchView(
            ruleset=self.ruleset,
            viewer=viewer,
            actor=self.actor,
            scores=tuple(self.scores),
            winners=self.winners,
            phase=self.phase,
            round=self.round,
            leader=self.leader,
            fierce_hunter=self.fierce_hunter,
            plants=tuple(sorted(self.plants, key=PLANT_ORDER)),
            unseen_plants=tuple(sorted(self.plant_deck, key=PLANT_ORDER)),
            hands=tuple(
                tuple(sorted(hand, key=ANIMAL_ORDER)) if sees(viewer, seat) else (None,) * len(hand)
                for seat, hand in enumerate(self.hands)
            ),
            pairs=tuple(
                Pair(pair[0], pair[1] if revealed or sees(viewer, seat) else None) if pair else None
                for seat, pair in enumerate(self.pairs)
            ),
            diners=self.diners_by_seat() if revealed else (),
            queue=self.lunch.queue,
            lineup=self.lunch.lineup() if revealed else (),
            acting=self.acting,
            food=tuple(self.food),
            spent=tuple(self.spent),
            attackers=tuple(self.attackers),
        )

    def diners_by_seat(self) -> tuple[tuple[Diner, ...], ...]:
        return tuple(tuple(map(self.lunch.diner, pair)) for pair in PLACES[: self.players])
