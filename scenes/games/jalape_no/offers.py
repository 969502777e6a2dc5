"""What a person may do at the Jalape-NO! table."""

from collections.abc import Iterator, Sequence

from game.rules import Step
from game.rules.jalape_no.steps import Play
from game.rules.jalape_no.view import JalapeNoView
from scenes.table.offers import Gesture, Offer
from scenes.table.table import Offers


class JalapeNoOffers(Offers[JalapeNoView]):
    """Any card of the hand, and any of the seat's peppers, is dragged to the trick."""

    def make(self, view: JalapeNoView, legal: Sequence[Step]) -> Iterator[Offer]:
        for zone in ("hand", "peppers"):
            for piece in self.stage.lying((zone, view.actor)):
                yield Gesture(Play(piece.about), piece, self.context.map["trick"])
