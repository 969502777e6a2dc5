"""What a person may do at the Jalape-NO! table."""

from collections.abc import Callable, Iterator, Sequence

from game.play.feed import Feed
from game.rules import Step
from game.rules.jalape_no.steps import Play
from game.rules.jalape_no.view import JalapeNoView
from scenes.games.jalape_no import words
from scenes.games.jalape_no.sheets import GoneSheet, ScoreSheet
from scenes.kit.ui.widgets import Button, Control
from scenes.table.offers import Act, Gesture, LookUp, Offer
from scenes.table.table import Offers


class JalapeNoOffers(Offers[JalapeNoView]):
    """Any card of the hand, and any of the seat's peppers, is dragged to the trick."""

    def make(self, view: JalapeNoView, legal: Sequence[Step]) -> Iterator[Offer]:
        for zone in ("hand", "peppers"):
            for piece in self.stage.lying((zone, view.actor)):
                yield Gesture(Play(piece.about), piece, self.context.map["trick"])

    def controls(self, feed: Feed, act: Callable[[Act], None]) -> Sequence[Control]:
        context, view = self.context, self.stage.view
        if view.winners:
            return ()

        def show_gone() -> None:
            act(LookUp(words.LEFT, GoneSheet.of(view, context)))

        def show_scores() -> None:
            act(LookUp(words.SHEET, ScoreSheet.of(view, context)))

        return [
            Button(context.map["gone"], show_gone, label=words.LEFT, size=17),
            Button(context.map["sheet"], show_scores, label=words.SHEET, size=17),
        ]
