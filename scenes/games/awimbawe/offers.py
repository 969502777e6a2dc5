"""What a person may do at the Awimbawé table."""

from collections.abc import Iterator, Sequence

from game.rules import Step
from game.rules.awimbawe import steps
from game.rules.awimbawe.cards import (
    PILES,
)
from game.rules.awimbawe.view import AwimbaweView, Phase
from game.rules.steps import PASS
from scenes.games.awimbawe import words
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece
from scenes.table.avatar import seat_shape
from scenes.table.offers import Choice, Gesture, Offer
from scenes.table.table import Offers


class AwimbaweOffers(Offers[AwimbaweView]):
    """A card is dragged to the trick. A power is a pair of buttons, or is aimed at the rival."""

    def make(self, view: AwimbaweView, legal: Sequence[Step]) -> Iterator[Offer]:
        seat, (upper, lower) = view.actor, self.context.map["choices"].rows(2, 12)
        alone = self.context.map["choices"].inset(40, 50)
        match view.phase:
            case Phase.PLAY:
                yield from self._plays(seat)
            case Phase.EAGLE:
                yield Choice(
                    steps.FIGHT, upper, words.FIGHT, words.FIGHT_NOTE, self.context.art("fight")
                )
                yield Choice(
                    steps.FLEE, lower, words.FLEE, words.FLEE_NOTE, self.context.art("flee")
                )
            case Phase.RHINOCEROS:
                yield from self._pushes(1 - seat)
                yield Choice(PASS, alone, words.NO_PUSH)
            case Phase.SNAKE:
                yield from self._blocks(1 - seat)
                yield Choice(PASS, alone, words.NO_BLOCK)
            case _:
                for leader, box in ((1 - seat, upper), (seat, lower)):
                    label = words.LEADS.format(name=self.context.names[leader])
                    yield Choice(steps.Lead(leader), box, label, icon=seat_shape(leader))

    def _plays(self, seat: int) -> Iterator[Gesture]:
        for piece in (*self._tops(seat).values(), *self.stage.lying(("hand", seat))):
            if piece.about:
                yield Gesture(
                    steps.Play(piece.about), piece, self.context.map["trick"].inset(-30, -8)
                )

    def _pushes(self, rival: int) -> Iterator[Gesture]:
        for source, top in self._tops(rival).items():
            for target in range(PILES):
                yield Gesture(steps.Push(source, target), top, self._pile_area(rival, target))

    def _blocks(self, rival: int) -> Iterator[Gesture]:
        for pile, top in self._tops(rival).items():
            yield Gesture(steps.Block(pile), top)
        for piece in self.stage.lying(("hand", rival)):
            yield Gesture(steps.BLOCK_HAND, piece)

    def _tops(self, seat: int) -> dict[int, Piece]:
        """The top card of each pile that has one."""
        piles = (self.stage.lying(("pile", seat, pile)) for pile in range(PILES))
        return {pile: cards[-1] for pile, cards in enumerate(piles) if cards}

    def _pile_area(self, seat: int, pile: int) -> Box:
        box = self.context.spot(f"pile{pile}", seat).inset(-7)
        return Box(box.x, box.y - 14, box.w, box.h + 14)
