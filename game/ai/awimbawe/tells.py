"""What the cards that the rival chose to play say about those that it still holds."""

from collections.abc import Iterable, Iterator

from game.rules.awimbawe.cards import SKY, Card, beats
from game.rules.awimbawe.view import AwimbaweView


def tells(view: AwimbaweView, card: Card) -> list[str]:
    """How an unseen card stands to each that the rival played, when it might have played this."""
    history = view.played + view.trick
    found: list[str] = []
    for index, laid in enumerate(history):
        if laid.seat != view.viewer:
            led = history[index - 1].card if index % 2 else None
            found += _answer(card, laid.card, led) if led else _lead(card, laid.card)
    return found


def _lead(card: Card, played: Card) -> Iterable[str]:
    if card.suit is played.suit:
        return [f"led {played.rank}, not {card.rank}"]
    return [f"led another suit, not {card.rank}"]


def _answer(card: Card, played: Card, led: Card) -> Iterator[str]:
    if played.suit is not led.suit and played.suit is not SKY:
        yield f"threw another card, not {card.rank}"
    elif card.suit is played.suit:
        yield f"answered {played.rank}, not {card.rank}"
        outcomes = ("wins" if beats(each, led) else "loses" for each in (played, card))
        yield "answer {}, and the other {}, for {} crowns".format(*outcomes, max(0, led.crowns))
