"""What the dialogs say about a trick, a round or a match of Awimbawé."""

from collections.abc import Sequence

from game.rules import Event
from game.rules.awimbawe import events
from game.rules.awimbawe.cards import hyenas
from game.rules.awimbawe.view import AwimbaweView
from game.text import Words
from scenes.games.awimbawe import words
from scenes.games.awimbawe.faces import face, worth
from scenes.games.awimbawe.highlights import highlights
from scenes.table.results import Feat, Item, PlayedCard, Row, Summary
from scenes.table.table import Results


class AwimbaweResults(Results[AwimbaweView]):
    """Counts out the crowns of a round."""

    has_tricks = True

    def summary(self, event: Event, view: AwimbaweView) -> Summary | None:
        if not isinstance(event, events.RoundEnded):
            return None
        rows = [
            Row(
                seat,
                [Item(face(card), worth(card)) for card in sorted(taken, key=lambda c: -c.crowns)],
                [str(hyenas(taken)), worth(*taken), str(view.scores[seat])],
                best=seat == event.winner,
            )
            for seat, taken in enumerate(view.taken)
        ]
        heading = words.SUMMARY_TITLE.format(round=view.round)
        outcome = self.context.narrator.tell(event) or ""
        return Summary(heading, outcome, words.COLUMNS, rows, items_heading=words.CARDS_WON)

    def last_trick(self, view: AwimbaweView) -> Sequence[PlayedCard]:
        trick = view.played[-2:]
        return [PlayedCard(t.seat, face(t.card), t.seat == view.last_winner) for t in trick]

    def highlights(self, log: Sequence[Event], view: AwimbaweView) -> Sequence[Feat]:
        return highlights(log, view.winners[0], self.context.names)

    def verdict(self, view: AwimbaweView) -> Words:
        winner = view.winners[0]
        return words.VERDICT.format(count=view.scores[winner], lost=view.scores[1 - winner])

    def score(self, view: AwimbaweView, seat: int) -> Words:
        return words.ROUNDS_WON.format(rounds=view.scores[seat])
