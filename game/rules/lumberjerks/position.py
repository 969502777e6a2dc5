"""Where every card of LumberJerks lies, and how much of that each viewer sees."""

from typing import Self

from game.rules.lumberjerks.cards import Card, in_order
from game.rules.lumberjerks.odds import Swing
from game.rules.lumberjerks.ruleset import LumberJerksRuleset
from game.rules.lumberjerks.view import RESPONSE_PHASES, Aim, Loot, LumberJerksView, Phase, Theft
from game.rules.seats import CHANCE, sees
from game.rules.state import State


class Position(State):
    """Holds where every card lies, copies it, and cuts it down to a view."""

    __slots__ = (
        "again",
        "aim",
        "attackers",
        "chopper",
        "deck",
        "die",
        "discards",
        "hands",
        "hippies",
        "loot",
        "phase",
        "rubber_axe",
        "super_axe",
        "sure_jerks",
        "theft",
        "unshuffled",
        "wildlife",
    )

    ruleset: LumberJerksRuleset

    def __init__(self, players: int, ruleset: LumberJerksRuleset) -> None:
        super().__init__(players, ruleset)
        self.phase = Phase.DEAL
        self.chopper = 0
        self.again = self.super_axe = self.rubber_axe = False
        self.die = 0
        """0 until the first roll."""
        self.deck: list[Card] = []
        """Top card last."""
        self.discards: list[Card] = []
        self.hands: list[list[Card]] = [[] for _ in range(players)]
        self.wildlife: list[tuple[Card, ...]] = [()] * players
        self.hippies = [False] * players
        self.aim: tuple[Card, int] | None = None
        self.theft: Theft | None = None
        self.loot: tuple[Loot, ...] = ()
        self.sure_jerks = [0] * players
        self.unshuffled: tuple[Card, ...] = ()
        self.attackers: list[int | None] = [None] * players

    def copy(self) -> Self:
        twin = self._blank_copy()
        twin.phase = self.phase
        twin.chopper = self.chopper
        twin.again = self.again
        twin.super_axe = self.super_axe
        twin.rubber_axe = self.rubber_axe
        twin.die = self.die
        twin.deck = self.deck[:]
        twin.discards = self.discards[:]
        twin.hands = [hand[:] for hand in self.hands]
        twin.wildlife = self.wildlife[:]
        twin.hippies = self.hippies[:]
        twin.aim = self.aim
        twin.theft = self.theft
        twin.loot = self.loot
        twin.sure_jerks = self.sure_jerks[:]
        twin.unshuffled = self.unshuffled
        twin.attackers = self.attackers[:]
        return twin

    def view(self, viewer: int) -> LumberJerksView:
        # Being asked gives away that a seat holds a Jerk card.
        responding = self.actor >= 0 and self.phase in RESPONSE_PHASES
        asked_in_secret = responding and not sees(viewer, self.actor)
        return LumberJerksView(
            ruleset=self.ruleset,
            viewer=viewer,
            actor=CHANCE if asked_in_secret else self.actor,
            scores=tuple(self.scores),
            winners=self.winners,
            phase=self.phase,
            chopper=self.chopper,
            again=self.again,
            super_axe=self.super_axe,
            rubber_axe=self.rubber_axe,
            die=self.die or None,
            hands=tuple(
                in_order(hand) if sees(viewer, seat) else (None,) * len(hand)
                for seat, hand in enumerate(self.hands)
            ),
            wildlife=tuple(self.wildlife),
            hippies=tuple(self.hippies),
            deck_size=len(self.deck),
            discards=tuple(self.discards),
            aim=Aim(*self.aim) if self.aim else None,
            theft=self.theft,
            loot=tuple(loot for loot in self.loot if sees(viewer, loot.victim)),
            sure_jerks=tuple(self.sure_jerks),
            unshuffled=self.unshuffled,
            attackers=tuple(self.attackers),
        )

    @property
    def swing(self) -> Swing:
        return Swing(
            self.ruleset.penalty(self.wildlife[self.chopper]), self.super_axe, self.rubber_axe
        )
