"""Jalape-NO! on a phone."""

from collections.abc import Sequence

from game.rules import Step
from game.rules.jalape_no.cards import Card
from game.rules.jalape_no.steps import Play
from game.rules.jalape_no.view import JalapeNoView
from game.text import Words
from scenes.games.jalape_no import words
from scenes.games.jalape_no.faces import face, tip
from scenes.table.context import TableContext
from scenes.table.phone_hand import PhoneHand, Shelf, Thing, Way


def describe(
    context: TableContext[JalapeNoView], view: JalapeNoView, legal: Sequence[Step]
) -> PhoneHand:
    def thing(card: Card, note: Words = "") -> Thing:
        return Thing(str(card), tip(card), face(card, view.players), note)

    me, names = view.viewer, context.names
    hand, peppers = list(filter(None, view.hands[me])), view.peppers[me]
    others = [(p, names[seat]) for seat, owned in enumerate(view.peppers) for p in owned]
    shelves = [
        Shelf(words.PHONE_TRICK, [thing(card, names[seat]) for seat, card in view.trick]),
        Shelf(words.PHONE_PEPPERS, [thing(pepper) for pepper in peppers]),
        Shelf(
            words.PHONE_OTHERS,
            [thing(pepper, name) for pepper, name in others if pepper not in peppers],
        ),
    ]
    ways = [Way(Play(card), (str(card),)) for card in (*hand, *peppers) if legal]
    return PhoneHand([thing(card) for card in hand], shelves, ways)
