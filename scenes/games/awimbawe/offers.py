"""What a person may do at the Awimbawé table."""

from collections.abc import Iterator, Sequence

from game.rules import Step
from game.rules.awimbawe import steps
from game.rules.awimbawe.cards import PILES
from game.rules.awimbawe.view import AwimbaweView, Phase
from game.rules.steps import PASS
from scenes.games.awimbawe import words
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece
from scenes.table.avatar import seat_shape
from scenes.table.offers import Choice, Gesture, Offer
from scenes.table.table import Offers

_BUTTON = 292


class AwimbaweOffers(Offers[AwimbaweView]):
    """A card is dragged to the trick. A power is a pair of buttons, or is aimed at the rival."""

    def make(self, view: AwimbaweView, legal: Sequence[Step]) -> Iterator[Offer]:
        seat, home, row = view.actor, self.context.home, self.context.map["choices"]
        # One button on either side of the question, each on a seat's side.
        left, right = row.cut_left(_BUTTON)[0], row.cut_right(_BUTTON)[0]
        sides = {home: left, 1 - home: right}
        match view.phase:
            case Phase.PLAY:
                yield from self._plays(seat)
            case Phase.EAGLE:
                yield Choice(
                    steps.FIGHT, left, words.FIGHT, words.FIGHT_NOTE, self.context.art("fight")
                )
                yield Choice(
                    steps.FLEE, right, words.FLEE, words.FLEE_NOTE, self.context.art("flee")
                )
            case Phase.RHINOCEROS:
                yield from self._pushes(1 - seat)
                yield Choice(PASS, sides[seat], words.NO_PUSH)
            case Phase.SNAKE:
                yield from self._blocks(1 - seat)
                yield Choice(PASS, sides[seat], words.NO_BLOCK)
            case _:
                for leader in (1 - seat, seat):
                    label = words.LEADS.format(name=self.context.names[leader])
                    yield Choice(steps.Lead(leader), sides[leader], label, icon=seat_shape(leader))

    def _plays(self, seat: int) -> Iterator[Gesture]:
        for piece in (*self._tops(seat).values(), *self.stage.lying(("hand", seat))):
            if piece.about:
                yield Gesture(steps.Play(piece.about), piece, self.context.map["trick"].inset(0, 2))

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
        box = self.context.spot(f"pile{pile}", seat).inset(-4, -7)
        return Box(box.x, box.y - 14, box.w, box.h + 14)
