"""The steps of LumberJerks and their notation."""

from dataclasses import dataclass
from typing import Final

from game.rules.lumberjerks.cards import CARDS, MOST_PLAYERS, TARGETED, Card
from game.rules.lumberjerks.odds import FACES
from game.rules.lumberjerks.refusals import Why
from game.rules.steps import PASS, Deal, First, Step, not_a_step, read, read_seat, split


@dataclass(frozen=True, slots=True)
class Chop(Step):
    """The seat takes its turn's chop."""

    verb = "chop"


@dataclass(frozen=True, slots=True)
class Skip(Step):
    """The seat gives up its turn to be rid of its wildlife."""

    verb = "skip"


@dataclass(frozen=True, slots=True)
class Play(Step):
    verb = "play"
    card: Card
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Shoo(Step):
    """The chopper sends its hippy on, after a 6."""

    verb = "shoo"
    target: int


@dataclass(frozen=True, slots=True)
class Roll(Step):
    verb = "roll"
    die: int


@dataclass(frozen=True, slots=True)
class Pick(Step):
    """Chance picks the card that Sticky Fingers takes."""

    verb = "pick"
    card: Card


@dataclass(frozen=True, slots=True)
class Shuffle(Step):
    """The discards become the deck, top card first."""

    verb = "shuffle"
    cards: tuple[Card, ...]


# Built once, because the search asks for legal steps millions of times.
CHOP: Final = Chop()
SKIP: Final = Skip()
ROLLS: Final = tuple(map(Roll, FACES))
SHOOS: Final = tuple(map(Shoo, range(MOST_PLAYERS)))
PLAYS: Final = {card: Play(card) for card in Card if card not in TARGETED}
PLAYS_ON: Final = {card: tuple(Play(card, s) for s in range(MOST_PLAYERS)) for card in TARGETED}

_ROLLS = {str(roll.die): roll for roll in ROLLS}
_FIXED = {str(step): step for step in (CHOP, SKIP, PASS)}


def parse(text: str) -> Step:
    match split(text):
        case [word] if word in _FIXED:
            return _FIXED[word]
        case ["deal", *cards]:
            return Deal(tuple(read(card, CARDS) for card in cards))
        case ["shuffle", *cards]:
            return Shuffle(tuple(read(card, CARDS) for card in cards))
        case ["first", seat]:
            return First(read_seat(seat))
        case ["roll", die]:
            return read(die, _ROLLS, Why.NOT_A_FACE)
        case ["pick", card]:
            return Pick(read(card, CARDS))
        case ["shoo", seat]:
            return Shoo(read_seat(seat))
        case ["play", card]:
            return Play(read(card, CARDS))
        case ["play", card, seat]:
            return Play(read(card, CARDS), read_seat(seat))
    raise not_a_step(text)
