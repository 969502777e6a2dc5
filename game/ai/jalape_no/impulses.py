"""How a card of Jalape-NO! looks at a glance."""

from game.rules.jalape_no.cards import DECKS, Card
from game.rules.jalape_no.view import JalapeNoView


def urge(view: JalapeNoView, card: Card) -> float:
    """Lead low, and otherwise be rid of the highest card that does not take this trick."""
    if not view.winning:
        return -2 * height(view, card)
    return 2 * height(view, card) - 4 * overtakes(view, card)


def height(view: JalapeNoView, card: Card) -> float:
    """From 0 for a pepper to 1 for the deck's highest rank."""
    return card.rank / DECKS[view.players][-1].rank


def overtakes(view: JalapeNoView, card: Card) -> bool:
    winning = view.winning
    return bool(winning and card.colour is winning.card.colour and card > winning.card)
