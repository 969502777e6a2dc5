"""Where every card of Awimbawé lies, and how much of that each viewer sees."""

from typing import Self

from game.rules.awimbawe.cards import SKY, Card
from game.rules.awimbawe.ruleset import AwimbaweRuleset
from game.rules.awimbawe.side import Side
from game.rules.awimbawe.view import AwimbaweView, Laid, Phase
from game.rules.seats import ALL_SEEING, sees
from game.rules.state import State


class Position(State):
    """Holds where every card lies, copies it, and cuts it down to a view."""

    __slots__ = (
        "last_winner",
        "next_leader",
        "phase",
        "played",
        "round",
        "round_loser",
        "sides",
        "trick",
    )

    ruleset: AwimbaweRuleset

    def __init__(self, players: int, ruleset: AwimbaweRuleset) -> None:
        super().__init__(players, ruleset)
        self.phase = Phase.DEAL
        self.round = 0
        self.sides = (Side(), Side())
        self.trick: tuple[Laid, ...] = ()
        self.played: tuple[Laid, ...] = ()
        self.last_winner: int | None = None
        self.next_leader: int | None = None
        self.round_loser: int | None = None

    def copy(self) -> Self:
        twin = self._blank_copy()
        twin.phase = self.phase
        twin.round = self.round
        twin.sides = (self.sides[0].copy(), self.sides[1].copy())
        twin.trick = self.trick
        twin.played = self.played
        twin.last_winner = self.last_winner
        twin.next_leader = self.next_leader
        twin.round_loser = self.round_loser
        return twin

    def view(self, viewer: int) -> AwimbaweView:
        return AwimbaweView(
            ruleset=self.ruleset,
            viewer=viewer,
            actor=self.actor,
            scores=tuple(self.scores),
            winners=self.winners,
            phase=self.phase,
            round=self.round,
            hands=tuple(side.hand_seen(sees(viewer, seat)) for seat, side in enumerate(self.sides)),
            piles=tuple(side.piles_seen(viewer == ALL_SEEING) for side in self.sides),
            trick=self.trick,
            played=self.played,
            taken=tuple(side.taken for side in self.sides),
            last_winner=self.last_winner,
            next_leader=self.next_leader,
            round_loser=self.round_loser,
        )

    def playable(self) -> list[Card]:
        """The cards that the acting seat may play."""
        cards = self.sides[self.actor].usable()
        if not self.trick:
            return cards
        led = self.trick[0].card.suit
        return (
            [card for card in cards if card.suit is led]
            or [card for card in cards if card.suit is SKY]
            or cards
        )
