"""What a seat knows in Awimbawé."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.rules.awimbawe.cards import Card
from game.rules.awimbawe.ruleset import AwimbaweRuleset
from game.rules.state import View


class Phase(Enum):
    """What is awaited."""

    DEAL = auto()
    FIRST = auto()
    OPENING = auto()
    PLAY = auto()
    EAGLE = auto()
    RHINOCEROS = auto()
    CHEETAH = auto()
    SNAKE = auto()
    PICK = auto()


class Held(NamedTuple):
    """A card in a hand or a pile."""

    card: Card | None
    blocked: bool = False
    face_down: bool = False


class Laid(NamedTuple):
    """A card that was played, with what all could see about it."""

    seat: int
    card: Card
    from_hand: bool
    hand_blocks: int
    """Hand cards that were blocked then, and so free of the duty to follow."""


@dataclass(frozen=True, slots=True, kw_only=True)
class AwimbaweView(View):
    """The table as one viewer sees and remembers it."""

    ruleset: AwimbaweRuleset
    phase: Phase
    round: int
    hands: tuple[tuple[Held, ...], ...]
    """Sorted. In a hidden hand the blocked cards come last, so their place tells nothing."""
    piles: tuple[tuple[tuple[Held, ...], ...], ...]
    """By seat and pile, bottom card first."""
    trick: tuple[Laid, ...]
    played: tuple[Laid, ...]
    """The cards of this round's finished tricks, two by two."""
    taken: tuple[tuple[Card, ...], ...]
    last_winner: int | None
    """Who won this round's latest trick."""
    next_leader: int | None
    """Whom a cheetah of this trick has named."""
    round_loser: int | None
