"""What the dialogs say about a trick, a round or a game of Jalape-NO!"""

from collections.abc import Sequence

from game.rules import Event
from game.rules.jalape_no import events
from game.rules.jalape_no.cards import PEPPER_POINTS, PEPPERS, Burn, burns, in_order
from game.rules.jalape_no.view import JalapeNoView
from game.text import Words, listed
from scenes.games.jalape_no import words
from scenes.games.jalape_no.faces import Helping, Stub, face
from scenes.games.jalape_no.highlights import highlights
from scenes.games.jalape_no.tokens import Emblem
from scenes.table.results import Feat, Item, PlayedCard, Row, Summary
from scenes.table.table import Results

_SPREAD = 400
"""Of the cards under a lone pepper. With more peppers in a row they close up to leave room."""
_ROOMY_ROWS = 5
"""With any more, a pepper is too small to be known by its face."""


class JalapeNoResults(Results[JalapeNoView]):
    """Fills in the score sheet, on which the lowest total wins."""

    has_tricks = True
    lowest_wins = True

    def summary(self, event: Event, view: JalapeNoView) -> Summary | None:
        scored = isinstance(event, events.RoundScored)
        return _score_sheet(view, self.context.names) if scored else None

    def last_trick(self, view: JalapeNoView) -> Sequence[PlayedCard]:
        if not (trick := view.last_trick):
            return ()
        return [
            PlayedCard(s, face(card, view.players), s == trick.winner) for s, card in trick.laid
        ]

    def highlights(self, log: Sequence[Event], view: JalapeNoView) -> Sequence[Feat]:
        return highlights(log, view, self.context.names, self.consolable(view))

    def verdict(self, view: JalapeNoView) -> Words:
        return words.VERDICT


def _score_sheet(view: JalapeNoView, names: Sequence[str]) -> Summary:
    """For the view in which a round has just been scored."""
    rows = [_row(view, seat) for seat in range(view.players)]
    rounds = [words.ROUND.format(round=number) for number in range(1, view.ruleset.rounds + 1)]
    return Summary(
        words.SUMMARY_TITLE.format(round=view.round, rounds=view.ruleset.rounds),
        words.FEWEST.format(names=listed([names[row.seat] for row in rows if row.best])),
        [*rounds, words.TOTAL],
        rows,
        items_heading=words.BURNS.format(count=PEPPER_POINTS),
        prelude_heading=words.LEFTOVERS,
        current=view.round - 1,
    )


def _row(view: JalapeNoView, seat: int) -> Row:
    peppers, pile = view.peppers[seat], view.piles[seat]
    played = {card for trick in view.tricks for card in trick.cards}
    rounds = [str(points[seat]) for points in view.sheet]
    return Row(
        seat,
        [_helping(view, seat, burn) for burn in burns(peppers, pile)],
        [*rounds, *[""] * (view.ruleset.rounds - len(rounds)), str(view.scores[seat])],
        best=view.scores[seat] == min(view.scores),
        note="" if peppers else words.UNBURNT,
        prelude=[
            Item(Stub(card, plain=PEPPERS[card.colour] not in peppers))
            for card in pile
            if card not in played
        ],
    )


def _helping(view: JalapeNoView, seat: int, burn: Burn) -> Item:
    costly = in_order(card for card in view.piles[seat] if card.colour is burn.pepper.colour)
    faces = tuple(face(card, view.players) for card in (*costly, burn.pepper))
    spread = _SPREAD / len(view.peppers[seat]) ** 2
    marks = (Emblem(burn.pepper.colour, whole=False),) if view.players > _ROOMY_ROWS else ()
    caption = words.BURN.format(pepper=PEPPER_POINTS, cards=burn.cards)
    return Item(Helping(faces, spread, marks), caption)
