"""The steps of Jalape-NO! and their notation."""

from dataclasses import dataclass
from typing import Final

from game.rules.jalape_no.cards import CARDS, Card
from game.rules.steps import Deal, First, Step, not_a_step, read, read_seat, split


@dataclass(frozen=True, slots=True)
class Play(Step):
    verb = "play"
    card: Card


PLAYS: Final = {card: Play(card) for card in CARDS.values()}


def parse(text: str) -> Step:
    match split(text):
        case ["deal", *cards]:
            return Deal(tuple(read(card, CARDS) for card in cards))
        case ["first", seat]:
            return First(read_seat(seat))
        case ["play", card]:
            return PLAYS[read(card, CARDS)]
    raise not_a_step(text)
