"""The steps of Awimbawé and their notation."""

from dataclasses import dataclass
from typing import Final

from game.rules.awimbawe.cards import CARDS, DECK, PILES, Card
from game.rules.awimbawe.refusals import Why
from game.rules.steps import PASS, Deal, First, Step, not_a_step, read, read_seat, split


@dataclass(frozen=True, slots=True)
class Play(Step):
    verb = "play"
    card: Card


@dataclass(frozen=True, slots=True)
class Lead(Step):
    """Names who leads next: after a cheetah, or at the start of a later round."""

    verb = "lead"
    seat: int


@dataclass(frozen=True, slots=True)
class Fight(Step):
    """The eagle wins the trick."""

    verb = "fight"


@dataclass(frozen=True, slots=True)
class Flee(Step):
    """The eagle loses the trick, and goes to its own player's scoring pile."""

    verb = "flee"


@dataclass(frozen=True, slots=True)
class Push(Step):
    """The rhinoceros moves the top of one of the opponent's piles under another."""

    verb = "push"
    source: int
    target: int


@dataclass(frozen=True, slots=True)
class Block(Step):
    """The snake blocks the top of a pile, or with no pile a card of the hand."""

    verb = "block"
    pile: int | None

    def __str__(self) -> str:
        return f"{self.verb} {'hand' if self.pile is None else self.pile}"


@dataclass(frozen=True, slots=True)
class Pick(Step):
    """Chance picks the hand card that the snake blocks."""

    verb = "pick"
    card: Card


# Built once, because the search asks for legal steps millions of times.
FIGHT: Final = Fight()
FLEE: Final = Flee()
BLOCK_HAND: Final = Block(None)
PLAYS: Final = {card: Play(card) for card in DECK}
LEADS: Final = (Lead(0), Lead(1))
BLOCKS: Final = tuple(Block(pile) for pile in range(PILES))
PUSHES_FROM: Final = tuple(
    tuple(Push(source, target) for target in range(PILES) if target != source)
    for source in range(PILES)
)

_PILES = {str(pile): pile for pile in range(PILES)}
_FIXED = {str(step): step for step in (FIGHT, FLEE, PASS)}


def parse(text: str) -> Step:
    match split(text):
        case [verb] if verb in _FIXED:
            return _FIXED[verb]
        case ["deal", *cards]:
            return Deal(tuple(read(card, CARDS) for card in cards))
        case ["first", seat]:
            return First(read_seat(seat))
        case ["lead", seat]:
            return Lead(read_seat(seat))
        case ["play", card]:
            return Play(read(card, CARDS))
        case ["pick", card]:
            return Pick(read(card, CARDS))
        case ["push", source, target]:
            return Push(_read_pile(source), _read_pile(target))
        case ["block", pile] if pile.lower() == "hand":
            return BLOCK_HAND
        case ["block", pile]:
            return Block(_read_pile(pile))
    raise not_a_step(text)


def _read_pile(word: str) -> int:
    return read(word, _PILES, Why.NOT_A_PILE)
